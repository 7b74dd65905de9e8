import type { Engine, EngineOptions } from '../ports/engine.js';

/** What `loadFrom()` of `spine-stage/testing` gives the elements, in place of a server and a renderer. */
export interface Headless {
  fetch: (url: string, init: RequestInit) => Promise<Response>;
  createEngine: (name: unknown, options: EngineOptions) => Promise<Engine>;
}

/** A global, because `spine-stage/testing` is a bundle of its own. */
export const HEADLESS = Symbol.for('spine-stage.headless');

export const headless = () => (globalThis as { [HEADLESS]?: Headless })[HEADLESS];
