import { expect } from '@open-wc/testing';
import { paint } from '../ports/scenes.js';
import { colorGrid } from '../sprite/sheets.js';
import { resetMouse, sendMouse } from '../support/browser.js';
import {
  afterTest,
  mount,
  mounted,
  picture,
  record,
  screenshot,
  stageOf,
  takeReports,
} from '../support/elements.js';
import { MAJORS } from '../support/engines.js';
import { exportFiles, publish, region, RIG } from '../support/fixtures.js';
import { closeGame, openGame } from '../support/games.js';
import { colorAt, differingShare, drawnBox, pixelAt, pixelsOf } from '../support/pixels.js';

const FILTERS = [
  'blur(1.5px)',
  'blur(9px)',
  'brightness(1.6)',
  'contrast(40%)',
  'grayscale()',
  'hue-rotate(0.3turn)',
  'saturate(2.5) invert(20%)',
  'sepia(0.8) opacity(50%)',
  'drop-shadow(8px 4px rgb(0 80 0))',
  'contrast(2) drop-shadow(-5px 6px 4px #f008) blur(1px) drop-shadow(0 0 2px blue)',
];
const BLENDS = { add: 'lighter', multiply: 'multiply', screen: 'screen' };
const RENDERERS = MAJORS.flatMap((pixi) => [`pixi="${pixi}"`, `pixi="${pixi}" force-canvas`]);

/** Draws on a canvas of a stage's size with the browser alone, from its centre. */
function reference(draw) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 200, height: 200 });
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  pen.translate(100, 100);
  draw(pen);
  return pixelsOf(canvas);
}

describe('looks', () => {
  const art = paint(40, 30, [
    ['#c84', 0, 0, 20, 30],
    ['#39b', 20, 0, 20, 15],
    ['#9c38', 20, 15, 20, 15],
  ]);
  let url, sprite, anim;
  before(async () => {
    const trimmed = {
      frame: { x: 0, y: 0, w: 8, h: 16 },
      rotated: true,
      trimmed: true,
      spriteSourceSize: { x: 4, y: 2, w: 8, h: 16 },
      sourceSize: { w: 14, h: 20 },
    };
    ({ url } = await publish({
      ...exportFiles({ rig: RIG, panel: { slots: { button_go: region('red', 100) } } }),
      'art.png': art,
      'grid.png': colorGrid(),
      'packed.json': { frames: { trimmed }, meta: { image: 'grid.png', scale: 2 } },
    }));
    sprite = (more = '', file = 'art.png') => `<sprite-anim src="${url(file)}" ${more}></sprite-anim>`;
    anim = (more = '', children = '') =>
      `<spine-anim src="${url('rig.json')}" ${more}>${children}</spine-anim>`;
  });

  const boxOf = async (stage) => {
    const { x, y, width, height } = drawnBox(await picture(stage));
    return [x - 100, y - 100, width, height];
  };

  describe('`filter`', () => {
    /** What CSS makes of each, on an image that is turned and doubled. */
    const expected = new Map();
    before(async () => {
      const box = document.body.appendChild(document.createElement('div'));
      box.style.cssText = 'position: absolute; inset: 0; width: 200px; height: 200px; background: #ddd';
      const image = box.appendChild(Object.assign(new Image(), { src: url('art.png') }));
      image.style.cssText = 'margin: 70px 60px; width: 80px; rotate: 90deg; image-rendering: pixelated';
      await image.decode();
      for (const filter of FILTERS) {
        // Doubled by hand, because WebKit filters before it scales, and then smooths the result.
        image.style.filter = filter.replace(/[\d.]+(?=px)/g, (length) => length * 2);
        // Added anew, because WebKit repaints too little when a filter changes.
        expected.set(filter, await screenshot(document.body.appendChild(box)));
      }
      box.remove();
    });

    for (const renderer of RENDERERS) {
      it(`draws what CSS does, in the element’s own units, with ${renderer}`, async function () {
        if (renderer.includes('canvas') && !('filter' in CanvasRenderingContext2D.prototype)) this.skip();
        const stage = await stageOf(
          sprite('rotation="90" scale="2" pixelated'),
          `${renderer} background="#ddd"`,
        );
        for (const filter of FILTERS) {
          stage.firstElementChild.filter = filter;
          expect(differingShare(await picture(stage), expected.get(filter), 16), filter).to.be.below(0.004);
        }
        stage.firstElementChild.filter = 'none';
        expect(pixelAt(await picture(stage), 100, 80)).to.eql([0xcc, 0x88, 0x44, 255]);
      });
    }

    it('warns of what CSS would not take, and keeps what it had', async () => {
      const element = (await stageOf(sprite('filter="blur(2px)"'))).firstElementChild;
      for (const filter of ['blur(2)', 'glow(1)', 'url(#a)']) element.filter = filter;
      expect([element.filter, takeReports().map(({ code }) => code)]).to.eql([
        'blur(2px)',
        Array(3).fill('bad-attribute'),
      ]);
    });
  });

  for (const renderer of RENDERERS) {
    describe(`with ${renderer}`, () => {
      it('blends a group as one picture, over what is drawn and over nothing', async () => {
        const stage = await stageOf(
          `${sprite('size="20 30" x="-10" y="20" scale="4" pixelated')}<spine-group>${sprite()}${sprite('x="10" y="5"')}</spine-group>${anim('x="70" scale="0.2"')}`,
          renderer,
        );
        const layer = Object.assign(document.createElement('canvas'), { width: 50, height: 35 });
        for (const at of [0, 10]) layer.getContext('2d').drawImage(art, at, at / 2);
        stage.children[1].x = 30;
        for (const [blend, operation] of Object.entries(BLENDS)) {
          stage.children[1].blend = blend;
          const drawn = await picture(stage);
          const wanted = reference((pen) => {
            Object.assign(pen, { fillStyle: '#c84' }).fillRect(-50, -40, 80, 120);
            Object.assign(pen, { globalCompositeOperation: operation }).drawImage(layer, 10, -15);
          });
          for (const x of [115, 125])
            pixelAt(drawn, x, 95).forEach((value, at) =>
              expect(value, blend).to.be.closeTo(pixelAt(wanted, x, 95)[at], 3),
            );
          const [red, , blue, alpha] = pixelAt(drawn, 150, 95);
          expect([blue > red, alpha > 128, colorAt(drawn, 170, 100)], blend).to.eql([true, true, 'red']);
        }
      });

      it('masks in its own units, within other masks, and after a filter', async () => {
        const stage = await stageOf(
          `<spine-group x="10" scale="2" mask="-10 -30 15 35">${anim('', sprite('attach="hat"'))}</spine-group>`,
          renderer,
        );
        const [group, rig] = [stage.firstElementChild, stage.querySelector('spine-anim')];
        expect(await boxOf(stage)).to.eql([-10, -60, 30, 70]);
        Object.assign(rig, { mask: [0, -10, 50, 50], rotation: 180 });
        expect(await boxOf(stage)).to.eql([-10, -40, 20, 50]);
        Object.assign(rig, { mask: null, rotation: 0 });
        group.filter = 'blur(2px)';
        expect([await boxOf(stage), colorAt(await picture(stage), 91, 105)]).to.eql([
          [-10, -60, 30, 70],
          'red',
        ]);
        Object.assign(group, { mask: null, filter: 'grayscale(0)', scale: 1 });
        rig.mask = '-5 -5 10 10';
        expect(await boxOf(stage)).to.eql([5, -5, 10, 10]);
        rig.mask = '-5 -5 0 10';
        expect([drawnBox(await picture(stage)), rig.getBounds()]).to.eql([undefined, undefined]);
      });

      it('leaves a skeleton and what hangs on it as they are, under filters within filters that change nothing', async () => {
        const stage = await stageOf(
          `<spine-group x="30">${anim('y="-20"', sprite('attach="hat"'))}</spine-group>`,
          renderer,
        );
        const plain = await picture(stage);
        for (const element of stage.querySelectorAll('*')) element.filter = 'saturate(1)';
        expect(differingShare(await picture(stage), plain, 4)).to.equal(0);
      });

      it('tiles its playing frame, from its pivot and by its offset', async () => {
        const stage = await stageOf(
          sprite(
            'size="20 30" clips="a: 0 1" clip="a" fps="1" tile="150 70" tile-offset="5 -8" pivot="0.5 0"',
          ),
          renderer,
        );
        const tiles = (left, x, y) =>
          reference((pen) => {
            pen.clip(new Path2D('M-75 0h150v70h-150z'));
            for (let at = 0; at < 60; at++)
              pen.drawImage(
                art,
                left,
                0,
                20,
                30,
                x - 115 + (at % 12) * 20,
                y - 30 + Math.floor(at / 12) * 30,
                20,
                30,
              );
          });
        expect(differingShare(await picture(stage), tiles(0, 5, -8), 4)).to.equal(0);
        stage.firstElementChild.tileOffset = [-2e7 + 3, 4];
        stage.advance(1.5);
        expect(differingShare(await picture(stage), tiles(20, 3, 4), 4)).to.equal(0);
        expect(stage.firstElementChild.getBounds()).to.eql({ x: -75, y: 0, width: 150, height: 70 });
        Object.assign(stage.firstElementChild, { tile: '8150 70', mask: '-75 0 150 70' });
        expect(differingShare(await picture(stage), tiles(20, 3, 4), 8), 'far from its corner').to.equal(0);
        Object.assign(stage.firstElementChild, { tile: null, mask: null });
        expect(await boxOf(stage)).to.eql([-10, 0, 20, 30]);
      });

      it('tiles a turned, trimmed, tinted frame of a 2x sheet as single sprites draw it, and small with no seam', async () => {
        const looks = 'pivot="0 0" scale="4" pixelated tint="#f8f"';
        const singles = [0, 1, 2, 3].map((at) =>
          sprite(`${looks} x="${(at % 2) * 28}" y="${(at >> 1) * 40}"`, 'packed.json'),
        );
        const wanted = await picture(await stageOf(singles.join(''), renderer));
        const stage = await stageOf(sprite(`${looks} tile="14 20"`, 'packed.json'), renderer);
        expect(differingShare(await picture(stage), wanted)).to.be.below(0.02);

        stage.innerHTML = sprite('size="20 30" tile="900 900" scale="0.37" rotation="10"');
        const { data } = await picture(stage);
        expect(data.every((value, at) => Math.abs(value - [0xcc, 0x88, 0x44, 255][at % 4]) < 4)).to.equal(
          true,
        );
      });
    });
  }

  for (const pixi of MAJORS) {
    it(`keeps a filter in its own stage, among those that share Pixi ${pixi}`, async () => {
      const box = (children) =>
        `<spine-stage pixi="${pixi}" paused fit="none" style="width: 60px; height: 60px">${children}</spine-stage>`;
      const holder = mount(
        `<div>${box(anim('scale="0.5"'))}${box(anim('filter="blur(4px)" scale="9"') + anim('scale="9"'))}${box('')}</div>`,
      );
      await Promise.all([...holder.children].map(({ ready }) => ready));
      for (const stage of holder.children) stage.host.stage.invalidate();
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      const pixels = await screenshot(holder);
      expect([3, 30, 57].map((x) => colorAt(pixels, x, 30))).to.eql(['white', 'red', 'white']);
      expect([90, 150].map((y) => colorAt(pixels, 30, y))).to.eql(['red', 'white']);
    });

    it(`casts a whole shadow from what nearly fills its stage, on Pixi ${pixi}`, async () => {
      const stage = await stageOf(
        sprite('scale="4" pixelated filter="drop-shadow(5px 5px blue)"'),
        `pixi="${pixi}"`,
      );
      expect(await boxOf(stage)).to.eql([-80, -60, 180, 140]);
    });

    it(`draws them all on a game’s own Pixi ${pixi}, with the game’s \`filters\``, async () => {
      const { PIXI, createEngine } = await openGame(pixi);
      afterTest(closeGame);
      const stage = mount(
        `<spine-stage paused reference-size="200 200" style="width: 200px; height: 200px">${sprite('size="8 8" tile="90 90" mask="0 0 80 20" filter="hue-rotate(0)"', 'grid.png')}</spine-stage>`,
      );
      stage.engine = createEngine();
      const swap = new (pixi < 7 ? PIXI.filters : PIXI).ColorMatrixFilter();
      swap.matrix = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0];
      stage.firstElementChild.filters = [swap];
      expect([await boxOf(stage), colorAt(await picture(stage), 130, 110)]).to.eql([[0, 0, 45, 20], 'blue']);
      stage.firstElementChild.filters = [{ apply() {} }];
      expect([colorAt(await picture(stage), 130, 110), takeReports().map(({ code }) => code)]).to.eql([
        'red',
        ['bad-attribute'],
      ]);
    });
  }

  for (const pixi of MAJORS) {
    it(`blends within a filtered or blended group alike on WebGL and Canvas 2D, on Pixi ${pixi}`, async () => {
      for (const look of ['filter="saturate(1)"', 'blend="multiply"', 'blend="screen"']) {
        const children = Object.keys(BLENDS).map((blend, at) =>
          sprite(`blend="${blend}" x="15" y="${at * 35 - 35}" pixelated`),
        );
        const markup = `<spine-group ${look}>${sprite('scale="1 4" pixelated')}${children.join('')}</spine-group>`;
        const show = async (more) =>
          picture(await stageOf(markup, `pixi="${pixi}" background="#579" ${more}`));
        expect(differingShare(await show(''), await show('force-canvas'), 6), look).to.equal(0);
      }
    });

    it(`warns once that Canvas 2D draws no \`filters\`, on Pixi ${pixi}`, async () => {
      const stage = await stageOf(sprite(), `pixi="${pixi}" force-canvas`);
      const PIXI = await stage.engine.loadPixi();
      stage.firstElementChild.filters = [new (PIXI.ColorMatrixFilter ?? PIXI.filters.ColorMatrixFilter)()];
      for (let frame = 0; frame < 2; frame++) expect(drawnBox(await picture(stage)).width).to.equal(40);
      expect(takeReports().map(({ code, message }) => [code, message.includes('WebGL')])).to.eql([
        ['engine', true],
      ]);
    });
  }

  it('has them in the first frame of a lone element, which needs no Pixi for a mask', async () => {
    const element = mount(anim('mask="-20 -20 40 20" paused style="width: 200px; height: 200px"'));
    await element.ready;
    const pixels = await screenshot(element);
    expect([40, 100, 160].map((y) => colorAt(pixels, 100, y))).to.eql(['white', 'red', 'white']);
    expect(element.info.pixi).to.equal(undefined);
    Object.assign(element, { filter: 'brightness(0)' });
    await element.ready;
    expect([colorAt(await screenshot(element), 100, 100), element.info.pixi]).to.eql(['black', 8]);
  });

  it('draws no less when a look is extreme or has nothing to act on, and goes on after each is removed', async () => {
    for (const pixi of MAJORS) {
      const stage = await stageOf(
        `<spine-group filter="blur(2px)" mask="0 0 5 5" blend="add"></spine-group>
        ${sprite('scale="0" filter="blur(3px)"')}${sprite('x="9000" blend="screen"')}
        ${sprite('size="8 8" tile="200000 200000" filter="drop-shadow(9000px 0 black)"', 'grid.png')}`,
        `pixi="${pixi}" resolution="0.5"`,
      );
      expect(colorAt(await picture(stage), 50, 50), `Pixi ${pixi}`).to.equal('red');
      const all = [...stage.children];
      stage.replaceChildren();
      expect(drawnBox(await picture(stage))).to.equal(undefined);
      stage.append(...all);
      expect(colorAt(await picture(stage), 50, 50), `Pixi ${pixi}`).to.equal('red');
    }
  });

  it('keeps them through a change of Pixi and a move to another stage', async () => {
    const stage = await stageOf(
      sprite('size="8 8" tile="90 90" mask="0 0 80 20" filter="brightness(0)"', 'grid.png'),
    );
    stage.pixi = 6;
    expect([await boxOf(stage), colorAt(await picture(stage), 130, 110)]).to.eql([[0, 0, 45, 20], 'black']);
    const other = await stageOf('', 'pixi="7"');
    other.append(stage.firstElementChild);
    expect([await boxOf(other), colorAt(await picture(other), 130, 110)]).to.eql([[0, 0, 45, 20], 'black']);
  });

  it('gives no pointer to what is masked away, a lone layout’s button included', async () => {
    afterTest(resetMouse);
    const stage = await stageOf(`<spine-group mask="0 -50 50 100">${anim()}</spine-group>`);
    const clicks = record(stage, 'click');
    for (const x of [90, 110]) await sendMouse({ type: 'click', position: [x, 100] });
    expect(clicks.map(({ target }) => target.localName)).to.eql(['spine-stage', 'spine-anim']);

    const layout = await mounted(
      `<spine-layout src="${url('panel.json')}" mask="0 -50 50 100" reference-size="200 200" style="width: 200px; height: 200px"></spine-layout>`,
    );
    const events = record(layout, 'spine-event');
    await sendMouse({ type: 'click', position: [90, 100] });
    expect(events).to.eql([]);
    await sendMouse({ type: 'click', position: [110, 100] });
    expect(events.map(({ detail }) => detail.name)).to.contain('go_click');
    layout.mask = '60 0 10 10';
    layout.advance(0);
    expect(layout.shadowRoot.querySelector('button').hidden, 'nor has it a place in the tab order').to.equal(
      true,
    );
  });
});
