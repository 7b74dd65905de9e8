import '/dist/elements.js';
import { screenshot } from './browser.js';
import { pixelsOf } from './pixels.js';

const REPORTS = ['spine-warning', 'spine-error'];
const cleanups = [];

/** Every `spine-warning` and `spine-error` of the present test, as its `detail` with `type` and `target`. */
export const reports = [];
/** What the present test wrote with `console.warn` and `console.error`. */
export const logged = [];

for (const type of REPORTS) {
  addEventListener(type, ({ detail, target }) => reports.push({ ...detail, type, target }));
}
for (const level of ['warn', 'error']) console[level] = (...parts) => logged.push(parts.join(' '));

/** Takes the reports so far. Any that a test leaves untaken fail it. */
export function takeReports() {
  return reports.splice(0);
}

afterEach(async function () {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
  logged.length = 0;
  scrollTo(0, 0);
  const untaken = takeReports();
  if (untaken.length)
    this.test.error(new Error(`Unexpected reports:\n${untaken.map(({ message }) => message).join('\n')}`));
});

export function afterTest(cleanup) {
  cleanups.push(cleanup);
}

/** Puts markup at the page's top left until the test ends, and gives its first element. */
export function mount(markup) {
  const holder = document.body.appendChild(document.createElement('div'));
  holder.style.cssText = 'position: absolute; left: 0; top: 0; width: 100%';
  holder.innerHTML = markup;
  afterTest(() => holder.remove());
  return holder.firstElementChild;
}

/** `mount`, once its first element is ready. */
export async function mounted(markup) {
  const element = mount(markup);
  await element.ready;
  return element;
}

/** A paused 200 x 200 stage with a unit to a pixel and the world's origin at 100, 100. */
export function stageOf(children, attributes = '') {
  return mounted(
    `<spine-stage ${attributes} paused reference-size="200 200" style="width: 200px; height: 200px">${children}</spine-stage>`,
  );
}

/** Collects the events of some types that reach a target, until the test ends. */
export function record(target, ...types) {
  const events = [];
  const listener = (event) => events.push(event);
  for (const type of types) target.addEventListener(type, listener);
  afterTest(() => types.forEach((type) => target.removeEventListener(type, listener)));
  return events;
}

/** What a stage or a lone element draws now, with its transparency. */
export async function picture(element) {
  return pixelsOf(await createImageBitmap(await element.snapshot()));
}

/** Whether a paused stage would ask for more frames if its time ran. */
export function wantsFrames(stage) {
  stage.paused = false;
  stage.advance(0);
  const { moving } = stage.host.stage;
  stage.paused = true;
  return moving;
}

export function nextFrame() {
  return new Promise(requestAnimationFrame);
}

/** Lets frames pass until something holds: for what the browser's observers report in their own time. */
export async function until(holds) {
  while (!(await holds())) await nextFrame();
}

export { screenshot };
