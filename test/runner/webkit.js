import { spawn } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { webKitPaths } from '../../scripts/webkit.js';
import { freePort } from './free-port.js';
import { webDriverPage } from './webdriver-page.js';
import { matches } from './wildcards.js';

/** Starts WebKitGTK under its WebDriver, and gives its one `page` and what stops it. */
async function start() {
  const paths = webKitPaths();
  const port = await freePort();
  const driver = spawn(paths.driver, ['--host=127.0.0.1', `--port=${port}`], { stdio: 'ignore' });
  process.on('exit', () => driver.kill());

  async function ask(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error}. ${value.message}`);
    return value;
  }

  while (driver.exitCode === null && !(await ask('GET', '/status').catch(() => false))) await setTimeout(50);
  const alwaysMatch = { 'webkitgtk:browserOptions': { binary: paths.browser, args: ['--automation'] } };
  const { sessionId } = await ask('POST', '/session', { capabilities: { alwaysMatch } });
  const send = (method, path, body) => ask(method, `/session/${sessionId}${path}`, body);
  const page = webDriverPage(send);
  const stop = () => send('DELETE', '').finally(() => driver.kill());
  // Without WebGL the elements fall back to Canvas 2D, and most tests would pass without testing it.
  if (await page.evaluate(() => !!document.createElement('canvas').getContext('webgl2')))
    return { page, stop };
  await stop();
  throw new Error('This WebKit has no WebGL 2. It needs a display, and a GPU or Mesa.');
}

export function launcher() {
  let browser, session;
  return {
    name: 'WebKit',
    // So that the runner's own commands for the mouse, the keys and the viewport use `getPage`.
    type: 'puppeteer',
    concurrency: 1,
    async startSession(id, url) {
      browser ??= await start();
      session = id;
      await browser.page.setViewport({ width: 800, height: 600 });
      await browser.page.goto(url);
    },
    async stopSession() {
      session = undefined;
      blocked = [];
      await browser.page.goto('about:blank');
      return {};
    },
    isActive: (id) => id === session,
    getPage: () => browser.page,
    getBrowserUrl: () => browser.page.url(),
    stop: () => browser?.stop(),
  };
}

let blocked = [];

/** WebDriver cannot block a request, so the server hangs up on it. */
export function middleware(context, next) {
  if (!blocked.some((pattern) => matches(context.href, pattern))) return next();
  context.respond = false;
  return context.req.socket.destroy();
}

const lacking = () => 'unsupported';

/** WebKit's ways to do what `chromium.js` does. A test that asks for what its driver lacks is skipped. */
export const commands = {
  block: (page, { patterns }) => void (blocked = patterns),
  'pixel-ratio': lacking,
  'reduced-motion': lacking,
  memory: lacking,
  touch: lacking,
  // Whichever button it is asked to release, it releases the left one.
  'other-buttons': lacking,
};
