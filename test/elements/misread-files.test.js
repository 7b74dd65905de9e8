import { expect } from '@open-wc/testing';
import { describeCorpus } from '../support/corpus.js';
import { mount, mounted, picture, stageOf, takeReports } from '../support/elements.js';
import { STACKS } from '../support/engines.js';
import { esotericRenderer } from '../support/esoteric.js';
import { RIG, exportFiles, mesh, publish, rectangle, region, skeletonJson } from '../support/fixtures.js';
import { expectFailure } from '../support/loading.js';
import { referencePicture } from '../support/pictures.js';
import { colorAt, drawnBox, meanDifference, pixelAt } from '../support/pixels.js';
import { paint } from '../ports/scenes.js';

const DRAWERS = STACKS.flatMap((major) => [`pixi="${major}"`, `pixi="${major}" force-canvas`]);
const GREY = 0x66;

/** Of the pixels that either picture has on its grey, the share that differ by over 24 of 255. */
function wrongShare({ data: a }, { data: b }) {
  let [drawn, wrong] = [0, 0];
  for (let at = 0; at < a.length; at += 4) {
    const channels = [at, at + 1, at + 2];
    if (channels.some((channel) => a[channel] !== GREY || b[channel] !== GREY)) drawn++;
    if (channels.some((channel) => Math.abs(a[channel] - b[channel]) > 24)) wrong++;
  }
  return wrong / drawn;
}

/** A lone skeleton on grey, showing a square of so many `units` about its origin. */
async function pictureOf(src, units, pixels, attributes = '') {
  const anim = await mounted(
    `<spine-anim src="${src}" bounds="${-units / 2} ${-units / 2} ${units} ${units}" background="#666666"
      resolution="1" paused ${attributes} style="width: ${pixels}px; height: ${pixels}px"></spine-anim>`,
  );
  const shown = await picture(anim);
  anim.remove();
  return shown;
}

async function expectOnEveryRenderer(src, units, expected, attributes = '') {
  for (const drawer of DRAWERS) {
    const shown = await pictureOf(src, units, expected.width, `${drawer} ${attributes}`);
    expect(wrongShare(shown, expected), drawer).to.be.at.most(0.015);
  }
}

/** What Esoteric Software's spine-webgl draws of `a.json` in a folder. */
async function esotericPicture({ url }, units, atlas = 'a.atlas') {
  const draw = await esotericRenderer('4.2', { src: url('a.json'), atlas: url(atlas) });
  return draw('idle', 0, { x: -units / 2, y: -units / 2, size: units });
}

function skeletonOf(attachment, uvs) {
  const json = skeletonJson(
    {
      slots: { body: attachment },
      animations: {
        idle: {
          bones: {
            root: {
              rotate: [
                [0, 0],
                [1, 0],
              ],
            },
          },
        },
      },
    },
    '4.2',
  );
  if (uvs) Object.values(json.skins[0].attachments.body)[0].uvs = uvs;
  return json;
}

/** A square mesh of 96 units, over its image from `first` to `last` on both axes. */
const meshOver = (first, last) =>
  skeletonOf(mesh('art', rectangle(96, 96)), [first, last, last, last, last, first, first, first]);

const quarters = (width, height) =>
  paint(
    width,
    height,
    ['red', 'lime', 'blue', 'yellow'].map((color, at) => [
      color,
      ((at % 2) * width) / 2,
      ((at >> 1) * height) / 2,
      width / 2,
      height / 2,
    ]),
  );

describe("an atlas page's filter", () => {
  const files = (filter) => ({
    'a.json': skeletonOf(region('art', 96)),
    'a.atlas': `a.png\nsize:4,4\n${filter}art\nbounds:0,0,4,4\n`,
    'a.png': quarters(4, 4),
  });

  it('is Nearest with no line, as in spine-webgl', async () => {
    const folder = await publish(files(''));
    await expectOnEveryRenderer(folder.url('a.json'), 128, await esotericPicture(folder, 128));
  });

  it('may have any name', async () => {
    const show = async (names) =>
      pictureOf((await publish(files(`filter: ${names}\n`))).url('a.json'), 128, 128);
    const [smooth, sharp] = [await show('Linear,Linear'), await show('Nearest,Nearest')];
    expect(meanDifference(smooth, sharp)).to.be.above(1);
    for (const names of ['Bilinear,Bilinear', 'Trilinear', 'MipMapNearestNearest,LINEAR'])
      expect(meanDifference(await show(names), smooth), names).to.equal(0);
    expect(meanDifference(await show('Point,Point'), sharp)).to.equal(0);
  });

  it('counts in a libGDX sheet', async () => {
    for (const [filter, isSharp] of [
      ['', true],
      ['filter: Nearest,Nearest\n', true],
      ['filter: Linear,Linear\n', false],
    ]) {
      const { url } = await publish(files(filter));
      for (const drawer of DRAWERS) {
        const stage = await stageOf(`<sprite-anim src="${url('a.atlas')}" scale="40"></sprite-anim>`, drawer);
        expect(colorAt(await picture(stage), 97, 40) === 'red', `${filter} ${drawer}`).to.equal(isSharp);
        stage.remove();
      }
    }
  });
});

describe('a mesh that reaches past its image', () => {
  const files = (repeat, json, bounds = '0,0,12,12') => ({
    'a.json': json,
    'a.atlas': `a.png\nsize:12,12\nfilter:Linear,Linear\nrepeat:${repeat}\nart\nbounds:${bounds}\n`,
    'a.png': quarters(12, 12),
  });

  for (const [title, ...form] of [
    ['repeats its page', 'xy', meshOver(-1, 2)],
    ['repeats its page along x alone', 'x', meshOver(-1, 2)],
    ['repeats its page along y alone', 'y', meshOver(-1, 2)],
    ['draws out the edge of a page that does not repeat', 'none', meshOver(-1, 2)],
    ['shows the rest of the page around its region', 'none', meshOver(-1, 2), '2,2,4,4'],
    [
      'may be a region that is larger than a page that repeats',
      'xy',
      skeletonOf(region('art', 96)),
      '0,0,36,24',
    ],
  ]) {
    it(`${title}, as in spine-webgl`, async () => {
      const folder = await publish(files(...form));
      await expectOnEveryRenderer(folder.url('a.json'), 128, await esotericPicture(folder, 128));
    });
  }

  it('repeats when it is baked, and is smooth when drawn small', async () => {
    const folder = await publish(files('xy', meshOver(-1, 2)));
    const baked = await pictureOf(folder.url('a.json'), 128, 256, 'animation="idle" baked');
    expect(wrongShare(baked, await esotericPicture(folder, 128))).to.be.at.most(0.015);

    const { url } = await publish(files('xy', meshOver(0, 250)));
    for (const drawer of DRAWERS) {
      const { data } = await pictureOf(url('a.json'), 64, 64, drawer);
      const reds = data.filter((_, at) => at % 4 === 0);
      expect(Math.max(...reds) - Math.min(...reds), drawer).to.be.below(8);
    }
  });
});

describe('a mesh that reaches past a stripped region', () => {
  for (const [title, neighbour] of [
    ['beside it', '32,0,32,32'],
    ['packed into its rectangle', '30,0,34,32'],
  ]) {
    it(`is clear there at any size, with a neighbour ${title}`, async () => {
      const { url } = await publish({
        'a.json': meshOver(0, 1),
        'a.atlas': `a.png\nsize:64,32\nfilter:Linear,Linear\nart\nbounds:0,0,32,32\noffsets:32,32,96,96\nother\nbounds:${neighbour}\n`,
        'a.png': paint(64, 32, [
          ['red', 0, 0, 33, 32],
          ['lime', 33, 0, 31, 32],
        ]),
      });
      for (const drawer of DRAWERS) {
        for (const [scale, own] of [[2], [0.25], [0.5, 'animation="idle" baked']]) {
          const stage = await stageOf(
            `<spine-anim src="${url('a.json')}" scale="${scale}" ${own ?? ''}></spine-anim>`,
            drawer,
          );
          const pixels = await picture(stage);
          const [corner, side] = [100 - 16 * scale, 32 * scale];
          expect(drawnBox(pixels), `${drawer} at ${scale}`).to.eql({
            x: corner,
            y: corner,
            width: side,
            height: side,
            count: side ** 2,
          });
          expect(colorAt(pixels, 100, 100)).to.equal('red');
          stage.remove();
        }
      }
    });
  }
});

describe('a region that packing turned', () => {
  /** `quarters(16, 8)`, turned anticlockwise about the middle of its page. */
  function turnedFiles(degrees, json) {
    const page = paint(32, 32, []);
    const pen = page.getContext('2d');
    pen.setTransform(new DOMMatrix().translate(16, 16).rotate(-degrees));
    pen.drawImage(quarters(16, 8), -8, -4);
    const corner = degrees % 180 ? '12,8' : '8,12';
    const atlas = `a.png\nsize:32,32\nart\nbounds:${corner},16,8\noffsets:2,6,24,16\nrotate:${degrees}\n`;
    return { 'a.json': json, 'a.atlas': atlas, 'a.png': page };
  }

  // spine-webgl turns a mesh's region by any of these, and a region attachment's by 90 degrees only.
  for (const [kind, json] of [
    ['mesh', meshOver(0, 1)],
    ['region attachment', skeletonOf(region('art', 96))],
  ]) {
    it(`shows on a ${kind} as spine-webgl shows an upright one`, async () => {
      const upright = await esotericPicture(await publish(turnedFiles(0, json)), 128);
      for (const degrees of [90, 180, 270]) {
        const { url } = await publish(turnedFiles(degrees, json));
        for (const drawer of ['', 'force-canvas', 'pixi="8"'])
          expect(
            wrongShare(await pictureOf(url('a.json'), 128, 256, drawer), upright),
            `${degrees} ${drawer}`,
          ).to.equal(0);
      }
    });
  }
});

describe('an image of another size than is stated', () => {
  const COLORS = ['red', 'lime', 'blue'];
  /** Three squares in a row, of 24 pixels in cells of 32 before any scaling. */
  const imageOf = (width, height, scaleX = 1, scaleY = scaleX, background = []) =>
    paint(width, height, [
      ...background,
      ...COLORS.map((color, at) => [color, (at * 32 + 4) * scaleX, 4 * scaleY, 24 * scaleX, 24 * scaleY]),
    ]);
  const onBlack = [['black', 0, 0, 999, 999]];
  const cells = (write) => COLORS.map((_, at) => write(`walk${at}`, at * 32)).join('');
  const atlasOf = (width, height, page = 'a.png') =>
    `${page}\nsize:${width},${height}\nfilter:Linear,Linear\n${cells((name, x) => `${name}\nbounds:${x},0,32,32\n`)}`;
  const slots = Object.fromEntries(
    COLORS.map((_, at) => [`s${at}`, region(`walk${at}`, 32, 32, { x: at * 32 - 32 })]),
  );
  const SKELETON = skeletonJson({ slots }, '4.2');

  const SHEETS = {
    'a.atlas': atlasOf,
    'sheet.json': (w, h) => ({
      frames: COLORS.map((_, at) => ({ frame: { x: at * 32, y: 0, w: 32, h: 32 } })),
      meta: { image: 'a.png', size: { w, h } },
    }),
    'a.xml': (width, height) =>
      `<TextureAtlas imagePath="a.png" width="${width}" height="${height}">${cells((name, x) => `<SubTexture name="${name}" x="${x}" y="0" width="32" height="32"/>`)}</TextureAtlas>`,
    'a.plist': (width, height) =>
      `<plist><dict><key>frames</key><dict>${cells((name, x) => `<key>${name}</key><dict><key>frame</key><string>{{${x},0},{32,32}}</string></dict>`)}</dict><key>metadata</key><dict><key>size</key><string>{${width},${height}}</string></dict></dict></plist>`,
  };
  const publishAll = (stated, image) =>
    publish({
      'a.json': SKELETON,
      'a.png': image,
      ...Object.fromEntries(Object.entries(SHEETS).map(([name, write]) => [name, write(...stated)])),
    });

  /** The middle of each square, and near two of its corners. */
  async function expectSquares(markup, title) {
    const pixels = await picture(await stageOf(markup));
    const colors = [-8, 0, 8].flatMap((shift) =>
      [68, 100, 132].map((x) => colorAt(pixels, x + shift, 100 + shift)),
    );
    expect(colors, title).to.eql(Array(3).fill(['red', 'green', 'blue']).flat());
    expect(colorAt(pixels, 84, 100), title).to.be.oneOf(['clear', 'black']);
  }
  const skeletonIn = ({ url }, attributes = '') =>
    `<spine-anim src="${url('a.json')}" ${attributes}></spine-anim>`;

  for (const [title, stated, image] of [
    ['cropped to the same shape', [192, 64], imageOf(96, 32)],
    ['cropped to the same shape, with room to spare', [256, 256], imageOf(128, 128)],
    ['cropped, and opaque', [256, 256], imageOf(128, 128, 1, 1, onBlack)],
    ['cropped to another shape', [128, 128], imageOf(96, 32)],
    ['padded to the same shape', [96, 32], imageOf(192, 64)],
    ['padded to powers of two', [96, 32], imageOf(128, 128)],
    ['stated too small for the frames', [48, 16], imageOf(96, 32)],
    ['halved', [96, 32], imageOf(48, 16, 0.5)],
    ['halved, though the frames fit it as it is', [256, 256], imageOf(128, 128, 0.5)],
    ['halved, and opaque', [256, 256], imageOf(128, 128, 0.5, 0.5, onBlack)],
    ['doubled', [96, 32], imageOf(192, 64, 2)],
  ]) {
    it(`is read rightly if it was ${title}`, async () => {
      const folder = await publishAll(stated, image);
      await expectSquares(skeletonIn(folder), 'a skeleton');
      for (const name of Object.keys(SHEETS)) {
        const sprites = COLORS.map(
          (_, at) =>
            `<sprite-anim src="${folder.url(name)}" frame="${at}" x="${at * 32 - 32}"></sprite-anim>`,
        );
        await expectSquares(sprites.join(''), name);
      }
    });
  }

  it('may be an atlas page that was stretched, as Unity does', async () => {
    await expectSquares(skeletonIn(await publishAll([96, 33], imageOf(128, 32, 4 / 3, 32 / 33))));
    await expectSquares(skeletonIn(await publishAll([128, 32], imageOf(256, 32, 2, 1))));
  });

  it('may be a page that is fetched only once the skeleton has been read', async () => {
    const atlas = `${atlasOf(256, 256)}\nb.png\nsize:8,8\nspare\nbounds:0,0,8,8\n`;
    const folder = await publish({
      'a.json': SKELETON,
      'a.atlas': atlas,
      'a.png': imageOf(128, 128),
      'b.png': imageOf(8, 8),
    });
    await expectSquares(skeletonIn(folder));
    expect(await folder.requests('b.png')).to.equal(0);
  });

  for (const [stated, image] of [
    [[96, 32], imageOf(64, 32)],
    [[96, 64], imageOf(48, 32)],
  ]) {
    it(`is an error with both sizes where nothing fits ${image.width} x ${image.height}`, async () => {
      const folder = await publishAll(stated, image);
      const sizes = [stated.join(' x '), `${image.width} x ${image.height}`];
      await expectFailure(mount(skeletonIn(folder)).ready, 'bad-atlas', 'a.atlas', ...sizes);
      for (const name of Object.keys(SHEETS))
        await expectFailure(
          mount(`<sprite-anim src="${folder.url(name)}"></sprite-anim>`).ready,
          'bad-sheet',
          name,
          ...sizes,
        );
      expect(takeReports()).to.have.length(5);
    });
  }

  it('has a stale x.atlas give way to an x.atlas.txt that agrees with it, unless that atlas was named', async () => {
    const stale = atlasOf(192, 64)
      .replace('walk0', 'swap')
      .replace('walk2', 'walk0')
      .replace('swap', 'walk2');
    const folder = await publish({
      'a.json': SKELETON,
      'a.atlas': stale,
      'a.atlas.txt': atlasOf(96, 32),
      'a.png': imageOf(96, 32),
    });
    await expectSquares(skeletonIn(folder));
    const named = await picture(await stageOf(skeletonIn(folder, `atlas="${folder.url('a.atlas')}"`)));
    expect(colorAt(named, 68, 100)).to.equal('blue');
  });
});

describe("another tool's file", () => {
  const DEFOLD_ATLAS =
    'images {\n  image: "/art/head.png"\n  sprite_trim_mode: SPRITE_TRIM_MODE_OFF\n}\nmargin: 0\n';
  const FILES = {
    'hero_ske.json': [{ version: '5.5', armature: [{ name: 'hero', bone: [] }] }, 'DragonBones'],
    'hero_ske.dbbin': [new Uint8Array([68, 66, 68, 84, 0, 0, 0, 2, 200, 255]), 'DragonBones'],
    'hero_tex.json': [{ imagePath: 'hero_tex.png', SubTexture: [{ name: 'a', x: 0, y: 0 }] }, 'DragonBones'],
    'hero.ExportJson': [{ armature_data: [], animation_data: [] }, 'Cocos Studio'],
    'hero.csd': ['<GameFile><Content/></GameFile>', 'Cocos Studio'],
    'hero.csb': [new Uint8Array([20, 0, 0, 0, 0, 0, 14, 0, 200]), 'Cocos Studio'],
    'hero.atlas': [DEFOLD_ATLAS, 'Defold'],
    'hero.spinescene': ['spine_json: "/hero.spinejson"\natlas: "/hero.atlas"\n', 'Defold'],
  };

  for (const [tag, code] of [
    ['spine-anim', /^bad-skeleton$/],
    ['sprite-anim', /^bad-(sheet|image)$/],
  ]) {
    it(`is named for what it is in <${tag}>`, async () => {
      for (const [name, [content, tool]] of Object.entries(FILES)) {
        const { url } = await publish({ [name]: content });
        const error = await mount(`<${tag} src="${url(name)}"></${tag}>`).ready.catch((reason) => reason);
        expect(error.code).to.match(code);
        expect(error.message).to.include(`${name} is a ${tool}`);
        expect(takeReports()).to.have.length(1);
      }
    });
  }

  it('is named for what it is beside a Spine skeleton', async () => {
    const { url } = await publish({ ...exportFiles({ hero: RIG }), 'hero.atlas': DEFOLD_ATLAS });
    await expectFailure(
      mount(`<spine-anim src="${url('hero.json')}"></spine-anim>`).ready,
      'bad-atlas',
      'hero.atlas is a Defold atlas',
    );
    takeReports();
  });
});

describe('a skeleton with a part of the wrong kind', () => {
  for (const minor of ['3.6', '3.8', '4.2']) {
    it(`is never explained by the text of a TypeError, in ${minor}`, async () => {
      const files = exportFiles({ rig: RIG }, minor === '3.6' ? '3.7' : minor);
      const json = { ...files['rig.json'], skeleton: { spine: `${minor}.10` } };
      const edits = [
        { bones: [null] },
        { slots: [null] },
        { skins: [null] },
        { skins: { default: { body: { a: null } } } },
        { ik: [{}] },
        { animations: { a: null } },
        { animations: { a: { bones: { body: { rotate: [null] } } } } },
      ];
      const messages = [];
      for (const edit of edits) {
        const { url } = await publish({ ...files, 'rig.json': { ...json, ...edit } });
        await mount(`<spine-anim src="${url('rig.json')}"></spine-anim>`).ready.catch(() => undefined);
        messages.push(...takeReports().map(({ message }) => message));
      }
      expect(messages.length).to.be.above(2);
      for (const message of messages)
        expect(message)
          .to.include('rig.json')
          .and.not.match(/Cannot |undefined|null|is not (a function|iterable)/);
    });
  }
});

describe('a snapshot of a type that the browser cannot write', () => {
  it('is a PNG, with a warning', async () => {
    const stage = await stageOf('');
    expect((await stage.snapshot('image/tiff')).type).to.equal('image/png');
    expect(takeReports().map(({ code, message }) => [code, message.includes('image/tiff')])).to.eql([
      ['engine', true],
    ]);
  });
});

describeCorpus('the shared cases of misread files', () => {
  for (const [name, units] of [
    ['atlas-no-filter-line', 8],
    ['atlas-repeat', 128],
    ['atlas-size-misstated-3.8', 128],
    ['mesh-past-stripped-region', 160],
  ]) {
    it(`${name} looks like its reference on every renderer`, async () => {
      const expected = await referencePicture({ picture: `../cases/misread/${name}/reference.png` });
      await expectOnEveryRenderer(`/cases/misread/${name}/hero.json`, units, expected);
    });
  }

  it("Aseprite's sheets play rightly on every renderer", async () => {
    for (const drawer of DRAWERS) {
      const show = async (path, attributes) =>
        picture(
          await stageOf(
            `<sprite-anim src="/cases/misread/aseprite-${path}" ${attributes}></sprite-anim>`,
            drawer,
          ),
        );
      for (const file of ['walk', 'twin']) {
        const [red, , blue] = pixelAt(
          await show(`several-files/${file}.json`, 'clip="slime_walk"'),
          100,
          100,
        );
        expect(blue, `${file} ${drawer}`).to.be.above(red + 100);
      }
      const second = drawnBox(await show('inner-padding/walk.json', 'frame="1"'));
      expect(second, drawer).to.eql({ x: 92, y: 92, width: 16, height: 16, count: 256 });
    }
  });

  it('a .skel beside an unrelated atlas is not found, and the message names `atlas`', async () => {
    const anim = mount(
      '<spine-anim src="/cases/messages/skel-with-unrelated-atlas/hero_glow.skel.bytes"></spine-anim>',
    );
    await expectFailure(anim.ready, 'not-found', 'hero_glow.skel.bytes', '"atlas"');
    takeReports();
  });

  it('a page in a far folder is not found, and the message names `images`', async () => {
    const anim = mount(
      '<spine-anim src="/cases/messages/page-in-a-far-folder/game/texts/hero.json"></spine-anim>',
    );
    await expectFailure(anim.ready, 'not-found', 'hero.png', '"images"');
    takeReports();
  });
});
