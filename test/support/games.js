import { USUAL_MINOR } from './engines.js';

const pixiSpine6 = (part, umbrella = 'spine-p6') =>
  `${umbrella}/node_modules/@pixi-spine/${part}/dist/${part}.js`;

/** What a game of each major puts in script tags, in order. A function stands for an inline script. */
const SCRIPTS = {
  4: {
    pixi: ['pixi4/dist/pixi.min.js', 'pixi-particles/dist/pixi-particles.min.js'],
    3.7: ['spine-p4-37/bin/pixi-spine.js'],
    3.8: ['spine-p4-38/dist/pixi-spine.js'],
  },
  5: {
    pixi: ['pixi5/dist/pixi-legacy.min.js', 'pixi-particles/dist/pixi-particles.min.js'],
    3.7: ['spine-p5-37/bin/pixi-spine.js'],
    3.8: ['spine-p5-38/dist/pixi-spine.js'],
  },
  6: {
    pixi: [
      'pixi6/dist/browser/pixi-legacy.min.js',
      '@pixi/particle-emitter/dist/particle-emitter.min.js',
      pixiSpine6('base'),
      () => (window.PIXI.spine.base = window.PIXI.spine),
    ],
    3.7: [pixiSpine6('runtime-3.7')],
    3.8: [pixiSpine6('runtime-3.8')],
    '4.0': [pixiSpine6('runtime-4.0', 'spine-p6-40')],
    4.1: [pixiSpine6('runtime-4.1')],
  },
  7: {
    pixi: [
      'pixi7/dist/pixi-legacy.min.js',
      '@pixi/particle-emitter/dist/particle-emitter.min.js',
      '@pixi-spine/base/dist/base.js',
    ],
    3.7: ['@pixi-spine/runtime-3.7/dist/runtime-3.7.js'],
    3.8: ['@pixi-spine/runtime-3.8/dist/runtime-3.8.js'],
    '4.0': ['@pixi-spine/runtime-4.0/dist/runtime-4.0.js'],
    4.1: ['@pixi-spine/runtime-4.1/dist/runtime-4.1.js'],
    4.2: ['spine-p7-42/dist/iife/spine-pixi-v7.min.js'],
    4.3: ['@esotericsoftware/spine-pixi-v7/dist/iife/spine-pixi-v7.min.js'],
  },
};

const FACTORIES = {
  4: async () => (await import('../../src/pixi4.ts')).createPixi4Engine,
  5: async () => (await import('../../src/pixi5.ts')).createPixi5Engine,
  6: async () => (await import('../../src/pixi6.ts')).createPixi6Engine,
  7: async () => (await import('../../src/pixi7.ts')).createPixi7Engine,
};

const PIXI8_RUNTIMES = {
  4.2: () => import('spine-p8-42'),
  4.3: () => import('@esotericsoftware/spine-pixi-v8'),
};

/** Runs a script of an installed package as a script tag does. */
export function loadScript(path) {
  const script = Object.assign(document.createElement('script'), { src: `/node_modules/${path}` });
  return new Promise((resolve, reject) => {
    script.onload = () => resolve(script.remove());
    script.onerror = () => reject(new Error(`${script.src} did not load.`));
    document.head.append(script);
  });
}

/** Takes the last game's globals off the page. Those that its scripts declared cannot be deleted. */
export function closeGame() {
  for (const name of ['PIXI', 'pixi_spine', 'spine', 'require']) window[name] = undefined;
}

async function openScriptGame(major, minors) {
  closeGame();
  for (const step of ['pixi', ...minors].flatMap((part) => SCRIPTS[major][part])) {
    await (typeof step === 'string' ? loadScript(step) : step());
  }
  const { PIXI } = window;
  if (major < 7) PIXI.utils.skipHello();
  const create = await FACTORIES[major]();
  return { PIXI, createEngine: (options) => create(PIXI, options) };
}

async function openPixi8Game(minors) {
  const PIXI = await import('pixi.js');
  const { createPixi8Engine } = await import('../../src/pixi8.ts');
  const { esotericRuntime } = await import('../../src/runtimes.ts');
  const modules = await Promise.all(minors.map((minor) => PIXI8_RUNTIMES[minor]()));
  const runtimes = modules.map((module) => esotericRuntime(module));
  return { PIXI, createEngine: (options) => createPixi8Engine({ runtimes, ...options }) };
}

/**
 * A game's own, unpatched Pixi with the runtimes of `minors`, as `{ PIXI, createEngine(options) }`.
 * Pixi 4 to 7 come from script tags and replace the last game's globals, so use one at a time.
 */
export function openGame(major, { minors = [USUAL_MINOR[major]] } = {}) {
  return major === 8 ? openPixi8Game(minors) : openScriptGame(major, minors);
}

/** The counterpart of `createEngine` in `engines.js`, on a game's own Pixi. */
export async function createGameEngine(major, { minors, ...options } = {}) {
  return (await openGame(major, { minors })).createEngine(options);
}

/** The game's own `Application`, stopped, with its canvas as `canvas` on every major. */
export async function createApp(PIXI, options) {
  const settings = { width: 64, height: 64, autoStart: false, transparent: true, ...options };
  if (PIXI.VERSION >= '6') Object.assign(settings, { transparent: undefined, backgroundAlpha: 0 });
  if (PIXI.VERSION < '8') {
    const app = new PIXI.Application(settings);
    return Object.assign(app, { canvas: app.view });
  }
  const app = new PIXI.Application();
  await app.init(settings);
  return app;
}
