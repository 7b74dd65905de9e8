// The walk of docs/devtools.md through the demo game, by the protocol that Chrome's own developer tools speak.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { buildArt } from '../../art/build.js';
import { demoFiles } from '../../scripts/server/demo.js';
import { listen } from '../../scripts/server/listen.js';
import { becomes, usePlayground } from '../support/playground.js';

/** In the page: the middle of an element's art in the viewport, by way of the world and not of any box. */
function middleOf(element) {
  const { x, y, width, height } = element.getBounds();
  const [stage, screen] = [
    element.closest('spine-stage').getBoundingClientRect(),
    element.worldToScreen(x + width / 2, y + height / 2),
  ];
  return { x: Math.round(stage.x + screen.x), y: Math.round(stage.y + screen.y) };
}

describe('the demo game in devtools', () => {
  const { visit } = usePlayground();
  let server;
  before(async () => {
    await buildArt();
    server = await listen(demoFiles());
  });
  after(() => server.close());

  async function open(t) {
    const { page } = await visit(t, `${server.url}demo/game/`, (tab) =>
      tab.setViewport({ width: 700, height: 700 }),
    );
    const cdp = await page.createCDPSession();
    const { root } = await cdp.send('DOM.getDocument');
    const find = (selector) => cdp.send('DOM.querySelector', { nodeId: root.nodeId, selector });
    await page.$eval('spine-stage', (stage) => Object.assign(stage, { paused: true }).ready);
    await cdp.send('DOM.setAttributeValue', {
      ...(await find('html')),
      name: 'data-spine-inspect',
      value: '',
    });
    await page.waitForSelector('#fox[data-spine-playing]');
    return { page, cdp, find };
  }

  it('picks, highlights, tweaks and copies a slime', async (t) => {
    const { page, cdp, find } = await open(t);
    const slime = await find('spine-anim');
    const pick = async (selector, options) =>
      (await cdp.send('DOM.getNodeForLocation', { ...(await page.$eval(selector, middleOf)), ...options }))
        .nodeId;
    const left = async () => (await cdp.send('DOM.getBoxModel', slime)).model.border[0];
    const isOverArt = async () =>
      Math.abs((await left()) - (await page.$eval('spine-anim', (each) => each.getBoundingClientRect().x))) <
      0.1;

    await cdp.send('DOM.setAttributesAsText', { ...slime, name: 'x', text: 'x="-150" y="60" z="1"' });
    await becomes(() => pick('spine-anim'), slime.nodeId);
    await becomes(isOverArt, true);
    const before = await left();
    await cdp.send('DOM.setAttributeValue', { ...slime, name: 'scale', value: '2' });
    await becomes(async () => (await left()) < before - 20 && isOverArt(), true);

    // With Shift, the picker also takes what is inert.
    assert.equal(await pick('#purse', { ignorePointerEventsNone: true }), (await find('#purse')).nodeId);

    const { outerHTML } = await cdp.send('DOM.getOuterHTML', slime);
    assert.match(outerHTML, /^<spine-anim [^>]*data-spine-playing="idle"/);
    const second = (await cdp.send('DOM.getOuterHTML', await find('spine-anim + spine-anim'))).outerHTML;
    assert.match(second, /skin="berry"/);
    const [original, copy] = await page.$eval(
      'spine-anim + spine-anim',
      async (each, markup) => {
        each.insertAdjacentHTML('afterend', markup);
        await each.nextElementSibling.ready;
        return [each, each.nextElementSibling].map(({ x, y, skin }) => [Math.round(x), Math.round(y), skin]);
      },
      second,
    );
    assert.deepEqual(copy, original);
  });

  it('offers its scene to the PixiJS Devtools, and has tracks in a recording', async (t) => {
    const { page } = await open(t);
    await page.tracing.start({ categories: ['devtools.timeline'] });
    const pixi = await page.$eval('spine-stage', async (stage) => {
      stage.insertAdjacentHTML(
        'beforeend',
        '<sprite-anim id="late" src="../assets/game/gem.png?again"></sprite-anim>',
      );
      await stage.ready;
      stage.advance(0.1);
      // The bars are handed over when attributes are next mirrored.
      stage.querySelector('#late').x = 1;
      const { stage: root, renderer } = window.__PIXI_DEVTOOLS__;
      return [
        renderer === stage.renderer,
        renderer.lastObjectRendered === root,
        Boolean(root.getChildByLabel('sprite-anim#fox', true)),
      ];
    });
    assert.deepEqual(pixi, [true, true, true]);

    await page.waitForSelector('#late[x]');
    const { traceEvents } = JSON.parse(Buffer.from(await page.tracing.stop()));
    const bars = traceEvents
      .map(({ args }) => args?.data)
      .filter((data) => data?.trackGroup === 'spine-stage');
    assert.deepEqual([...new Set(bars.map(({ track, message }) => `${track}: ${message}`))].sort(), [
      'Drawing: spine-stage',
      'Loading: sprite-anim#late',
      'Posing: spine-stage',
    ]);
    assert.ok(bars.every(({ start, end }) => end >= start));
  });
});
