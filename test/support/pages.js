import { screenshot } from './browser.js';

const DRAWING_TAGS = 'spine-stage, spine-anim, spine-layout, sprite-anim';
const frames = new Set();

/** Notes everything that a visitor would find in the console. The elements' own reports go by their codes. */
function watch(window, problems) {
  for (const type of ['spine-error', 'spine-warning']) {
    window.addEventListener(type, ({ detail }) => problems.push(`${detail.code}: ${detail.message}`));
  }
  window.addEventListener(
    'error',
    ({ message, target }) => problems.push(message ?? `No ${target.src ?? target.href}`),
    true,
  );
  window.addEventListener('unhandledrejection', ({ reason }) =>
    problems.push(String(reason?.stack ?? reason)),
  );
  window.addEventListener('securitypolicyviolation', (event) =>
    problems.push(`${event.violatedDirective} blocked ${event.blockedURI} in ${event.sourceFile}`),
  );
  for (const level of ['warn', 'error']) window.console[level] = (...parts) => problems.push(parts.join(' '));
}

/** Opens a page of this server in a frame that fills the viewport. Pair it with `afterEach(closePages)`. */
export async function openPage(url) {
  const frame = Object.assign(document.createElement('iframe'), { src: url });
  frame.style.cssText = 'position: fixed; inset: 0; width: 100%; height: 100%; border: 0';
  frames.add(document.body.appendChild(frame));

  // A frame keeps its first window for a page of the same origin, so this hears the page from its start.
  const window = frame.contentWindow;
  const problems = [];
  watch(window, problems);
  const loaded = () => new Promise((resolve) => frame.addEventListener('load', resolve, { once: true }));
  await loaded();

  const all = (selector) => [...window.document.querySelectorAll(selector)];
  return {
    window,
    problems,
    all,
    one: (selector) => window.document.querySelector(selector),
    /** The elements that have a box of their own. */
    stages: () => all(DRAWING_TAGS).filter((element) => !element.parentElement.closest(DRAWING_TAGS)),
    /** Resolves once every source has loaded or failed. */
    settled: () => Promise.allSettled(all(DRAWING_TAGS).map((element) => element.ready)),
    /** The new page's problems are not heard. */
    reload() {
      window.location.reload();
      return loaded();
    },
    screenshot: (name) => screenshot(frame, name),
  };
}

export function closePages() {
  for (const frame of frames) frame.remove();
  frames.clear();
}
