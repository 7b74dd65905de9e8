interface Extension {
  name: string;
  value: unknown;
}

interface Runner {
  items: { init?(options: object): unknown; contextChange?(gl: unknown): void }[];
}

/** The private side of a Pixi 8 renderer. The lists in `config` go on growing after it has started. */
export interface RendererInternals {
  config: { systems: Extension[]; renderPipes: Extension[]; renderPipeAdaptors: Extension[] };
  runners: Record<'init' | 'contextChange', Runner>;
  renderPipes: Record<string, unknown>;
  gl?: unknown;
  gpu?: unknown;
  _initOptions: object;
  _addSystems(systems: Extension[]): void;
  _addPipes(pipes: Extension[], adaptors: Extension[]): void;
}

/** A renderer builds its systems and pipes as it starts. This adds those registered since, but for `except`. */
export function installLateExtensions(pixiRenderer: object, except: readonly string[] = []): void {
  const renderer = pixiRenderer as RendererInternals;
  const { config, runners } = renderer;
  const missingFrom = (holder: object) => (extension: Extension) =>
    !(extension.name in holder) && !except.includes(extension.name);
  const started = runners.init.items.length;
  const connected = runners.contextChange.items.length;

  renderer._addSystems(config.systems.filter(missingFrom(renderer)));
  renderer._addPipes(config.renderPipes.filter(missingFrom(renderer.renderPipes)), config.renderPipeAdaptors);

  for (const system of runners.init.items.slice(started)) system.init?.(renderer._initOptions);
  for (const user of runners.contextChange.items.slice(connected)) {
    user.contextChange?.(renderer.gl ?? renderer.gpu);
  }
}
