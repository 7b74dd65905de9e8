import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/build/shared.js';

const SCREENSHOTS = join(ROOT, '.cache/screenshots');

/** Each page's touches, by finger. */
const fingers = new WeakMap();

const COMMON = {
  'other-buttons': () => true,

  async screenshot(page, { name, clip }) {
    if (name) mkdirSync(SCREENSHOTS, { recursive: true });
    const path = name ? join(SCREENSHOTS, `${name}.png`) : undefined;
    return Buffer.from(await page.screenshot({ path, clip, captureBeyondViewport: false })).toString(
      'base64',
    );
  },

  async wheel(page, { x, y, deltaY }) {
    await page.mouse.move(x, y);
    await page.mouse.wheel({ x, y, deltaY });
  },

  async touch(page, { type, x, y, finger = 0 }) {
    if (!fingers.has(page)) fingers.set(page, []);
    const touches = fingers.get(page);
    if (type === 'start') touches[finger] = await page.touchscreen.touchStart(x, y);
    if (type === 'move') await touches[finger].move(x, y);
    if (type === 'end') await touches[finger].end();
  },
};

/** What tests ask of the browser from outside the page. `test/support/browser.js` is the other end. */
export function browserCommands(browsersOwn) {
  const commands = { ...COMMON, ...browsersOwn };
  return {
    name: 'browser-commands',
    async executeCommand({ command, payload, session }) {
      if (!Object.hasOwn(commands, command)) return undefined;
      return (await commands[command](session.browser.getPage(session.id), payload)) ?? true;
    },
  };
}
