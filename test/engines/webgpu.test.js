import { expect } from '@open-wc/testing';
import * as PIXI from 'pixi.js';
import { createPixi8Engine, loadExport } from '../../src/pixi8.ts';
import { builtInRuntimes } from '../../src/runtimes.ts';
import { attachToSlot } from '../../src/spine/attach-to-slot.ts';
import { describeCorpus } from '../support/corpus.js';
import { clipping, rectangle, region, sourceOf } from '../support/fixtures.js';
import { createApp } from '../support/games.js';
import { pictureRows } from '../support/pictures.js';
import { colorAt, pixelAt } from '../support/pixels.js';
import { expectPicture, PICTURE_OPTIONS } from './reference-pictures.js';

describe("the built-in runtimes on a game's WebGPU renderer", () => {
  const engine = createPixi8Engine({ runtimes: builtInRuntimes() });
  let app, errors;

  /** Software WebGPU shows nothing on a canvas in a headless browser, so the frame is read from a texture. */
  async function grab() {
    const { width, height, background } = PICTURE_OPTIONS;
    const { renderer } = app;
    const { device } = renderer.gpu;
    const target = PIXI.RenderTexture.create({ width, height });
    renderer.render({ container: app.stage, target, clearColor: new PIXI.Color(background).toArray() });
    const buffer = device.createBuffer({
      size: width * height * 4,
      usage: GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ,
    });
    const encoder = device.createCommandEncoder();
    const texture = renderer.texture.getGpuSource(target.source);
    encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow: width * 4 }, [width, height]);
    device.queue.submit([encoder.finish()]);
    await buffer.mapAsync(GPUMapMode.READ);
    const bgra = new Uint8Array(buffer.getMappedRange());
    const data = bgra.map((_, at) => bgra[at + [2, 0, -2, 0][at % 4]]);
    target.destroy(true);
    return { data, width, height };
  }

  before(async () => {
    app = await createApp(PIXI, { ...PICTURE_OPTIONS, preference: 'webgpu' });
    expect(app.renderer.name).to.equal('webgpu');
    errors = [];
    app.renderer.gpu.device.onuncapturederror = ({ error }) => errors.push(error.message);
    await engine.spine.prepare(['4.2']);
  });
  afterEach(() => expect(errors.splice(0)).to.eql([]));
  after(() => app.destroy());

  it("draws dark colours, and clips a slot's objects, between the game's own sprites and under its filter", async () => {
    const rigOf = (slots) =>
      engine.spine.createRig(engine.spine.readSkeleton(sourceOf(engine, { slots }, { minor: '4.2' })));
    const outer = rigOf({
      back: { dark: '0000ff', attachment: region('red', 100) },
      mask: clipping(rectangle(40, 40), 'hook'),
      hook: 'root',
      front: region('yellow', 10),
    });
    const inner = rigOf({ art: region('green', 80) });
    attachToSlot(outer, 'hook', inner.view);
    for (const rig of [outer, inner]) rig.advance(0);
    app.stage.addChild(outer.view).position.set(128, 128);
    const sprite = app.stage.addChild(
      new PIXI.Sprite({ texture: PIXI.Texture.WHITE, x: 170, y: 120, width: 20, height: 20 }),
    );
    for (const filters of [null, [new PIXI.AlphaFilter()]]) {
      outer.view.filters = filters;
      const pixels = await grab();
      expect([128, 142, 160, 175].map((x) => colorAt(pixels, x, 128))).to.eql([
        'yellow',
        'green',
        'magenta',
        'white',
      ]);
      expect(pixelAt(pixels, 60, 128)).to.eql([0x66, 0x66, 0x66, 255]);
    }
    for (const each of [outer, inner, sprite]) each.destroy();
  });

  describeCorpus("the pictures that Esoteric Software's renderer drew", () => {
    for (const row of pictureRows) {
      it(row.picture, async () => {
        const lease = await loadExport(`/${row.src}`, { atlas: `/${row.atlas}` });
        await engine.spine.prepare([lease.value.minor]);
        const data = engine.spine.readSkeleton(lease.value.sourceFor(engine.display));
        await expectPicture(app, engine.spine.createRig(data), row, grab);
        lease.release();
      });
    }
  });
});
