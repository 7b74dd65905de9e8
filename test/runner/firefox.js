/* global Cc, Ci, Services */
import { chromeLauncher, puppeteerCore } from '@web/test-runner-chrome';
import { firefoxPath } from '../../scripts/firefox.js';
import { matches } from './wildcards.js';

/** Without WebGL the elements fall back to Canvas 2D, and most tests would pass without testing it. */
async function pageWithWebGL({ context }) {
  const page = await context.newPage();
  if (await page.evaluate(() => !!document.createElement('canvas').getContext('webgl2'))) return page;
  throw new Error('This Firefox has no WebGL 2. It needs a display, and a GPU or Mesa.');
}

export function launcher() {
  return chromeLauncher({
    puppeteer: puppeteerCore,
    createPage: pageWithWebGL,
    launchOptions: {
      browser: 'firefox',
      executablePath: firefoxPath(),
      // Preferences and memory reports are open only to the browser's own window.
      args: ['--remote-allow-system-access'],
      timeout: 120_000,
    },
  });
}

/** Like `page.evaluate`, in the browser's own window. */
async function evaluateInBrowser(page, task, ...args) {
  const { connection } = page.browser();
  const tree = await connection.send('browsingContext.getTree', { 'moz:scope': 'chrome' });
  const { result } = await connection.send('script.evaluate', {
    expression: `(async () => JSON.stringify((await (${task})(...${JSON.stringify(args)})) ?? null))()`,
    target: { context: tree.result.contexts[0].context },
    awaitPromise: true,
  });
  if (result.type === 'exception') throw new Error(result.exceptionDetails.text);
  return JSON.parse(result.result.value);
}

/** The rows of `about:memory`, after a collection. */
async function memoryReports() {
  const manager = Cc['@mozilla.org/memory-reporter-manager;1'].getService(Ci.nsIMemoryReporterManager);
  const rows = [];
  const note = (process, path, _kind, _units, amount) => rows.push({ process, path, amount });
  await new Promise((done) => manager.getReportsExtended(note, null, done, null, false, true, ''));
  return rows;
}

const blocked = new WeakMap();

/** Firefox's ways to do what `chromium.js` does. */
export const commands = {
  'pixel-ratio': (page, { ratio }) => page.setViewport({ ...page.viewport(), deviceScaleFactor: ratio }),

  async 'reduced-motion'(page, { reduce }) {
    const prefer = (value) => Services.prefs.setIntPref('ui.prefersReducedMotion', value);
    await evaluateInBrowser(page, prefer, Number(reduce));
    await page.waitForFunction(
      (reduce) => matchMedia('(prefers-reduced-motion: reduce)').matches === reduce,
      {},
      reduce,
    );
  },

  async memory(page) {
    const all = await evaluateInBrowser(page, memoryReports);
    const isOfPage = ({ path }) => path.includes(`top(${page.url().replaceAll('/', '\\')},`);
    const { process } = all.find(isOfPage);
    const sum = (rows, pattern) =>
      rows.reduce((total, { path, amount }) => total + (pattern.test(path) ? amount : 0), 0);
    const ofPage = all.filter(isOfPage);
    return {
      heap: sum(
        all.filter((row) => row.process === process),
        /^js-main-runtime\/realms\/classes\/objects\/|^js-main-runtime\/zones\/strings\//,
      ),
      listeners: sum(ofPage, /\/dom\/event-listeners$/),
      // In bytes. Detached nodes have a row only from 8 kB.
      nodes: sum(ofPage, /\/dom\/(element|text|comment|orphan)-nodes$/),
    };
  },

  async block(page, { patterns }) {
    // Interception stays on once begun: a request that is held when it ends would never be let go.
    const isFirst = !blocked.has(page);
    blocked.set(page, patterns);
    if (!isFirst) return;
    page.on('request', (request) => {
      const isBlocked = blocked.get(page).some((pattern) => matches(request.url(), pattern));
      // The page may have given the request up meanwhile.
      (isBlocked ? request.abort() : request.continue()).catch(() => undefined);
    });
    await page.setRequestInterception(true);
  },
};
