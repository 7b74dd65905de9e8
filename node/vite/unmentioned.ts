// A page that is one file holds every lazy chunk, used or not. It can fetch no markup either, so whatever it uses is
// spelled out somewhere in its own source, and the large features that are not can be left out.
import type { ResolvedConfig, Rollup } from 'vite';
import { DIST, lazyFilesNamed } from './code.js';

/** The names of some lazy modules, and the words by which a project would use them. */
const FEATURES: [modules: RegExp, words: RegExp][] = [
  [/^recordings$/, /\brecord\s*(\?\.)?\(|["'`]record["'`]/],
  [/layout/i, /spine-?(layout|asset)/i],
  [/^sprite sheets$/, /sprite-?anim|spine-?(layout|asset|particles)/i],
  [/^(texts|bitmap fonts|loading particles)$/, /spine-?(text|layout|asset|particles)/i],
  [/inspect/i, /inspect/],
];

export function isOneFile({ command, build, plugins }: ResolvedConfig): boolean {
  const outputs = [build.rollupOptions.output ?? []].flat();
  // That plugin changes the output's options only once the modules have been read.
  const isInlined =
    plugins.some(({ name }) => name === 'vite:singlefile') ||
    outputs.some((output) => output.inlineDynamicImports ?? output.codeSplitting === false);
  return command === 'build' && isInlined;
}

/** Finds the features that no module of a project mentions. */
export class Mentions {
  readonly #unmentioned = new Set(FEATURES);
  #reading: Promise<void> | undefined;

  /** Takes each module that is not ours, as it was written. */
  read(code: string): void {
    for (const feature of this.#unmentioned) if (feature[1].test(code)) this.#unmentioned.delete(feature);
  }

  /** The chunks to leave out, each with the reason. It first waits until every module of the project has been read. */
  async leftOut(context: Rollup.PluginContext): Promise<[file: string, why: string][]> {
    await (this.#reading ??= loadProject(context));
    const files = [...this.#unmentioned].flatMap(([modules]) => lazyFilesNamed(modules));
    return files.map((file) => [file, "nothing in the page's source names it"]);
  }
}

async function loadProject(context: Rollup.PluginContext): Promise<void> {
  const ids = new Set(context.getModuleIds());
  for (const id of ids) {
    // Our own chunks are waiting for this function.
    if (id.startsWith(DIST)) continue;
    // An external module does not load.
    const info = await context.load({ id, resolveDependencies: true }).catch(() => undefined);
    if (info) for (const imported of [...info.importedIds, ...info.dynamicallyImportedIds]) ids.add(imported);
  }
}
