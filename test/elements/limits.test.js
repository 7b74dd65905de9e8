import { expect } from '@open-wc/testing';
import { expectOneError } from '../support/one-error.js';
import { paint } from '../ports/scenes.js';
import { expectFailure } from '../support/loading.js';
import { mount, mounted, picture, stageOf, takeReports, until } from '../support/elements.js';
import { MAJORS, USUAL_MINOR } from '../support/engines.js';
import {
  RIG,
  exportFiles,
  paletteAtlas,
  paletteCanvas,
  publish,
  rigUrl,
  skeletonJson,
} from '../support/fixtures.js';
import { colorAt } from '../support/pixels.js';

const layout = (name) => (url) => `<spine-layout src="${url(name)}"></spine-layout>`;
const sprite = (attributes) => (url) => `<sprite-anim src="${url('rig.png')}" ${attributes}></sprite-anim>`;

/** `level_a.json`, `level_b.json` and so on, each with `count` numbered slots for the next. */
function nested(levels, count) {
  const idOf = (level) => `level_${'a'.repeat(level + 1)}`;
  const slotsFor = (id) =>
    Array.from({ length: count }, (_, i) => [count > 1 ? `spine_${id}_${i}` : `spine_${id}`, 'root']);
  return Object.fromEntries(
    Array.from({ length: levels }, (_, level) => [
      `${idOf(level)}.json`,
      skeletonJson({ slots: Object.fromEntries(level + 1 < levels ? slotsFor(idOf(level + 1)) : []) }, '4.3'),
    ]),
  );
}

describe('a limit refuses', () => {
  it('a file by its size', () => {
    const files = { 'rig.json': new Response('x'.repeat(2048), { headers: { 'content-length': 2 ** 31 } }) };
    return expectOneError({ files }, 'limit', 'rig.json', '2,147,483,648 bytes');
  });

  it('a page by its size', () => {
    const page = new OffscreenCanvas(16_385, 1);
    page.getContext('2d');
    return expectOneError({ files: { 'rig.png': page } }, 'limit', 'rig.png', '16,385 pixels');
  });

  it('skeletons nested too deeply', () =>
    expectOneError({ files: nested(35, 1), markup: layout('level_a.json') }, 'limit', 'levels of nested'));

  it('instances that multiply to a hundred million', () =>
    expectOneError(
      { files: nested(9, 10), markup: layout('level_a.json') },
      'limit',
      'spines, over the limit of 5,000',
    ));

  it('a sheet of too many cells', () => {
    const sheet = new OffscreenCanvas(300, 300);
    sheet.getContext('2d');
    return expectOneError(
      { files: { 'rig.png': sheet }, markup: sprite('size="1 1"') },
      'limit',
      '90,000 frames',
    );
  });

  it('a clip of too many frames in a sheet', () => {
    const frameTags = [{ name: 'long', from: 0, to: 0, repeat: 1e9 }];
    const sheet = { frames: [{ frame: { x: 0, y: 0, w: 8, h: 8 } }], meta: { image: 'rig.png', frameTags } };
    const markup = (url) => `<sprite-anim src="${url('sheet.json')}"></sprite-anim>`;
    return expectOneError({ files: { 'sheet.json': sheet }, markup }, 'limit', '"long" of sheet.json');
  });

  it('a clip of too many frames in an attribute, with a warning', async () => {
    const { url } = await publish({ 'rig.png': paletteCanvas() });
    await stageOf(sprite('clips="long: 0-999999999"')(url));
    expect(takeReports().map(({ type, code }) => [type, code])).to.eql([['spine-warning', 'limit']]);
  });
});

describe('with force-canvas', () => {
  it('an image may be larger than the GPU takes', async function () {
    const gl = document.createElement('canvas').getContext('webgl');
    const width = gl.getParameter(gl.MAX_TEXTURE_SIZE) + 8;
    if (width > 16_384) this.skip();
    const { url } = await publish({ 'rig.png': paint(width, 8, [['red', 0, 0, width, 8]]) });
    for (const pixi of ['none', 8, 5]) {
      const stage = await stageOf(sprite('')(url), `pixi="${pixi}" force-canvas`);
      expect(colorAt(await picture(stage), 100, 100)).to.equal('red');
    }
    await expectFailure(mount(sprite('')(url)).ready, 'limit', 'rig.png');
    takeReports();
  });
});

describe('a canvas is given a lower resolution', () => {
  for (const [what, attributes, size] of [
    ['in a box of 20,000 px', 'style="width: 20000px; height: 20000px"', [4095, 4095]],
    ['for resolution="1000"', 'resolution="1000" style="width: 200px; height: 100px"', [5791, 2896]],
    ['in a long, thin box', 'style="width: 20000px; height: 100px"', [8192, 41]],
  ]) {
    it(what, async () => {
      const anim = await mounted(
        `<spine-anim src="${await rigUrl()}" paused debug="bones" ${attributes}></spine-anim>`,
      );
      await until(() => anim.shadowRoot.querySelector('[part=debug]'));
      const [canvas, overlay] = anim.shadowRoot.querySelectorAll('canvas');
      expect([canvas.width, canvas.height]).to.eql(size);
      expect(overlay.width * overlay.height).to.be.at.most(4096 ** 2);
    });
  }
});

describe('names such as __proto__', () => {
  const NAMES = ['__proto__', 'constructor', 'toString'];

  for (const major of MAJORS) {
    it(`are as any other in an export, on Pixi ${major}`, async () => {
      const minor = USUAL_MINOR[major];
      const [proto, constructor, toString] = NAMES;
      const json = JSON.stringify(skeletonJson(RIG, minor))
        .replaceAll('"walk"', `"${proto}"`)
        .replaceAll('"cool"', `"${constructor}"`)
        .replaceAll('"step"', `"${toString}"`)
        .replaceAll('"foot"', `"${proto}"`)
        .replaceAll('"blue"', `"${constructor}"`);
      const atlas = paletteAtlas(minor, 'rig.png').replace('blue', constructor);
      const { url } = await publish({ 'rig.json': json, 'rig.atlas': atlas, 'rig.png': paletteCanvas() });
      const stage = await stageOf(
        `<spine-anim src="${url('rig.json')}" animation="${proto}" skin="${constructor}"></spine-anim>`,
        `pixi="${major}"`,
      );
      stage.advance(0.5);
      const pixels = await picture(stage);
      expect([colorAt(pixels, 100, 100), colorAt(pixels, 100, 140)]).to.eql(['cyan', 'blue']);
      expect(Object.keys(Object.prototype)).to.eql([]);
    });
  }

  it('are as any other in a layout and its settings', async () => {
    const texts = '{"__proto__": {"__proto__": {"value": "7", "__proto__": {"polluted": true}}}}';
    const { url } = await publish({
      ...exportFiles({
        root: { slots: { spine___proto__: 'root' } },
        ['__proto__']: { slots: { text___proto__: 'root' } },
      }),
      'texts.json': texts,
    });
    const { firstElementChild: element } = await stageOf(layout('root.json')(url));
    expect([element.spineIds, element.getText('__proto__')]).to.eql([['root', '__proto__'], '7']);
    expect({}.polluted).to.equal(undefined);
  });
});
