import { expect } from '@open-wc/testing';
import { createFrame, destroyFrame } from '../../src/renderers/shared/frames.ts';
import { colorAt, drawnBox, pixelsOf } from '../support/pixels.js';
import { draw, paint, sceneOf, square } from './scenes.js';

/** What one renderer does, of either kind. */
export function rendererContract(current) {
  it('sizes its pixels and leaves CSS alone', () => {
    const { renderer } = current;
    renderer.resize(41, 23);
    expect([renderer.canvas.width, renderer.canvas.height, renderer.canvas.style.cssText]).to.eql([
      41,
      23,
      '',
    ]);
  });

  it('draws each view in its own area, and nothing outside it', () => {
    const { engine, renderer } = current;
    const [red, blue] = ['#f00', '#00f'].map((color) => sceneOf(engine, square(engine, color, 64)));
    red.position.set(-20, -20);
    blue.position.set(4, 2);
    renderer.resize(48, 40);
    const views = [
      { root: red, x: 2, y: 3, width: 10, height: 12 },
      { root: blue, x: 20, y: 18, width: 16, height: 8 },
    ];
    renderer.render(views);
    expect(drawnBox(pixelsOf(renderer.canvas))).to.eql({
      x: 2,
      y: 3,
      width: 34,
      height: 23,
      count: 120 + 72,
    });
    expect(renderer.drawCalls).to.equal(2);
    expect([blue.position.x, blue.position.y]).to.eql([4, 2]);

    renderer.render(views.slice(1));
    expect(drawnBox(pixelsOf(renderer.canvas))).to.include({ x: 24, y: 20, width: 12, height: 6 });
    renderer.render([]);
    expect(drawnBox(pixelsOf(renderer.canvas))).to.equal(undefined);
  });

  it('shows what changed since the last frame', () => {
    const { engine, renderer } = current;
    const sprite = square(engine, '#fff', 8);
    const root = sceneOf(engine, sprite);
    draw(renderer, root);
    sprite.position.set(16, 8);
    sprite.tint = 0x00ffff;
    const pixels = draw(renderer, root);
    expect([colorAt(pixels, 4, 4), colorAt(pixels, 20, 12)]).to.eql(['clear', 'cyan']);
  });

  it("keeps one view's blend mode out of the next frame", () => {
    const { engine, renderer } = current;
    const light = square(engine, '#0f0');
    light.blendMode = engine.pixi === 8 ? 'add' : 1;
    // Only Pixi's sprites have a blend mode.
    const mixed = engine.pixi ? 'yellow' : 'green';
    const added = sceneOf(engine, square(engine, '#f00'), light);
    const plain = sceneOf(engine, square(engine, '#f00'), square(engine, '#0f0'));
    const colors = [added, added, plain].map((root) => colorAt(draw(renderer, root), 8, 8));
    expect(colors).to.eql([mixed, mixed, 'green']);
  });
}

const glOf = ({ canvas }) => canvas.getContext('webgl2');

/** Renderers come and go, and scenes outlive them. */
export function surfaceContract(current) {
  it('draws an image as large as the GPU takes, and refuses a larger one', () => {
    const { engine, renderer } = current;
    const strip = (width) => paint(width, 2, [['#f00', 0, 0, width, 2]]);
    const { display } = engine;
    const sprite = display.createSprite(display.createTexture(strip(renderer.maxTextureSize)));
    expect(colorAt(draw(renderer, sceneOf(engine, sprite)), 8, 1)).to.equal('red');
    expect(() => display.createTexture(strip(renderer.maxTextureSize + 1), { file: { name: 'wide.png' } }))
      .to.throw(/^wide\.png has .* pixels along one side/)
      .with.property('code', 'limit');
  });

  it("draws a sheet's frames in one call, and frees their page with the last of them", () => {
    const { engine, renderer } = current;
    const { display } = engine;
    const before = renderer.textures;
    const texture = display.createTexture(paint(64, 64, [['#f00', 0, 0, 64, 64]]));
    const sprites = Array.from({ length: 64 }, (_, cell) => {
      const area = { x: (cell % 8) * 8, y: (cell >> 3) * 8, width: 8, height: 8 };
      return display.createSprite(createFrame(display, texture, { area }));
    });
    const root = sceneOf(engine, ...sprites);
    draw(renderer, root);
    expect([renderer.drawCalls, renderer.textures]).to.eql([1, before + 1]);
    const frames = sprites.map((sprite) => sprite.texture);
    for (const node of [...sprites, root]) node.destroy();
    for (const frame of frames) destroyFrame(display, frame);
    display.destroyTexture(texture);
    expect(renderer.textures).to.equal(before);
    expect(colorAt(draw(renderer, sceneOf(engine, square(engine, '#00f'))), 8, 8)).to.equal('blue');
  });

  it('draws one changing scene on WebGL and Canvas 2D in turn', async () => {
    const { engine, renderer } = current;
    const other = await engine.surface.createRenderer({ forceCanvas: true });
    const sprite = square(engine, '#f00');
    const root = sceneOf(engine, sprite);
    for (const [color, name] of [
      ['#0f0', 'green'],
      ['#00f', 'blue'],
    ]) {
      sprite.texture = square(engine, color).texture;
      expect([renderer, other].map((each) => colorAt(draw(each, root), 8, 8))).to.eql([name, name]);
    }
    other.destroy();
    root.destroy();
  });

  it('draws the same scene on a new renderer after a lost context, leaving others undisturbed', async () => {
    const { engine, renderer } = current;
    const root = sceneOf(engine, square(engine, '#f00'));
    const bystander = sceneOf(engine, square(engine, '#00f'));
    draw(renderer, bystander);

    const lost = await engine.surface.createRenderer();
    draw(lost, root);
    const event = new Promise((resolve) => lost.canvas.addEventListener('webglcontextlost', resolve));
    glOf(lost).getExtension('WEBGL_lose_context').loseContext();
    await event;
    draw(lost, root, 40);
    lost.destroy();

    const next = await engine.surface.createRenderer();
    const gl = glOf(next);
    expect(colorAt(draw(next, root), 8, 8)).to.equal('red');
    next.destroy();
    next.destroy();
    expect(gl.isContextLost()).to.equal(true);
    root.destroy();
    expect(colorAt(draw(renderer, bystander), 8, 8)).to.equal('blue');
  });
}
