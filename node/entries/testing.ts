import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { HEADLESS, type Headless } from '../../src/loading/headless.js';
import type { Engine, EngineOptions } from '../../src/ports/index.js';
import type { Problem } from '../../src/shared/errors.js';
import { createHeadlessEngine } from '../headless/engine.js';
import { completeDom } from '../testing/complete-dom.js';
import { fetchFrom } from '../testing/fetch-from.js';

export interface LoadFromOptions {
  /** Whether a warning, such as a misspelt animation, fails the test run. Default `true`. */
  strict?: boolean;
}

/** An error thrown from a listener reaches only the simulated window. An unhandled rejection fails the test run. */
function failRun(event: Event): void {
  const { message } = (event as CustomEvent<Problem>).detail;
  void Promise.reject(new Error(`spine-stage: ${message}`));
}

/** With no surface a stage starts no renderer, and with no `sourceOf` a sheet's frames are not copied for drawing. */
async function createUnseenEngine(options: EngineOptions): Promise<Engine> {
  const engine = await createHeadlessEngine(options);
  return Object.assign(engine, {
    surface: undefined,
    display: { ...engine.display, sourceOf: () => undefined },
  });
}

/**
 * Makes the elements work under jsdom or happy-dom, with no renderer. `folder` stands for the root of the site. Time
 * passes only by `advance()`. Call it before the elements are put in the page.
 */
export function loadFrom(folder: string | URL, { strict = true }: LoadFromOptions = {}): void {
  const root = resolve(typeof folder === 'string' ? folder : fileURLToPath(folder.href));
  if (!statSync(root, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`loadFrom() takes the folder that the site's files are in, and ${root} is none.`);
  if (!globalThis.document)
    throw new Error("loadFrom() needs a DOM. Run this test in the 'jsdom' or 'happy-dom' environment.");
  completeDom();
  globalThis.document[strict ? 'addEventListener' : 'removeEventListener']('spine-warning', failRun, true);
  const headless: Headless = {
    fetch: fetchFrom(root),
    createEngine: (_, options) => createUnseenEngine(options),
  };
  Object.assign(globalThis, { [HEADLESS]: headless });
}
