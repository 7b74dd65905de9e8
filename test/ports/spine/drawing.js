import { expect } from '@open-wc/testing';
import { slotTexture } from '../../../src/spine/slot-texture.ts';
import { atlasText, clipping, mesh, paletteCanvas, rectangle, region } from '../../support/fixtures.js';
import { paint } from '../scenes.js';
import { expectNear } from './near.js';
import { L_SHAPE } from './poses.js';

export function drawingContract(current) {
  function withRig(source, body) {
    const { spine } = current.engine;
    const rig = spine.createRig(spine.readSkeleton(source));
    body(rig);
    rig.destroy();
  }

  it('draws the setup pose, then each pose that it is stepped to', () => {
    const rig = current.rig();
    const at = current.show(rig.view);
    expect([at(0, 0), at(0, -40), at(-40, 40), at(40, 40)]).to.eql(['red', 'green', 'blue', 'white']);
    rig.play(0, 'turn');
    rig.play(1, 'blink');
    rig.advance(1);
    const next = at.again();
    expect([next(40, 0), next(0, -40)]).to.eql(['yellow', 'clear']);
  });

  it('wears later skins over earlier ones, each with its own place and shape', () => {
    const rig = current.rig({
      slots: { a: region('red', 10), b: mesh('blue', rectangle(10, 10, { y: 30 })) },
      skins: {
        right: { a: region('red', 10, 10, { x: 30 }), b: mesh('green', rectangle(10, 10, { x: 30, y: 30 })) },
        left: { a: region('red', 10, 10, { x: -30 }) },
      },
    });
    const picture = current.show(rig.view);
    const wearing = (...skins) => {
      rig.setSkins(skins);
      rig.advance(0);
      const at = picture.again();
      return [0, -30].map((y) => [-30, 0, 30].map((x) => at(x, y)).join()).join(' / ');
    };
    expect(wearing('right')).to.equal('clear,clear,red / clear,clear,green');
    expect(wearing('right', 'left')).to.equal('red,clear,clear / clear,clear,green');
    expect(wearing()).to.equal('clear,red,clear / clear,blue,clear');
  });

  it('deforms a mesh, with no seam between its triangles', () => {
    const stretch = [
      [
        0,
        [
          [0, 0],
          [40, 0],
          [40, 0],
          [0, 0],
        ],
      ],
    ];
    const rig = current.rig({
      slots: { sheet: mesh('green', rectangle(40, 40)) },
      animations: { stretch: { slots: { sheet: { deform: stretch } } } },
    });
    rig.play(0, 'stretch');
    rig.advance(0);
    const at = current.show(rig.view);
    const row = Array.from({ length: 70 }, (_, x) => at(x - 15, 3));
    expect([...new Set(row), at(65, 0)]).to.eql(['green', 'clear']);
  });

  it('clips up to the end slot', () => {
    const rig = current.rig({
      slots: {
        mask: clipping(L_SHAPE, 'in'),
        in: region('red', 100),
        out: region('blue', 10, 10, { x: -20 }),
      },
    });
    const at = current.show(rig.view);
    expect([at(35, -5), at(5, -35), at(25, -25), at(-20, 0)]).to.eql(['red', 'red', 'clear', 'blue']);
  });

  it('adds an additive slot to what is behind it', () => {
    const glow = { blend: 'additive', attachment: region('green', 20) };
    const rig = current.rig({
      slots: { back: region('red', 40), glow, front: region('blue', 4, 4, { x: 15 }) },
    });
    const at = current.show(rig.view);
    expect([at(3, 0), at(15, 0)]).to.eql(['yellow', 'blue']);
  });

  it('draws a slot that has two colours', () => {
    const rig = current.rig({ slots: { coin: { dark: '000000', attachment: region('yellow', 20) } } });
    expect(current.show(rig.view)(3, 0)).to.equal('yellow');
  });

  it('draws from a page of half the size that its atlas states', () => {
    const half = paint(128, 16, []);
    half.getContext('2d').drawImage(paletteCanvas(), 0, 0, 128, 16);
    const textures = { 'palette.png': current.engine.display.createTexture(half) };
    const slots = { a: region('yellow', 40), b: mesh('cyan', rectangle(20, 20, { x: 50 })) };
    withRig({ ...current.source({ slots }), textures }, (rig) => {
      const at = current.show(rig.view);
      expect([at(-17, 17), at(23, 0), at(55, 0)]).to.eql(['yellow', 'clear', 'cyan']);
      expectNear(rig.bounds(), { x: -20, width: 80 });
    });
  });

  it('draws a region that was turned and trimmed, on a second page, and gives its image upright', () => {
    const { display } = current.engine;
    // Upright it is 16 x 8, red on the left, and lies at the bottom right of 32 x 16.
    const turned = paint(8, 16, [
      ['#00f', 0, 0, 8, 8],
      ['#f00', 0, 8, 8, 8],
    ]);
    const source = current.source({ slots: { flag: region('flag', 128, 64) } });
    source.textures['turned.png'] = display.createTexture(turned);
    source.atlasText = [
      atlasText(
        [
          {
            name: 'palette.png',
            width: 256,
            height: 32,
            regions: [{ name: 'red', x: 8, y: 8, width: 16, height: 16 }],
          },
        ],
        '3.8',
      ).trimEnd(),
      '\nturned.png\nsize: 8,16\nformat: RGBA8888\nfilter: Linear,Linear\nrepeat: none',
      'flag\n  rotate: true\n  xy: 0, 0\n  size: 16, 8\n  orig: 32, 16\n  offset: 16, 0\n  index: -1\n',
    ].join('\n');
    withRig(source, (rig) => {
      const at = current.show(rig.view);
      expect([at(16, 16), at(48, 16), at(-16, 16), at(16, -16)]).to.eql(['red', 'blue', 'clear', 'clear']);
      expectNear(rig.bounds(), { x: 0, y: 0, width: 64, height: 32 });
      const image = current.show(display.createSprite(slotTexture(rig, 'flag')));
      expect([image(20, 12), image(28, 12), image(8, 4)]).to.eql(['red', 'blue', 'clear']);
    });
  });
}
