import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { SpriteAnimation } from '../../src/sprite/sprite-animation.ts';
import { loadSheet } from '../../src/sprite/load-sheet.ts';
import { publish } from '../support/publish.js';
import { SEED, colorGrid, errorOf, framesOver, packedCell, packedSheet, plainSheet } from './sheets.js';

const cells = (count, more) => Array.from({ length: count }, (_, index) => packedCell(index, more));
const named = (...names) => Object.fromEntries(names.map((name, index) => [name, packedCell(index)]));
const clipsOf = (sheet) =>
  Object.fromEntries([...sheet.cut().clips].map(([name, { frames }]) => [name, frames]));

describe('a grid', () => {
  const corners = (grid) =>
    plainSheet(70, 40)
      .cut(grid)
      .frames.map(({ area }) => `${area.x},${area.y}`);

  it('is one frame by default, and otherwise counts whole cells along each row', () => {
    expect(plainSheet(70, 40).cut().frames[0].area).to.eql({ x: 0, y: 0, width: 70, height: 40 });
    expect(corners({ size: [32, 20] })).to.eql(['0,0', '32,0', '0,20', '32,20']);
  });

  it('takes cols, origin and spacing', () => {
    expect(corners({ cols: 2 })).to.eql(['0,0', '35,0']);
    expect(corners({ size: [10, 15], cols: 2, origin: [5, 10] })).to.eql(['5,10', '15,10', '5,25', '15,25']);
    expect(corners({ size: [34, 40], spacing: [2, 2] })).to.eql(['0,0', '36,0']);
  });

  it('says what does not fit', () => {
    expect(() => corners({ size: [80, 8] })).to.throw(
      /hero\.png is 70 x 40.*80 x 8 is larger than the image/,
    );
    expect(() => corners({ size: [8, 8], cols: 9 })).to.throw('only 8 columns');
    expect(() => corners({ origin: [70, 0] })).to.throw('outside it');
    expect(() => corners({ size: [0, 8] })).to.throw('whole pixels');
    expect(errorOf(() => plainSheet(4096, 4096).cut({ size: [1, 1] })).code).to.equal('limit');
  });
});

describe('a packed sheet', () => {
  it('reads a hash, an array and a list of textures alike', () => {
    const list = ['a', 'b'].map((filename, index) => packedCell(index, { filename }));
    const { frames } = packedSheet({ frames: named('a', 'b') }).cut();
    expect(frames.map(({ name, area }) => [name, area.x])).to.eql([
      ['a', 0],
      ['b', 8],
    ]);
    expect(packedSheet({ frames: list }).cut().frames).to.eql(frames);
    expect(packedSheet({ textures: [{ frames: list }] }).cut().frames).to.eql(frames);
  });

  it('sizes an @2x frame, and one on a halved image, in units', () => {
    const json = { frames: cells(2), meta: { size: { w: 32, h: 16 } } };
    expect(packedSheet(json, undefined, 'hero@2x.json').cut().frames[1]).to.include({ width: 4, height: 4 });
    const halved = packedSheet(json, { width: 16, height: 8 }).cut().frames[1];
    expect(halved).to.deep.include({ width: 8, area: { x: 4, y: 0, width: 4, height: 4 } });
  });

  it('makes clips of its animations, or else of its numbered frames', () => {
    const frames = named('run10.png', 'run2.png', 'coin.png', 'run1.png');
    expect(clipsOf(packedSheet({ frames, animations: { spin: ['coin.png', 'run2.png'] } }))).to.eql({
      spin: [2, 1],
    });
    expect(clipsOf(packedSheet({ frames }))).to.eql({ run: [3, 1, 0] });
  });

  it('reads numbers wherever people put them', () => {
    const clips = (...names) =>
      clipsOf(packedSheet({ frames: names.map((filename) => packedCell(0, { filename })) }));
    expect(clips('Run (2).png', 'Run (1).png', 'a.b_1', 'a.b_0')).to.eql({ Run: [1, 0], 'a.b': [3, 2] });
    expect(clips('go1_left', 'go2_left', '1_up@2x.png', '2_up@2x.png')).to.eql({
      go_left: [0, 1],
      up: [2, 3],
    });
    expect(clips('hit10000', 'hit10001', 'hit20000', 'hit20001')).to.eql({ hit1: [0, 1], hit2: [2, 3] });
    expect(clips('shot19999', 'shot20000')).to.eql({ shot: [0, 1] });
    expect(clips('0002.png', '0001.png')).to.eql({ hero: [1, 0] });
  });

  it('draws a sheet that was packed smaller or larger at the size of its art', () => {
    const widthAt = (scale, name) =>
      packedSheet({ frames: cells(1), meta: { scale } }, undefined, name).cut().frames[0].width;
    expect([widthAt('0.5'), widthAt(2), widthAt('0.5', 'hero@1x.json')]).to.eql([16, 4, 8]);
  });

  it('ignores the trim of an untrimmed frame, and crops one that passes the edge by a pixel', () => {
    const stray = { trimmed: false, spriteSourceSize: { x: 8, y: 0 }, sourceSize: { w: 32, h: 16 } };
    const frames = [packedCell(1, stray), { frame: { x: 25, y: 0, w: 8, h: 8 } }];
    const [plain, cropped] = packedSheet({ frames }).cut().frames;
    expect(plain).to.include({ width: 8, untrimmed: undefined });
    expect([cropped.width, cropped.area.width, cropped.untrimmed.width]).to.eql([8, 7, 8]);
  });

  it('counts tags in the whole document when Aseprite exported a part', () => {
    const tags = { idle: [0, 1], walk: [4, 6], jump: [7, 9] };
    const clips = (numbers, listed, name) => {
      const frames = named(...numbers.map((number) => `hero ${number}.aseprite`));
      const frameTags = listed.map((name) => ({ name, from: tags[name][0], to: tags[name][1] }));
      return clipsOf(packedSheet({ frames, meta: { frameTags } }, undefined, name));
    };
    const all = Object.keys(tags);
    expect(clips([0, 1, 2], ['walk'])).to.eql({ walk: [0, 1, 2] });
    expect(clips([7, 8, 9], all)).to.eql({ jump: [0, 1, 2] });
    expect(clips([0, 1, 2], all, 'hero-walk.json')).to.eql({ walk: [0, 1, 2] });
    expect(clips([0, 1], all)).to.eql({ idle: [0, 1] });
    expect(clips([0, 1, 2, 3, 4], ['idle', 'walk'])).to.eql({ idle: [0, 1], walk: [2, 3, 4] });
    expect(clips([0, 1, 4, 6], ['idle', 'walk'])).to.eql({ idle: [0, 1], walk: [2, 3] });
  });

  it('lets clips name its frames, and override its animations', () => {
    const sheet = packedSheet({ frames: named('a', 'b'), animations: { spin: ['b', 'a'] } });
    const anim = new SpriteAnimation({ clips: { spin: { fps: 1 }, own: ['b'] } }, sheet);
    expect(anim.play('spin')).to.include({ duration: 2, frame: 1 });
    expect(anim.play('own').frame).to.equal(1);
  });

  it('counts Aseprite tags from 0 in each source file of a sheet', () => {
    const frames = named(
      ...['hero 0', 'hero 1', 'hero 2', 'slime 0', 'slime 1'].map((name) => `${name}.aseprite`),
    );
    const clips = (...tags) => {
      const frameTags = tags.map(([name, from, to]) => ({ name, from, to }));
      return clipsOf(packedSheet({ frames, meta: { frameTags } }));
    };
    expect(clips(['idle', 0, 0], ['run', 1, 2], ['hop', 0, 1])).to.eql({
      idle: [0],
      run: [1, 2],
      hop: [3, 4],
    });
    expect(clips(['slime_hop', 0, 1])).to.eql({ slime_hop: [3, 4] });
    expect(clips(['go', 0, 2], ['go', 0, 1])).to.eql({ go: [0, 1, 2], hero_go: [0, 1, 2], slime_go: [3, 4] });
    expect(clips(['run', 0, 2], ['hop', 3, 4])).to.eql({ run: [0, 1, 2], hop: [3, 4] });
  });

  it("leaves out Aseprite's inner padding", () => {
    const frame = {
      frame: { x: 10, y: 0, w: 12, h: 10 },
      spriteSourceSize: { x: 3, y: 5, w: 8, h: 6 },
      sourceSize: { w: 16, h: 16 },
      duration: 100,
    };
    const [{ area, untrimmed }] = packedSheet({ frames: [frame] }).cut().frames;
    expect(area).to.eql({ x: 12, y: 2, width: 8, height: 6 });
    expect(untrimmed).to.eql({ x: 3, y: 5, width: 16, height: 16 });
  });

  it('plays Aseprite tags in each direction, and ends after a repeat', () => {
    const tag = (name, direction, repeat) => ({ name, from: 1, to: 3, direction, repeat });
    const frameTags = [
      tag('a', 'forward'),
      tag('b', 'reverse'),
      tag('c', 'pingpong'),
      tag('d', 'pingpong_reverse'),
      tag('e', 'pingpong', '2'),
    ];
    const sheet = packedSheet({ frames: cells(4), meta: { frameTags } });
    expect(clipsOf(sheet)).to.eql({
      a: [1, 2, 3],
      b: [3, 2, 1],
      c: [1, 2, 3, 2],
      d: [3, 2, 1, 2],
      e: [1, 2, 3, 2, 1],
    });
    expect(new SpriteAnimation({}, sheet).play('e').looping).to.equal(false);
  });

  it('counts a tag by frame numbers when a tool has sorted the keys', () => {
    const frames = named('hero 10.ase', 'hero 8.ase', 'hero 9.ase');
    const sorted = packedSheet({ frames, meta: { frameTags: [] } }).cut();
    expect(sorted.frames.map(({ area }) => area.x)).to.eql([8, 16, 0]);
  });

  it("keeps each frame's own duration, unless given an fps", () => {
    const frames = [300, 100].map((duration, index) => packedCell(index, { duration }));
    const sheet = packedSheet({ frames, meta: { frameTags: [{ name: 'blink', from: 0, to: 1 }] } });
    expect(framesOver(new SpriteAnimation({}, sheet).play('blink'), 5, 0.1)).to.eql([0, 0, 0, 1, 0]);
    expect(framesOver(new SpriteAnimation({ fps: 10 }, sheet).play('blink'), 3, 0.1)).to.eql([0, 1, 0]);
  });

  it('says what is wrong with it', () => {
    expect(() => packedSheet({ frames: cells(9) })).to.throw('the frame "8" outside its image of 32 x 16');
    expect(() => packedSheet({ frames: { a: {} } })).to.throw('gives the frame "a" no "frame"');
    expect(() => packedSheet({ frames: cells(1), animations: { go: ['x'] } })).to.throw('no frame "x"');
    expect(() => packedSheet({ bones: [] })).to.throw('is a Spine skeleton');
    const tagged = (tag) =>
      packedSheet({ frames: cells(2), meta: { frameTags: [{ name: 't', from: 0, ...tag }] } });
    expect(() => tagged({ to: 2 })).to.throw('runs from 0 to 2');
    expect(errorOf(() => tagged({ to: 1, repeat: 1e12 })).code).to.equal('limit');
  });

  it('plays or gives its own error, whatever stands in place of a value', () => {
    const trim = { spriteSourceSize: { x: 1, y: 1 }, sourceSize: { w: 9, h: 9 }, pivot: { x: 0, y: 1 } };
    const valid = {
      frames: { a: packedCell(0, { duration: 50, rotated: true, ...trim }), b: packedCell(1) },
      animations: { go: ['a', 'b'] },
      meta: {
        image: 'hero.png',
        scale: '1',
        size: { w: 32, h: 16 },
        frameTags: [{ name: 't', from: 0, to: 1, direction: 'pingpong', repeat: '2' }],
      },
    };
    const pathsIn = (value) =>
      Object.entries(value).flatMap(([key, inner]) => [
        [key],
        ...(typeof inner === 'object' ? pathsIn(inner).map((path) => [key, ...path]) : []),
      ]);
    const junk = fc.oneof(
      fc.jsonValue({ maxDepth: 1 }),
      fc.constantFrom(undefined, -1, 0, 0.1, 1e-320, 1e308, '7'),
    );
    const edits = fc.array(fc.tuple(fc.constantFrom(...pathsIn(valid)), junk), {
      minLength: 1,
      maxLength: 3,
    });
    fc.assert(
      fc.property(edits, (edits) => {
        const json = structuredClone(valid);
        for (const [path, value] of edits) {
          const holder = path.slice(0, -1).reduce((at, key) => at?.[key], json);
          Reflect.set(Object(holder), path.at(-1), structuredClone(value));
        }
        try {
          const anim = new SpriteAnimation({}, packedSheet(json));
          for (const name of anim.clipNames) anim.play(name).advance(1);
          const { width, height, area } = anim.frames.frames[anim.frame];
          return [width, height, area.width, area.height].every((side) => side >= 0 && side < Infinity);
        } catch (error) {
          return ['bad-sheet', 'limit'].includes(error.code) && error.message.includes('hero.json');
        }
      }),
      { ...SEED, numRuns: 3000 },
    );
  });
});

describe('loading a sheet', () => {
  const json = (image, more) => ({ frames: named('a', 'b'), meta: { image, ...more } });

  async function namesIn(url) {
    const { value, release } = await loadSheet(url);
    release();
    return value.cut().frames.map(({ name, page }) => name + page);
  }

  it('fetches an image once for all who hold it, whatever its name', async () => {
    const folder = await publish({ 'hero.json': colorGrid() });
    const leases = await Promise.all([1, 2].map(() => loadSheet(folder.url('hero.json'))));
    expect(leases[0].value).to.equal(leases[1].value);
    expect(leases[0].value.cut({ size: [8, 8] }).frames).to.have.length(8);
    expect(await folder.requests('hero.json')).to.equal(1);
    for (const lease of leases) lease.release();
  });

  it('finds the image however the file writes it', async () => {
    const images = [
      'art #1 100%.png',
      '.\\art #1 100%.png',
      'C:\\Users\\me\\art #1 100%.png',
      'out/art #1 100%.png',
    ];
    const folder = await publish({
      'art #1 100%.png': colorGrid(),
      'bare.png': colorGrid(),
      'bare.json': json(),
    });
    for (const image of images) {
      await folder.put({ 'sheet.txt': `\ufeff${JSON.stringify(json(image))}\r\n` });
      expect(await namesIn(folder.url('sheet.txt')), image).to.eql(['a0', 'b0']);
    }
    expect(await namesIn(folder.url('bare.json'))).to.eql(['a0', 'b0']);
  });

  it('joins a multipack, from whichever file', async () => {
    const folder = await publish({
      'p.png': colorGrid(),
      '0.json': { ...json('p.png', { related_multi_packs: ['1.json'] }), animations: { all: ['a', 'c'] } },
      '1.json': { frames: named('c'), meta: { image: 'p.png', related_multi_packs: ['0.json'] } },
    });
    expect(await namesIn(folder.url('0.json'))).to.eql(['a0', 'b0', 'c1']);
    expect(await namesIn(folder.url('1.json'))).to.eql(['c0', 'a1', 'b1']);
  });

  it('names the file and the cause when it fails', async () => {
    const folder = await publish({
      'cut.json': '{"frames": {',
      'lost.json': json('gone.png'),
      'text.png': 'hello',
    });
    const failure = (name) => loadSheet(folder.url(name)).catch(({ code, message }) => `${code}: ${message}`);
    expect(await failure('cut.json')).to.match(/^bad-sheet: cut\.json is not valid JSON at line 1/);
    expect(await failure('lost.json')).to.match(/^not-found: .*gone\.png.*part of lost\.json/);
    expect(await failure('text.png')).to.match(/^bad-image: text\.png/);
  });
});
