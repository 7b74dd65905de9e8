import { chromeLauncher } from '@web/test-runner-chrome';
import { CHROMIUM_ARGS, chromiumPath } from '../../scripts/chromium.js';
import { sideBySide } from './side-by-side.js';

const BROWSERS = 2;
const blockers = new WeakMap();

export function launcher() {
  const launchOptions = { executablePath: chromiumPath(), args: CHROMIUM_ARGS };
  return sideBySide(Array.from({ length: BROWSERS }, () => chromeLauncher({ launchOptions })));
}

/** The commands that need Chromium's own protocol. */
export const commands = {
  async 'pixel-ratio'(page, { ratio }) {
    await page.setViewport({ ...page.viewport(), deviceScaleFactor: ratio });
    // An emulated ratio reaches media queries only with the next change of media, where a real one does at once.
    await page.emulateMediaType('print');
    await page.emulateMediaType();
  },

  async 'reduced-motion'(page, { reduce }) {
    const value = reduce ? 'reduce' : 'no-preference';
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value }]);
  },

  async memory(page) {
    const client = await page.createCDPSession();
    for (let pass = 0; pass < 2; pass++) await client.send('HeapProfiler.collectGarbage');
    await client.detach();
    const { JSHeapUsedSize: heap, JSEventListeners: listeners, Nodes: nodes } = await page.metrics();
    return { heap, listeners, nodes };
  },

  /** A page that is offline cannot send a command, so it sets a flag when it is done. */
  async offline(page) {
    await page.setOfflineMode(true);
    await page
      .waitForFunction('window.mayGoOnline', { polling: 20 })
      .finally(() => page.setOfflineMode(false));
  },

  async block(page, { patterns }) {
    const client = blockers.get(page) ?? (await page.createCDPSession());
    blockers.set(page, client);
    await client.send('Network.enable');
    await client.send('Network.setBlockedURLs', { urls: patterns });
  },
};
