import { expect } from '@open-wc/testing';
import { mounted, picture, screenshot, stageOf } from '../support/elements.js';
import { STACKS } from '../support/engines.js';
import {
  atlasText,
  clipping,
  mesh,
  publish,
  rectangle,
  region,
  rigUrl,
  skeletonJson,
} from '../support/fixtures.js';
import { colorAt, pixelAt } from '../support/pixels.js';
import { pngOf } from '../support/png.js';

const SIDE = 128;
const TRIANGLE = [
  [-40, -40],
  [40, -40],
  [0, 40],
];

/** An export on one page of two squares that touch, `left` and `right`. */
async function twoSquares(slots, texelAt, { pma = false, regions = [] } = {}) {
  const squares = ['left', 'right'].map((name, at) => ({
    name,
    x: at * SIDE,
    y: 0,
    width: SIDE,
    height: SIDE,
  }));
  const page = { name: 'rig.png', width: 2 * SIDE, height: SIDE, regions: [...squares, ...regions] };
  const { url } = await publish({
    'rig.json': skeletonJson({ slots }, '4.2'),
    'rig.atlas': atlasText([page], '4.2').replace(/size:.*/, `$&\npma: ${pma}`),
    'rig.png': await pngOf(2 * SIDE, SIDE, texelAt),
  });
  return url('rig.json');
}

function expectPixel(pixels, x, y, expected, slack = 3) {
  const found = pixelAt(pixels, x, y);
  const isNear = expected.every((value, channel) => Math.abs(value - found[channel]) <= slack);
  expect(isNear ? expected : found, `at ${x}, ${y}`).to.eql(expected);
}

for (const drawer of STACKS.flatMap((major) => [`pixi="${major}"`, `pixi="${major}" force-canvas`])) {
  describe(`the painter of ${drawer}`, () => {
    const show = async (src, own = '', stage = '') =>
      picture(await stageOf(`<spine-anim src="${src}" ${own}></spine-anim>`, `${drawer} ${stage}`));

    it('draws the light colour, the dark colour and `tint`, on small and large regions and on meshes', async () => {
      const colored = (attachment) => ({ color: 'ff8000ff', dark: '0040ff', attachment });
      const grey = () => [64, 64, 64, 255];
      for (const attachment of [region('left', 20), region('left', 180), mesh('left', rectangle(40, 40))]) {
        const src = await twoSquares({ body: colored(attachment) }, grey);
        // A quarter of the light colour, and three quarters of the dark.
        expectPixel(await show(src), 100, 100, [64, 80, 191, 255]);
        expectPixel(await show(src, 'tint="#ff0080"'), 100, 100, [64, 0, 96, 255]);
      }
    });

    it('shows no seam in a translucent mesh', async () => {
      const fan = mesh('blue', [
        [-70, -61],
        [13, -77],
        [71, -9],
        [55, 67],
        [-63, 58],
      ]);
      const src = await rigUrl('4.2', { slots: { veil: { color: 'ffffff80', attachment: fan } } });
      const pixels = await show(src, 'rotation="10"');
      const alphas = new Set();
      for (let y = 65; y < 135; y++) for (let x = 65; x < 135; x++) alphas.add(pixelAt(pixels, x, y)[3]);
      expect([...alphas]).to.eql([128]);
    });

    it('shows both layers where a translucent mesh folds over itself', async () => {
      const folded = mesh('blue', [
        [-60, -60],
        [60, -60],
        [-60, 60],
        [20, -60],
      ]);
      const pixels = await show(
        await rigUrl('4.2', { slots: { veil: { color: 'ffffff80', attachment: folded } } }),
      );
      expectPixel(pixels, 130, 150, [0, 0, 255, 128]);
      expectPixel(pixels, 60, 140, [0, 0, 255, 192]);
    });

    it('keeps the faint and the glowing texels of a premultiplied page', async () => {
      const slots = { a: region('left', 40, 40, { x: -20 }), b: region('right', 40, 40, { x: 20 }) };
      const src = await twoSquares(slots, (x) => (x < SIDE ? [120, 60, 0, 0] : [100, 100, 20, 30]), {
        pma: true,
      });
      const pixels = await show(src, '', 'background="#666"');
      expectPixel(pixels, 80, 100, [222, 162, 102, 255]);
      expectPixel(pixels, 120, 100, [190, 190, 110, 255]);
    });

    for (const [blend, neutral, other, onGrey] of [
      ['additive', 0, [100, 0, 0], [202, 102, 102]],
      ['screen', 0, [128, 0, 0], [179, 102, 102]],
      ['multiply', 255, [255, 128, 0], [102, 51, 0]],
    ]) {
      it(`leaves the page as it is under a neutral ${blend} texel, and blends the others`, async () => {
        const slot = (name, x) => ({ blend, attachment: region(name, 80, 80, { x }) });
        const texelAt = (x) => [...(x < SIDE ? [neutral, neutral, neutral] : other), 255];
        const src = await twoSquares({ a: slot('left', -40), b: slot('right', 40) }, texelAt);
        const stage = await stageOf(`<spine-anim src="${src}"></spine-anim>`, drawer);
        stage.style.background = 'rgb(40 160 90)';
        const shown = await screenshot(stage);
        expectPixel(shown, 60, 100, [40, 160, 90]);
        expect(pixelAt(shown, 140, 100)[0]).to.be.above(90);

        const blended = await show(src, '', 'background="#666"');
        expectPixel(blended, 60, 100, [102, 102, 102, 255]);
        expectPixel(blended, 140, 100, [...onGrey, 255]);
      });
    }

    it('shows nothing of a neighbouring region at an eighth of the size, and stays smooth', async () => {
      const stripes = (x) => (x >= SIDE ? [0, 255, 0, 255] : [x % 2 ? 255 : 0, 0, 0, 255]);
      for (const attachment of [region('left', SIDE), mesh('left', rectangle(SIDE, SIDE))]) {
        const src = await twoSquares({ body: attachment }, stripes);
        for (const own of ['x="0.45"', 'x="0.3" rotation="20"', 'baked']) {
          const pixels = await show(src, `scale="0.125" ${own}`);
          expect(Math.max(...pixels.data.filter((_, at) => at % 4 === 1)), own).to.be.below(3);
          for (let x = 96; x < 104; x++) expectPixel(pixels, x, 100, [128, 0, 0, 255]);
        }
      }
    });

    it('keeps what is outside an inverse clip, of the art and of what hangs on a slot', async () => {
      const slots = {
        mask: clipping(TRIANGLE, 'socket'),
        body: region('red', 100, 50, { y: 25 }),
        socket: 'root',
      };
      const json = skeletonJson({ slots }, '4.3');
      Object.values(json.skins[0].attachments.mask)[0].inverse = true;
      const src = await rigUrl('4.3', { slots });
      const child = await rigUrl('4.3', { slots: { body: region('blue', 100, 50, { y: -25 }) } });
      const { url } = await publish({ 'rig.json': json });
      const stage = await stageOf(
        `<spine-anim src="${url('rig.json')}" atlas="${src.replace(/json$/, 'atlas')}">
          <spine-anim src="${child}" attach="socket"></spine-anim>
        </spine-anim>`,
        drawer,
      );
      const pixels = await picture(stage);
      const colors = [
        [100, 90],
        [60, 90],
        [100, 110],
        [60, 110],
      ].map((point) => colorAt(pixels, ...point));
      expect(colors).to.eql(['clear', 'red', 'clear', 'blue']);
    });
  });
}

describe('a region that was packed into the empty corner of a mesh', () => {
  it('does not bleed into that mesh', async () => {
    const texelAt = (x, y) => (x >= 66 && y >= 66 ? [0, 255, 0, 255] : [255, 0, 0, 255]);
    const corner = mesh('left', [
      [-64, 64],
      [64, 64],
      [-64, -64],
    ]);
    const regions = [{ name: 'guest', x: 66, y: 66, width: 62, height: 62 }];
    const src = await twoSquares({ body: corner }, texelAt, { regions });
    const anim = await mounted(`<spine-anim src="${src}" style="width: 15px; height: 15px"></spine-anim>`);
    const { data } = await picture(anim);
    expect([0, 1].map((channel) => Math.max(...data.filter((_, at) => at % 4 === channel)))).to.eql([255, 0]);
  });
});
