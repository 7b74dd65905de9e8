import { expect } from '@open-wc/testing';
import { loadSheet } from '../../src/sprite/load-sheet.ts';
import { paint } from '../ports/scenes.js';
import { picture, stageOf, takeReports } from '../support/elements.js';
import { expectFailure, leaseHolder, utf16 } from '../support/loading.js';
import { colorAt, meanDifference, pixelAt, pixelsOf } from '../support/pixels.js';
import { pngOf } from '../support/png.js';
import { publish } from '../support/publish.js';

/** 12 x 8, with no symmetry. It lies at 2, 6 in a frame of 20 x 16. */
const ART = paint(12, 8, [
  ['red', 0, 0, 12, 8],
  ['blue', 0, 0, 4, 4],
  ['lime', 8, 0, 4, 2],
]);

/** The art upright at 0, 0, turned clockwise at 16, 0, and turned anticlockwise at 28, 0. */
function page() {
  const canvas = paint(40, 16, []);
  const pen = canvas.getContext('2d');
  for (const [x, y, turn] of [
    [0, 0, 0],
    [24, 0, 1],
    [28, 12, -1],
  ]) {
    pen.setTransform(new DOMMatrix().translate(x, y).rotate(turn * 90));
    pen.drawImage(ART, 0, 0);
  }
  return canvas;
}

const sparrow = (body, image = 'art.png') =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<TextureAtlas imagePath="${image}">\n${body}\n</TextureAtlas>`;
const SPARROW_TRIM = 'frameX="-2" frameY="-6" frameWidth="20" frameHeight="16"';
const SUB_TEXTURES = `<SubTexture name="walk0000" x="0" y="0" width="12" height="8" ${SPARROW_TRIM} pivotX="5" pivotY="16"/>
  <SubTexture name="walk0001" x="16" y="0" width="8" height="12" rotated="true" ${SPARROW_TRIM}/>`;

function plistValue(value) {
  if (typeof value === 'boolean') return `<${value}/>`;
  if (typeof value === 'number') return `<integer>${value}</integer>`;
  if (typeof value === 'string') return `<string>${value}</string>`;
  if (Array.isArray(value)) return `<array>${value.map(plistValue).join('')}</array>`;
  const entries = Object.entries(value).map(([key, inner]) => `<key>${key}</key>\n${plistValue(inner)}`);
  return `<dict>${entries.join('\n')}</dict>`;
}
const plist = (frames, metadata) => `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "PropertyList-1.0.dtd">
<plist version="1.0">${plistValue({ frames, metadata: { textureFileName: 'art.png', ...metadata } })}</plist>`;
const upAndTurned = (frameOf) => ({ 'walk1.png': frameOf(0, false), 'walk2.png': frameOf(16, true) });

const jsonFrame = (x, rotated) => ({
  filename: `walk/${x}`,
  frame: { x, y: 0, w: 12, h: 8 },
  rotated,
  spriteSourceSize: { x: 2, y: 6, w: 12, h: 8 },
  sourceSize: { w: 20, h: 16 },
});
const oldRegion = (index, x, rotate) =>
  `walk\n  rotate: ${rotate}\n  xy: ${x}, 0\n  size: 12, 8\n  orig: 20, 16\n  offset: 2, 2\n  index: ${index}\n`;
const genericSprite = (n, more) => `<sprite n="${n}" y="0" ${more} oX="2" oY="6" oW="20" oH="16"/>`;

/** Each has the clip `walk`, of an upright frame and a turned one. */
const SHEETS = {
  'sparrow.xml': sparrow(SUB_TEXTURES),
  'generic.xml': sparrow(
    genericSprite('walk1', 'x="0" w="12" h="8"') + genericSprite('walk2', 'x="16" w="8" h="12" r="y"'),
  ),
  'format-0.plist': plist(
    upAndTurned(() => ({
      x: 0,
      y: 0,
      width: 12,
      height: 8,
      offsetX: -2,
      offsetY: -2,
      originalWidth: 20,
      originalHeight: 16,
    })),
  ),
  'format-2.plist': plist(
    upAndTurned((x, rotated) => ({
      frame: `{{${x},0},{12,8}}`,
      offset: '{-2,-2}',
      rotated,
      sourceSize: '{20,16}',
    })),
  ),
  // The same, as Python's plistlib writes it.
  'binary.plist': Uint8Array.from(
    atob(
      'YnBsaXN0MDDSAQIDElZmcmFtZXNYbWV0YWRhdGHSBAUGD1l3YWxrMS5wbmdZd2FsazIucG5n1AcICQoLDA0OVWZyYW1lVm9mZnNldFdy' +
        'b3RhdGVkWnNvdXJjZVNpemVee3swLDB9LHsxMiw4fX1Xey0yLC0yfQhXezIwLDE2fdQHCAkKEAwRDl8QD3t7MTYsMH0sezEyLDh9fQnS' +
        'ExQVFlZmb3JtYXRfEA90ZXh0dXJlRmlsZU5hbWUQAldhcnQucG5nCA0UHSIsNj9FTFRfbnZ3f4iam6CnubsAAAAAAAABAQAAAAAAAAAX' +
        'AAAAAAAAAAAAAAAAAAAAww==',
    ),
    (letter) => letter.charCodeAt(0),
  ),
  'format-3.plist': plist(
    upAndTurned((x, textureRotated) => ({
      aliases: [],
      spriteOffset: '{-2, -2}',
      spriteSize: '{12, 8}',
      spriteSourceSize: '{20, 16}',
      textureRect: `{{${x}, 0}, {12, 8}}`,
      textureRotated,
    })),
    { size: '{40, 16}' },
  ),
  'old.atlas': `\nart.png\nformat: RGBA8888\nfilter: Nearest,Nearest\nrepeat: none\n${oldRegion(2, 28, true)}${oldRegion(1, 0, false)}`,
  'two-pages.txt':
    'art.png\nsize:40,16\nwalk\nindex:0\nbounds:0,0,12,8\noffsets:2,2,20,16\n\n' +
    'other.png\nsize:40,16\nwalk\nindex:1\nbounds:28,0,12,8\noffsets:2,2,20,16\nrotate:true\n',
  'stale-size.json': {
    frames: [jsonFrame(0, false), jsonFrame(16, true)],
    meta: { image: 'art.png', size: { w: 20, h: 8 } },
  },
  'by-hand.json': {
    frames: {
      'a.png': { ...jsonFrame(0, false), frame: { x: 0, y: 0, width: 12, height: 8 } },
      'b.png': { ...jsonFrame(16, true), frame: undefined, x: 16, y: 0, w: 12, h: 8 },
    },
    animations: [{ name: 'walk', frames: ['a', 1] }],
    meta: { image: 'art.png' },
  },
  'phaser.json': {
    textures: [
      { image: 'art.png', frames: [jsonFrame(0, false)] },
      { image: 'none.png', frames: [] },
      { image: 'other.png', frames: [jsonFrame(16, true)] },
    ],
  },
};

describe('the formats of packed sheets', () => {
  const hold = leaseHolder();
  const expected = paint(200, 200, []);
  expected.getContext('2d').drawImage(ART, 92, 98);

  async function cut(content, more) {
    const { url } = await publish({ 'walk.sheet': content, 'art.png': page(), ...more });
    return (await hold(loadSheet(url('walk.sheet')))).cut();
  }

  async function expectWalk(url, attributes = '', stageAttributes = '') {
    const stage = await stageOf(
      `<sprite-anim src="${url}" clip="walk" fps="1" ${attributes}></sprite-anim>`,
      stageAttributes,
    );
    const sprite = stage.firstElementChild;
    await sprite.ready;
    expect([sprite.clipNames, sprite.duration]).to.eql([['walk'], 2]);
    for (const step of [0, 1]) {
      stage.advance(step);
      expect(meanDifference(await picture(stage), pixelsOf(expected)), `step ${step}`).to.be.below(0.001);
    }
  }

  for (const [name, content] of Object.entries(SHEETS)) {
    it(`draws the trimmed and turned frames of ${name}`, async () => {
      const { url } = await publish({ [name]: content, 'art.png': page(), 'other.png': page() });
      await expectWalk(url(name));
      if (name !== 'old.atlas') return;
      for (const renderer of ['pixi="4"', 'pixi="8"', 'force-canvas'])
        await expectWalk(url(name), '', renderer);
    });
  }

  it('draws only what lies inside a frame that was packed as a polygon', async () => {
    const frame = { textureRect: '{{0,0},{20,20}}', verticesUV: '0 0 20 0 0 20', triangles: '0 1 2' };
    const json = {
      frames: [
        {
          frame: { x: 0, y: 0, w: 20, h: 20 },
          verticesUV: [
            [0, 0],
            [20, 0],
            [0, 20],
          ],
          triangles: [[0, 1, 2]],
        },
      ],
    };
    const { url } = await publish({
      'art.plist': plist({ frame }),
      'art.json': json,
      'art.png': paint(24, 24, [['red', 0, 0, 24, 24]]),
    });
    for (const name of ['art.plist', 'art.json']) {
      const pixels = await picture(await stageOf(`<sprite-anim src="${url(name)}"></sprite-anim>`));
      expect([colorAt(pixels, 94, 94), colorAt(pixels, 106, 106)]).to.eql(['red', 'clear']);
    }
  });

  it('draws a premultiplied image with no dark edge', async () => {
    const { url } = await publish({
      'art.plist': plist({ a: { frame: '{{0,0},{8,8}}' } }, { premultiplyAlpha: true }),
      'art.png': await pngOf(16, 8, () => [128, 0, 0, 128]),
    });
    for (const renderer of ['', 'pixi="8"', 'pixi="5"', 'force-canvas']) {
      const pixels = await picture(
        await stageOf(`<sprite-anim src="${url('art.plist')}"></sprite-anim>`, renderer),
      );
      const [red, , , alpha] = pixelAt(pixels, 100, 100);
      expect(red, renderer).to.be.above(250);
      expect(alpha, renderer).to.be.closeTo(128, 2);
    }
  });

  it('reads pivots, anchors, aliases, and a symbol of one frame', async () => {
    const still = '<SubTexture name="idle0000" x="0" y="0" width="1" height="1"/>';
    const animate = await cut(sparrow(SUB_TEXTURES + still));
    expect(animate.frames.map(({ anchor }) => anchor)).to.eql([
      { x: 0.25, y: 1 },
      { x: 0.25, y: 1 },
      undefined,
    ]);
    expect([...animate.clips.keys()]).to.eql(['walk', 'idle']);
    const cocos = await cut(
      plist({ a1: { textureRect: '{{0,0},{8,8}}', anchor: '{0.5,0}', aliases: ['a2'] } }),
    );
    expect([cocos.frames[1].anchor, cocos.clips.get('a').frames]).to.eql([{ x: 0.5, y: 1 }, [0, 1]]);
  });

  it('reads XML as people save and edit it', async () => {
    const text = sparrow(SUB_TEXTURES.replaceAll('walk', 'café &amp; tea'));
    const variants = [
      `\ufeff\r\n<!-- by -- me -->\r\n${text}`,
      text.replaceAll('&amp;', '&'),
      utf16(`\ufeff${text}`, true),
      Uint8Array.from(text.replace('UTF-8', 'ISO-8859-1'), (letter) => letter.charCodeAt(0)),
    ];
    for (const variant of variants) expect([...(await cut(variant)).clips.keys()]).to.eql(['café & tea']);
  });

  it('knows an atlas by its content, with any line ending', async () => {
    for (const ending of ['\r\n', '\r']) {
      const { clips } = await cut(SHEETS['old.atlas'].replaceAll('\n', ending));
      expect(clips.get('walk').frames).to.eql([1, 0]);
    }
  });

  it('says what is wrong with a file', async () => {
    const faults = [
      [sparrow('<!--\n-->\n<SubTexture x=1/>'), 'is not valid XML at line 5'],
      [sparrow('<SubTexture name="a" x="0" y="0"/>'), 'the frame "a" no valid place'],
      [sparrow(''), 'lists no frames'],
      [plist({}), 'lists no frames'],
      ['<font/>', 'it holds a <font>'],
      ['bplist00', 'binary plist'],
      ['art.png\nsize: 8, 8\n', 'cut off'],
      ['art.png\nsize: 8, 8\na\nbounds: 1, 2\n', 'damaged at line 3'],
    ];
    for (const [content, cause] of faults)
      await expectFailure(cut(content), 'bad-sheet', 'walk.sheet', cause);
  });

  it('warns of an animation that it cannot play, and plays the others', async () => {
    const frames = [jsonFrame(0, false), jsonFrame(16, true)];
    const animations = { walk: ['walk/0', 'walk/16'], lost: ['gone'] };
    const { url } = await publish({ 'art.json': { frames, animations }, 'art.png': page() });
    await expectWalk(url('art.json'));
    expect(takeReports().map(({ type, message }) => [type, message.includes('"lost"')])).to.eql([
      ['spine-warning', true],
    ]);
  });

  describe('and their images', () => {
    const named = { missing: undefined, unreadable: 'CCZ!', 'too small': paint(4, 4, []) };
    for (const [kind, content] of Object.entries(named)) {
      it(`takes the sheet's own name where the named one is ${kind}`, async () => {
        const files = {
          'hero.xml': sparrow(SUB_TEXTURES),
          'hero.png': page(),
          ...(content && { 'art.png': content }),
        };
        await expectWalk((await publish(files)).url('hero.xml'));
      });
    }

    it('takes pages that were converted, or are in lower case', async () => {
      const atlas = SHEETS['two-pages.txt'].replace('other.png', 'Other.PNG');
      const { url } = await publish({ 'hero.txt': atlas, 'art.webp': page(), 'other.png': page() });
      await expectWalk(url('hero.txt'));
    });

    it('takes `image` or `images` in place of the named one, which it does not fetch', async () => {
      const { url, requests } = await publish({ ...SHEETS, 'art.png': paint(40, 16, []), 'a1.png': page() });
      await expectWalk(url('sparrow.xml'), `image="${url('a1.png')}"`);
      await expectWalk(
        url('phaser.json'),
        `images='{"art.png": "${url('a1.png')}", "other.png": "${url('a1.png')}"}'`,
      );
      expect(await requests('art.png')).to.equal(0);
    });

    it('goes on playing when `image` changes', async () => {
      const blue = paint(40, 16, [['blue', 0, 0, 40, 16]]);
      const { url } = await publish({ ...SHEETS, 'art.png': page(), 'blue.png': blue });
      const stage = await stageOf(
        `<sprite-anim src="${url('sparrow.xml')}" clip="walk" fps="1"></sprite-anim>`,
      );
      const sprite = stage.firstElementChild;
      stage.advance(1.5);
      sprite.image = url('blue.png');
      await sprite.ready;
      expect([sprite.time, colorAt(await picture(stage), 102, 104)]).to.eql([1.5, 'blue']);
    });
  });
});
