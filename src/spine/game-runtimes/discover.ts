import {
  esotericRuntime,
  isEsotericModule,
  minorOfModule,
  type EsotericRuntime,
} from './esoteric/runtime.js';
import {
  isLegacyNamespace,
  isModularBase,
  isModularRuntime,
  minorOfClasses,
  modularRuntime,
  pixiSpineLegacy,
  type PixiSpineRuntime,
} from './pixi-spine/runtime.js';

/** A Spine runtime that a game imported or loaded, not yet bound to a Pixi. */
export type SpineRuntime = EsotericRuntime | PixiSpineRuntime;

type Namespace = Readonly<Record<string, unknown>>;

const MODULAR_GLOBALS = ['spine37', 'spine38', 'spine40', 'spine41'];

const membersOf = (value: unknown) => (value ?? {}) as Namespace;

/** The Spine minor that a runtime's module or namespace reads, or `undefined` for anything else. */
export function minorOfRuntime(namespace: unknown): string | undefined {
  if (isEsotericModule(namespace)) return minorOfModule(namespace);
  if (isLegacyNamespace(namespace)) return minorOfClasses(namespace.core);
  return isModularRuntime(namespace) ? minorOfClasses(namespace) : undefined;
}

function runtimesIn(namespace: unknown, pageBase: unknown): SpineRuntime[] {
  if (isEsotericModule(namespace)) return [esotericRuntime(namespace)];
  if (isLegacyNamespace(namespace)) return [pixiSpineLegacy(namespace)];
  const base = [namespace, membersOf(namespace).base, pageBase].find(isModularBase);
  return base && isModularRuntime(namespace) ? [modularRuntime(base, namespace)] : [];
}

/**
 * The runtimes that a page's scripts left on `scope`: `PIXI.spine`, `PIXI.spine37` to `PIXI.spine41`, `spine`,
 * and any `SpineRuntime_*`. pixi-spine's all-in-one bundles do not expose their runtimes' classes.
 */
export function discoverGlobalRuntimes(scope: object = globalThis): SpineRuntime[] {
  const globals = membersOf(scope);
  const PIXI = membersOf(globals.PIXI);
  const base = [membersOf(PIXI.spine).base, PIXI.spine].find(isModularBase);
  const bundles = Object.keys(scope)
    .filter((name) => name.startsWith('SpineRuntime_'))
    .flatMap((name) => [globals[name], membersOf(globals[name]).spine, membersOf(globals[name]).default]);
  const namespaces = [PIXI.spine, ...MODULAR_GLOBALS.map((name) => PIXI[name]), globals.spine, ...bundles];

  const found = namespaces.flatMap((namespace) => runtimesIn(namespace, base));
  return found.filter(
    ({ module }, index) => found.findIndex((other) => other.module.Spine === module.Spine) === index,
  );
}
