import { expect } from '@open-wc/testing';
import { createFrame, destroyFrame } from '../../src/renderers/shared/frames.ts';
import { colorAt, drawnBox, pixelAt } from '../support/pixels.js';
import { draw, paint, sceneOf, square } from './scenes.js';

const QUARTERS = [
  ['#f00', 0, 0, 4, 4],
  ['#0f0', 4, 0, 4, 4],
  ['#00f', 0, 4, 4, 4],
  ['#ff0', 4, 4, 4, 4],
];

/** What nodes do, whatever draws them. */
export function nodeContract(current) {
  it('converts points with transforms set since the last render', () => {
    const { engine } = current;
    const node = sceneOf(engine);
    const root = sceneOf(engine, node);
    root.position.set(10, 20);
    root.scale.set(2);
    node.rotation = Math.PI / 2;
    const global = engine.display.toGlobal(node, { x: 5, y: 0 });
    expect([global.x, global.y].map(Math.round)).to.eql([10, 30]);
    root.position.set(10, 0);
    expect(engine.display.toLocal(node, global).x).to.be.closeTo(15, 1e-4);
  });

  it('tells a plain container from a node that draws', () => {
    const { engine } = current;
    const sprite = square(engine, '#f00');
    expect([sceneOf(engine, sprite), sprite].map(engine.display.isEmpty)).to.eql([true, false]);
  });

  it('labels a node the way its Pixi does', () => {
    const { engine } = current;
    const node = sceneOf(engine);
    engine.display.setLabel(node, 'hero');
    expect(node[engine.pixi < 8 ? 'name' : 'label']).to.equal('hero');
  });

  it('ticks in seconds until told to stop', async function () {
    if (!current.engine.pixi) this.skip();
    const ticks = [];
    await new Promise((resolve) => {
      const stop = current.engine.display.onTick((seconds) => {
        if (ticks.push(seconds) === 2) resolve(stop());
      });
    });
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    expect(ticks).to.have.length(2);
    expect(ticks[1]).to.be.within(0.0001, 0.11);
  });

  it('keeps assets by alias, any alias', () => {
    const { assets } = current.engine;
    for (const alias of ['hero.json', '__proto__', 'constructor']) {
      expect([assets.has(alias), assets.get(alias)]).to.eql([false, undefined]);
      assets.set(alias, 0);
      expect([assets.has(alias), assets.get(alias)]).to.eql([true, 0]);
      assets.delete(alias);
      expect(assets.has(alias)).to.equal(false);
    }
  });
}

/** How textures and their frames look on one renderer. */
export function textureContract(current) {
  function show(texture, scale = 1, size = 32) {
    const sprite = current.engine.display.createSprite(texture);
    sprite.scale.set(scale);
    return draw(current.renderer, sceneOf(current.engine, sprite), size);
  }
  const frameOf = (image, frame, options) => {
    const { display } = current.engine;
    return createFrame(display, display.createTexture(image, options), frame);
  };

  it('draws a translucent bitmap and canvas alike', async () => {
    const canvas = paint(8, 8, [['rgb(200 100 0 / 0.5)', 0, 0, 8, 8]]);
    for (const image of [canvas, await createImageBitmap(canvas)]) {
      const pixel = pixelAt(show(current.engine.display.createTexture(image)), 4, 4);
      [200, 100, 0, 128].forEach((value, channel) => expect(pixel[channel]).to.be.closeTo(value, 3));
    }
  });

  it('is smooth at a fifth of its size, whatever that size', async () => {
    const stripes = Array.from({ length: 75 }, (_, index) => ['#fff', index * 2, 0, 1, 90]);
    const image = await createImageBitmap(paint(150, 90, [['#000', 0, 0, 150, 90], ...stripes]));
    const pixels = show(current.engine.display.createTexture(image, { mipmaps: true }), 0.2);
    for (let x = 2; x < 28; x++) expect(pixelAt(pixels, x, 8)[0]).to.be.within(90, 165);
  });

  it('keeps hard edges when pixelated', () => {
    const texture = current.engine.display.createTexture(paint(8, 8, QUARTERS), { pixelated: true });
    const pixels = show(texture, 4);
    expect([colorAt(pixels, 15, 15), colorAt(pixels, 16, 15)]).to.eql(['red', 'green']);
  });

  it("never shows a frame's neighbours, enlarged or reduced", () => {
    const image = paint(96, 96, [
      ['#0f0', 0, 0, 96, 96],
      ['#f00', 33, 33, 30, 30],
    ]);
    const area = { x: 33, y: 33, width: 30, height: 30 };
    for (const options of [{}, { mipmaps: true }, { pixelated: true }]) {
      for (const scale of [3.3, 0.21]) {
        const { data } = show(frameOf(image, { area }, options), scale, 100);
        expect(Math.max(...data.filter((_, index) => index % 4 === 0))).to.equal(255);
        expect(Math.max(...data.filter((_, index) => index % 4 === 1))).to.equal(0);
      }
    }
  });

  it('stands a rotated, trimmed frame upright in its untrimmed box', () => {
    const frame = frameOf(paint(8, 8, QUARTERS), {
      area: { x: 0, y: 0, width: 8, height: 4 },
      rotated: true,
      untrimmed: { x: 2, y: 3, width: 20, height: 16 },
    });
    const pixels = show(frame);
    expect([frame.width, frame.height]).to.eql([20, 16]);
    expect(drawnBox(pixels)).to.include({ x: 2, y: 3, width: 4, height: 8 });
    expect([colorAt(pixels, 3, 4), colorAt(pixels, 3, 9)]).to.eql(['green', 'red']);
  });

  it('measures an @2x image and its frames in units', () => {
    const frame = frameOf(
      paint(8, 8, QUARTERS),
      { area: { x: 4, y: 4, width: 4, height: 4 } },
      { resolution: 2 },
    );
    const pixels = show(frame, 4);
    expect(drawnBox(pixels)).to.include({ width: 8, height: 8 });
    expect(colorAt(pixels, 4, 4)).to.equal('yellow');
  });

  it('shows frames cut after others were drawn or destroyed', () => {
    const { display } = current.engine;
    const texture = display.createTexture(paint(8, 8, QUARTERS), { mipmaps: true });
    const cut = (x, y) => createFrame(display, texture, { area: { x, y, width: 4, height: 4 } });
    const frames = [];
    const colors = QUARTERS.map(([, x, y]) => colorAt(show(frames[frames.push(cut(x, y)) - 1]), 2, 2));
    expect(colors).to.eql(['red', 'green', 'blue', 'yellow']);
    for (const frame of frames) destroyFrame(display, frame);
    expect(colorAt(show(cut(4, 0)), 2, 2)).to.equal('green');
    expect(colorAt(show(texture), 2, 6)).to.equal('blue');
  });
}
