import assert from 'node:assert/strict';
import { existsSync, readFileSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import sharp from 'sharp';
import * as core from 'spine-core-4.2';
import { optimize } from 'spine-stage/node';
import { MINORS, atlasText, mesh, rectangle, region, skeletonJson } from '../../art/spine/index.js';
import { CORPUS } from '../runner/corpus.js';
import { scratchFolder } from '../support/cli.js';
import { artIn, comparer, exactPng, unzipped } from '../support/shipping.js';

const SIDE = 48;
const NAMES = ['red', 'green', 'blue', 'spare'];
const shaded = (x, y) =>
  [0, 1, 2].map((channel) => (Math.floor(x / SIDE) % 3 === channel ? 255 - y : x % SIDE)).concat(255);

/** An export whose page has a shaded square for each of `NAMES`. */
async function exported(stem, description, { minor = '4.2', texelAt = shaded, pma } = {}) {
  const regions = NAMES.map((name, at) => ({ name, x: at * SIDE, y: 0, width: SIDE, height: SIDE }));
  const page = {
    name: `${stem.split('/').at(-1)}.png`,
    width: SIDE * NAMES.length,
    height: SIDE,
    pma,
    regions,
  };
  return {
    [`${stem}.json`]: JSON.stringify(skeletonJson(description, minor)),
    [`${stem}.atlas`]: atlasText([page], minor),
    [`${stem}.png`]: await exactPng(page.width, page.height, texelAt),
  };
}

const slide = (x) => ({ bones: { body: { translate: [[0, 0, 0], [1, x, 0]] } } }); // prettier-ignore
const RIG = {
  bones: { body: {} },
  slots: { body: region('red', SIDE) },
  skins: { cool: { body: region('blue', SIDE) }, leafy: { body: region('green', SIDE) } },
  animations: { idle: slide(10), run: slide(60) },
};

async function optimized(t, files, path, options) {
  const folder = scratchFolder(t);
  folder.write({ 'package.json': '{}', ...files });
  const results = await optimize(join(folder.path, path), { out: join(folder.path, 'out'), ...options });
  const [result] = results;
  assert.ok(result.files, result.findings[0]?.message);
  return { folder, result, results, zipped: options?.unpacked ? undefined : unzipped(result) };
}

const anim = (src, more = '') => `<spine-anim src="${src}" ${more}></spine-anim>`;
const regionsIn = (atlas) => new core.TextureAtlas(String(atlas)).regions.map(({ name }) => name).sort();
const assertAlike = (share, most = 0.015) => assert.ok(share <= most, `${share * 100}% differs`);

test('a zip draws in a browser as its export does, and its poster as the first frame', async (t) => {
  const { folder, result, zipped } = await optimized(t, artIn('hero/4.2', 'art/'), 'art/hero.json');
  assert.deepEqual(readdirSync(join(folder.path, 'out')).sort(), ['hero.poster.webp', 'hero.zip']);
  assert.deepEqual(Object.keys(zipped).sort(), ['hero.atlas', 'hero.avif', 'hero.json']);
  assert.ok(result.bytesAfter < result.bytesBefore / 2);
  const differing = await comparer(t, folder);
  const { animation } = result.attributes;
  assertAlike(
    await differing(anim('art/hero.json', 'animation="run"'), anim('out/hero.zip', 'animation="run"')),
  );
  const { width, height } = await sharp(join(folder.path, 'out/hero.poster.webp')).metadata();
  const first = anim('out/hero.zip', `animation="${animation}" width="${width}" height="${height}"`);
  assertAlike(await differing(first, '<img src="out/hero.poster.webp">', 0), 0.03);
  assert.deepEqual(differing.page.problems, []);
});

test('the same input gives the same bytes', async (t) => {
  const files = await exported('rig', RIG);
  const [a, b] = [await optimized(t, files, 'rig.json'), await optimized(t, files, 'rig.json')];
  assert.deepEqual(a.result.files, b.result.files);
});

for (const minor of MINORS) {
  test(`Spine ${minor} keeps only the animations, skins and regions that were asked for`, async (t) => {
    const files = await exported('rig', RIG, { minor });
    const { zipped, result } = await optimized(t, files, 'rig.json', {
      animations: ['run'],
      skins: ['cool'],
    });
    const { animations, skins } = JSON.parse(zipped['rig.json']);
    assert.deepEqual(Object.keys(animations), ['run']);
    assert.deepEqual(Array.isArray(skins) ? skins.map(({ name }) => name) : Object.keys(skins), [
      'default',
      'cool',
    ]);
    assert.deepEqual(regionsIn(zipped['rig.atlas']), ['blue', 'red']);
    assert.match(result.setting, /^AVIF at 60, repacked/);
    assert.deepEqual(result.attributes, { src: 'rig.zip', animation: 'run', skin: 'cool' });
  });
}

test('editor data goes, and the colour of a slot or an image stays', async (t) => {
  const files = await exported('rig', {
    ...RIG,
    slots: { body: mesh('red', rectangle(SIDE, SIDE), { edges: [0, 2], color: 'ff8080ff' }) },
  });
  const json = JSON.parse(files['rig.json']);
  Object.assign(json.skeleton, { images: 'C:/Users/me/images/' });
  Object.assign(json.bones[0], { color: 'ff0000ff', icon: 'star' });
  const { zipped } = await optimized(t, { ...files, 'rig.json': JSON.stringify(json) }, 'rig.json');
  assert.doesNotMatch(String(zipped['rig.json']), /Users|icon|edges|ff0000ff/);
  assert.match(String(zipped['rig.json']), /ff8080ff/);
});

test('a linked mesh outlives the skin of its parent', async (t) => {
  const files = await exported('rig', {
    ...RIG,
    skins: { leafy: { body: mesh('green', rectangle(30, 60)) } },
  });
  const json = JSON.parse(files['rig.json']);
  const linked = { type: 'linkedmesh', path: 'blue', skin: 'leafy', parent: 'body' };
  json.skins.push({ name: 'cool', attachments: { body: { body: linked } } });
  json.animations.run.attachments = { leafy: { body: { body: { deform: [{ vertices: [-20, -20] }] } } } };
  const { zipped, result } = await optimized(t, { ...files, 'rig.json': JSON.stringify(json) }, 'rig.json', {
    skins: ['cool'],
  });
  assert.deepEqual(
    JSON.parse(zipped['rig.json']).skins.map(({ name }) => name),
    ['default', 'cool'],
  );
  assert.deepEqual(regionsIn(zipped['rig.atlas']), ['blue', 'red']);
  assert.match(result.setting, /AVIF/);
});

test('a name that no skeleton has is refused with those that there are', async (t) => {
  await assert.rejects(
    optimized(t, await exported('rig', RIG), '.', { animations: ['rnu'] }),
    /no animation "rnu".*"idle", "run"/,
  );
});

describe('pages', () => {
  test('are scaled down for a height, and still draw alike at it', async (t) => {
    const { folder, result, zipped } = await optimized(t, artIn('hero/4.2'), 'hero.json', { height: 120 });
    assert.match(result.setting, /scaled to/);
    const area = async (image) =>
      sharp(image)
        .metadata()
        .then(({ width, height }) => width * height);
    assert.ok((await area(zipped['hero.avif'])) < (await area(join(folder.path, 'hero.png'))) / 2);
    const box = 'animation="run" width="120" height="120"';
    assertAlike(await (await comparer(t, folder))(anim('hero.json', box), anim('out/hero.zip', box)), 0.05);
  });

  test('take a safer setting where AVIF would show', async (t) => {
    let seed = 1;
    const random = () => (seed = (seed * 48271) % 2147483647) % 256;
    const texelAt = () => [random(), random(), random(), 255];
    const { result } = await optimized(t, await exported('rig', RIG, { texelAt }), 'rig.json');
    assert.doesNotMatch(result.setting, /AVIF at 60/);
    assert.ok(result.proof.passes && result.proof.differing <= 0.015);
  });

  test('of pixel art, and on request, keep every texel', async (t) => {
    const files = await exported('rig', {
      slots: Object.fromEntries(NAMES.map((name) => [name, region(name, SIDE)])),
    });
    const nearest = {
      ...files,
      'rig.atlas': files['rig.atlas'].replace('Linear, Linear', 'Nearest, Nearest'),
    };
    const texels = (image) => sharp(image).ensureAlpha().raw().toBuffer();
    for (const [input, options] of [
      [files, { lossless: true }],
      [nearest, { height: 10 }],
    ]) {
      const { zipped } = await optimized(t, input, 'rig.json', options);
      assert.deepEqual(await texels(zipped['rig.webp']), await texels(files['rig.png']));
    }
  });

  test('that are premultiplied keep their glow, and without one become AVIF', async (t) => {
    const glow = (x, y) => [200, 100 + y, 0, x % SIDE < 24 ? 0 : 255];
    const { folder, zipped } = await optimized(
      t,
      await exported('rig', RIG, { pma: true, texelAt: glow }),
      'rig.json',
    );
    assert.match(String(zipped['rig.atlas']), /^rig-pma\.webp\n[^]*pma: true/);
    const dark = 'background="#004" animation="idle"';
    assertAlike(await (await comparer(t, folder))(anim('rig.json', dark), anim('out/rig.zip', dark)), 0.005);

    const soft = (x, y) => [y * 4, y * 2, 0, y * 5];
    const plain = await optimized(t, await exported('rig', RIG, { pma: true, texelAt: soft }), 'rig.json');
    assert.doesNotMatch(String(plain.zipped['rig.atlas']), /pma/);
    assert.ok(plain.zipped['rig.avif']);
  });

  test('are packed from loose images, wherever those lie', async (t) => {
    const images = {};
    for (const [at, name] of NAMES.entries())
      images[`source/parts/${name}.png`] = await exactPng(SIDE, SIDE, (x, y) => shaded(x + at * SIDE, y));
    const { zipped } = await optimized(
      t,
      { ...images, 'export/rig.json': JSON.stringify(skeletonJson(RIG, '4.2')) },
      'export/rig.json',
    );
    assert.deepEqual(Object.keys(zipped).sort(), ['rig.atlas', 'rig.avif', 'rig.json']);
    assert.deepEqual(regionsIn(zipped['rig.atlas']), ['blue', 'green', 'red']);
  });

  test('and their atlas are found under any name, and another’s are not taken', async (t) => {
    const { 'rig.json': json, 'rig.atlas': atlas, 'rig.png': png } = await exported('rig', RIG);
    const files = {
      'a/rig.json': json,
      'b/c/final v2.atlas': atlas,
      'd/IMG_1.png': png,
      'a/photo.png': await exactPng(9, 9, shaded),
    };
    const { result, zipped } = await optimized(t, files, 'a/rig.json');
    assert.deepEqual(result.findings, []);
    assert.deepEqual(regionsIn(zipped['rig.atlas']), ['blue', 'green', 'red']);

    const { path, write } = scratchFolder(t);
    write({ 'a/rig.json': json, 'a/rig.atlas': atlas, ...(await exported('b/rig', RIG)) });
    const results = await optimize(path);
    assert.match(results.find(({ files }) => !files).findings[0].message, /rig\.png was not found/);
    assert.equal(results.filter(({ files }) => files).length, 1);
  });
});

test('unpacked files are read by Esoteric’s own runtime, and Spine 3 gets its own format', async (t) => {
  const { folder } = await optimized(t, await exported('rig', RIG), 'rig.json', { unpacked: true });
  const read = (name) => readFileSync(join(folder.path, 'out', name), 'utf8');
  const loader = new core.AtlasAttachmentLoader(new core.TextureAtlas(read('rig.atlas')));
  assert.equal(new core.SkeletonJson(loader).readSkeletonData(read('rig.json')).skins.length, 3);
  assert.ok(existsSync(join(folder.path, 'out/rig.avif')));

  const old = await optimized(t, await exported('rig', RIG, { minor: '3.8' }), 'rig.json', {
    unpacked: true,
  });
  assert.match(
    String(Buffer.from(old.result.files.get('rig.atlas'))),
    /^\nrig\.avif\nsize: .*\nformat: .*\nfilter: .*\nrepeat: none\n\w+\n {2}rotate: false\n {2}xy:/,
  );
});

test('it never writes over its input, by any path', async (t) => {
  const { path, write } = scratchFolder(t);
  const files = await exported('art/rig', RIG);
  write(files);
  symlinkSync(join(path, 'art'), join(path, 'link'));
  for (const out of ['art', 'link']) {
    const [result] = await optimize(join(path, 'art/rig.json'), { out: join(path, out), unpacked: true });
    assert.match(result.findings[0].message, /never written over/);
  }
  for (const [name, content] of Object.entries(files))
    assert.deepEqual(readFileSync(join(path, name)), Buffer.from(content));
  assert.equal(readdirSync(join(path, 'art')).length, 3);
});

test('namesakes keep their folders, a broken file stops no other, and a second run skips the first’s results', async (t) => {
  const { path, write } = scratchFolder(t);
  write({
    ...(await exported('a/rig', RIG)),
    ...(await exported('b/rig', RIG)),
    ...(await exported('b/solo', RIG)),
    'bad.json': '{"bones": [',
  });
  for (let run = 0; run < 2; run++) {
    const results = await optimize(path, { out: join(path, 'out') });
    assert.deepEqual(results.map(({ attributes, findings }) => attributes?.src ?? findings[0].code).sort(), [
      'a/rig.zip',
      'b/rig.zip',
      'bad-skeleton',
      'solo.zip',
    ]);
  }
});

for (const entry of ['manifest.json', 'root.json']) {
  test(`a layout from its ${entry} is one zip, with its fonts, settings and sounds`, async (t) => {
    const { folder, results, zipped } = await optimized(
      t,
      artIn('machine/4.2', 'machine/'),
      `machine/${entry}`,
      { height: 300 },
    );
    assert.deepEqual(
      results.map(({ tag, attributes }) => [tag, attributes.src]),
      [['spine-layout', 'machine.zip']],
    );
    for (const name of ['reel.json', 'lucky.fnt', 'texts.json', 'coin.png', 'sounds/spin.wav'])
      assert.ok(zipped[name], name);
    const layout = (src) => `<spine-layout src="${src}" height="300" width="500"></spine-layout>`;
    const differing = await comparer(t, folder);
    assertAlike(await differing(layout(`machine/${entry}`), layout('out/machine.zip')), 0.02);
    assert.deepEqual(
      differing.page.requests.filter((url) => url.includes('.invalid')),
      [],
    );
  });
}

test('a sheet keeps its own format, with the new name of its image', async (t) => {
  const frames = Object.fromEntries(
    NAMES.map((_, at) => [`walk_${at}.png`, { frame: { x: at * SIDE, y: 0, w: SIDE, h: SIDE } }]),
  );
  const files = {
    'gem.json': JSON.stringify({ frames, meta: { image: 'gem.png' } }),
    'gem.png': await exactPng(SIDE * 4, SIDE, shaded),
  };
  const { folder, result, zipped } = await optimized(t, files, '.');
  assert.deepEqual(JSON.parse(zipped['gem.json']), { frames, meta: { image: 'gem.avif' } });
  assert.deepEqual([result.tag, result.attributes], ['sprite-anim', { src: 'gem.zip', clip: 'walk' }]);
  const sprite = (src) => `<sprite-anim src="${src}" clip="walk"></sprite-anim>`;
  assertAlike(await (await comparer(t, folder))(sprite('gem.json'), sprite('out/gem.zip')));
});

test('a sheet whose image was renamed is given its name, and one in another encoding keeps its bytes', async (t) => {
  const png = await exactPng(SIDE, SIDE, shaded);
  const json = { frames: { a: { frame: { x: 0, y: 0, w: SIDE, h: SIDE } } }, meta: { image: 'old.png' } };
  const renamed = await optimized(t, { 'gem.json': JSON.stringify(json), 'gem.png': png }, 'gem.json');
  assert.equal(JSON.parse(renamed.zipped['gem.json']).meta.image, 'gem.avif');

  const xml = (image) =>
    Buffer.from(
      `<?xml version="1.0" encoding="ISO-8859-1"?><TextureAtlas imagePath="${image}"><SubTexture name="é" x="0" y="0" width="9" height="9"/></TextureAtlas>`,
      'latin1',
    );
  const { zipped } = await optimized(t, { 'gem.xml': xml('gem.png'), 'gem.png': png }, 'gem.xml');
  assert.deepEqual(zipped['gem.xml'], xml('gem.avif'));
});

describe('real exports', { skip: !existsSync(CORPUS) && 'no corpus' }, () => {
  test('the raptor’s zip is under 150 kB', async () => {
    const [{ bytesAfter }] = await optimize(join(CORPUS, 'spine/4.2/raptor/raptor-pro.json'));
    assert.ok(bytesAfter < 150_000, `${bytesAfter} bytes`);
  });

  for (const minor of ['3.8', '4.0', '4.1', '4.2', '4.3']) {
    test(`a .skel of ${minor} loses the animations and skins that were not asked for`, async () => {
      const folder = join(CORPUS, 'spine', minor);
      const [name, options] = existsSync(join(folder, 'mix-and-match/mix-and-match-pro.skel'))
        ? ['mix-and-match/mix-and-match-pro.skel', { animations: ['walk'], skins: ['full-skins/girl'] }]
        : ['spineboy/spineboy-pro.skel', { animations: ['run'] }];
      const [result] = await optimize(join(folder, name), { ...options, lossless: true });
      const [, skel] = Object.entries(unzipped(result)).find(([path]) => path.endsWith('.skel'));
      assert.match(result.setting, /^lossless/);
      assert.equal(result.proof.differing, 0);
      assert.ok(skel.length < readFileSync(join(folder, name)).length * 0.6);
    });
  }
});
