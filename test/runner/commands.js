import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/build/shared.js';

const SCREENSHOTS = join(ROOT, '.cache/screenshots');

const blockers = new WeakMap();

const COMMANDS = {
  async screenshot(page, { name, clip }) {
    if (name) mkdirSync(SCREENSHOTS, { recursive: true });
    const path = name ? join(SCREENSHOTS, `${name}.png`) : undefined;
    return Buffer.from(await page.screenshot({ path, clip, captureBeyondViewport: false })).toString(
      'base64',
    );
  },

  async touch(page, { type, x, y }) {
    const { touchscreen } = page;
    if (type === 'start') await touchscreen.touchStart(x, y);
    if (type === 'move') await touchscreen.touchMove(x, y);
    if (type === 'end') await touchscreen.touchEnd();
  },

  async 'pixel-ratio'(page, { ratio }) {
    await page.setViewport({ ...page.viewport(), deviceScaleFactor: ratio });
    // An emulated ratio reaches media queries only with the next change of media, where a real one does at once.
    await page.emulateMediaType('print');
    await page.emulateMediaType();
  },

  async memory(page) {
    const client = await page.createCDPSession();
    for (let pass = 0; pass < 2; pass++) await client.send('HeapProfiler.collectGarbage');
    await client.detach();
    const { JSHeapUsedSize: heap, JSEventListeners: listeners, Nodes: nodes } = await page.metrics();
    return { heap, listeners, nodes };
  },

  async block(page, { patterns }) {
    const client = blockers.get(page) ?? (await page.createCDPSession());
    blockers.set(page, client);
    await client.send('Network.enable');
    await client.send('Network.setBlockedURLs', { urls: patterns });
  },
};

/** What tests ask of the browser from outside the page. `test/support/browser.js` is the other end. */
export function browserCommands() {
  return {
    name: 'browser-commands',
    async executeCommand({ command, payload, session }) {
      if (!Object.hasOwn(COMMANDS, command)) return undefined;
      return (await COMMANDS[command](session.browser.getPage(session.id), payload)) ?? true;
    },
  };
}
