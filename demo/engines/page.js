// What surrounds each scene: tabs, the stage's frame, the runtimes in use and the scene's own script.
import { create } from '../dom.js';
import '../site.js';

const { pixi } = document.documentElement.dataset;

const tabs = ['4', '5', '6', '7', '8'].map((major) =>
  create(
    'a',
    { href: major === '8' ? './' : `pixi${major}.html`, ariaCurrent: major === pixi ? 'page' : null },
    `Pixi ${major}`,
  ),
);
const frame = create('div', { className: 'stage-frame' });
const readers = create('ul', { className: 'readers' });
const script = create('code', {});

document
  .querySelector('main')
  .append(
    create('nav', { className: 'tabs', ariaLabel: 'Pixi majors' }, ...tabs),
    create(
      'div',
      { className: 'scene' },
      create('div', {}, frame, readers),
      create(
        'section',
        { className: 'panel' },
        create('h2', {}, `pixi${pixi}.js`),
        create('pre', {}, script),
      ),
    ),
  );
void fetch(`pixi${pixi}.js`).then(async (response) => (script.textContent = await response.text()));

/** Says why a game did not start, where its picture would be. */
export function fail(error) {
  if (frame.firstChild) return;
  frame.append(create('p', { role: 'alert' }, `The game could not start. ${error?.message ?? error}`));
}
addEventListener('error', ({ error }) => fail(error));
addEventListener('unhandledrejection', ({ reason }) => fail(reason));

/** For the `onError` of the loaders of Pixi 4 to 6. */
export const failFile = (error, loader, { url }) => fail(`${url}: ${error.message}`);

export async function fetchJson(url) {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return await response.json();
  } catch (cause) {
    throw new Error(`${url} could not be read: ${cause.message}`, { cause });
  }
}

export const ASSETS = new URL('../assets/', import.meta.url).href;

/** The options of each game's `Application`. */
export const SCREEN = { width: 1200, height: 800, transparent: true, backgroundAlpha: 0 };

const ROWS = { 1: 'cherry', 2: 'gem', 3: 'bell' };

/** Shows a game's canvas with its layouts in place, and says which runtime read each. */
export function show(app, engine, machine, fox) {
  if (frame.firstChild) return;
  const canvas = app.canvas ?? app.view;
  // Pixi would otherwise cancel each touch, and with it the page's scrolling.
  (app.renderer.events ?? app.renderer.plugins.interaction).autoPreventDefault = false;
  frame.append(
    Object.assign(canvas, { role: 'img', ariaLabel: 'A slot machine. Press its button to spin.' }),
  );

  machine.orientation.setSize(SCREEN.width, SCREEN.height);
  machine.position.set(SCREEN.width / 2, SCREEN.height / 2);
  const symbols = [...machine.spines.keys()].filter((id) => id.startsWith('symbol_'));
  for (const id of symbols) machine.skins.applyBySpineID(id, ROWS[id.split('_')[1]]);
  machine.animations.addEventListener('settled', () => {
    machine.texts.set('prize', '+500');
    machine.texts.set('score', String(Number(machine.texts.getVal('score')) + 500));
    machine.animations.playEvent('win', 'root');
  });
  fox?.position.set(160, SCREEN.height - 20);
  fox?.scale.set(0.6);

  for (const { spines } of fox ? [machine, fox] : [machine]) {
    const { name, minor } = engine.spine.runtimeOf([...spines.values()][0]);
    const what = spines.size > 1 ? `The machine's ${spines.size} spines` : 'The fox';
    readers.append(create('li', {}, `${what}: Spine ${minor}, read by `, create('code', {}, name)));
  }
  // For the console.
  window.game = { app, engine, machine, fox };
}
