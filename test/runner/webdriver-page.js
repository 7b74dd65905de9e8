import { writeFileSync } from 'node:fs';

const [PRESS, RELEASE] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
// prettier-ignore
const KEYS = {
  Backspace: '\uE003', Tab: '\uE004', Enter: '\uE006', Shift: '\uE008', Control: '\uE009', Escape: '\uE00C',
  PageUp: '\uE00E', PageDown: '\uE00F', End: '\uE010', Home: '\uE011', Delete: '\uE017',
  Space: ' ', ArrowLeft: '\uE012', ArrowUp: '\uE013', ArrowRight: '\uE014', ArrowDown: '\uE015',
};

/** Runs in the page. WebDriver takes the whole viewport, and `clip` counts from the document's corner. */
async function crop(png, { x, y, width, height }) {
  const bytes = Uint8Array.from(atob(png), (char) => char.charCodeAt(0));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d').drawImage(await createImageBitmap(new Blob([bytes])), scrollX - x, scrollY - y);
  return canvas.toDataURL().split(',')[1];
}

/** The part of Puppeteer's `Page` that the runner's commands use, over WebDriver. `send` asks the session. */
export function webDriverPage(send) {
  const evaluate = (task, ...args) =>
    send('POST', '/execute/sync', { script: `return (${task})(...arguments)`, args });
  const act = (source, ...actions) =>
    send('POST', '/actions', { actions: [{ id: source.type, ...source, actions }] });
  const mouse = (...actions) => act({ type: 'pointer', parameters: { pointerType: 'mouse' } }, ...actions);
  const keys = (key, ...types) =>
    act({ type: 'key' }, ...types.map((type) => ({ type, value: KEYS[key] ?? key })));
  const moveTo = (x, y) => ({ type: 'pointerMove', x, y, duration: 0 });

  return {
    evaluate,
    url: () => send('GET', '/url'),
    goto: (url) => send('POST', '/url', { url }),
    mouse: {
      move: (x, y) => mouse(moveTo(x, y)),
      down: () => mouse(PRESS),
      up: () => mouse(RELEASE),
      click: (x, y) => mouse(moveTo(x, y), PRESS, RELEASE),
      reset: () => send('DELETE', '/actions').then(() => mouse(moveTo(0, 0))),
      // WebKit scrolls by the difference from the same wheel's last delta, so each turn is of a new wheel.
      wheel: ({ x, y, deltaY }) =>
        act({ type: 'wheel', id: crypto.randomUUID() }, { type: 'scroll', x, y, deltaX: 0, deltaY }),
    },
    keyboard: {
      down: (key) => keys(key, 'keyDown'),
      up: (key) => keys(key, 'keyUp'),
      press: (key) => keys(key, 'keyDown', 'keyUp'),
      async type(text) {
        for (const key of text) await keys(key, 'keyDown', 'keyUp');
      },
    },

    async setViewport({ width, height }) {
      const outer = await send('GET', '/window/rect');
      const [across, down] = await evaluate(() => [innerWidth, innerHeight]);
      if (across === width && down === height) return;
      await send('POST', '/window/rect', {
        width: width + outer.width - across,
        height: height + outer.height - down,
      });
      while (
        await evaluate((width, height) => innerWidth !== width || innerHeight !== height, width, height)
      );
    },

    async screenshot({ path, clip }) {
      // It takes what is on the screen, and does not wait for the page's changes to get there.
      for (let frame = 0; frame < 3; frame++) await evaluate(() => new Promise(requestAnimationFrame));
      const png = Buffer.from(await evaluate(crop, await send('GET', '/screenshot'), clip), 'base64');
      if (path) writeFileSync(path, png);
      return png;
    },
  };
}
