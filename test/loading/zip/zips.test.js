import { expect } from '@open-wc/testing';
import { zipSync } from 'fflate/browser';
import { mount, mounted, picture, record, stageOf, takeReports } from '../../support/elements.js';
import { RIG, exportFiles, paletteCanvas, publish, region } from '../../support/fixtures.js';
import { blobOf, expectFailure, manifestOf } from '../../support/loading.js';
import { colorAt } from '../../support/pixels.js';

const square = (color) => ({ slots: { body: region(color, 40) } });
const centre = async (element) => colorAt(await picture(element), 150, 150);

async function bytesOf(content) {
  if (content instanceof HTMLCanvasElement)
    return new Uint8Array(await (await blobOf(content)).arrayBuffer());
  return content instanceof Uint8Array
    ? content
    : new TextEncoder().encode(typeof content === 'string' ? content : JSON.stringify(content));
}

async function zipOf(files) {
  const entries = Object.entries(files).map(async ([name, content]) => [name, await bytesOf(content)]);
  return zipSync(Object.fromEntries(await Promise.all(entries)));
}

const zipUrl = async (files, name = 'art.zip') => (await publish({ [name]: await zipOf(files) })).url(name);
const shown = async (src, tag = 'spine-anim', more = '') =>
  centre(await mounted(`<${tag} src="${src}" ${more}></${tag}>`));

async function expectError(src, code, ...parts) {
  const error = await expectFailure(mount(`<spine-anim src="${src}"></spine-anim>`).ready, code, ...parts);
  expect(takeReports()).to.have.length(1);
  return error;
}

/** Changes a field of each entry in a zip's directory, and in the header before its data. */
function withEachHeader(zip, change) {
  const view = new DataView(zip.buffer);
  for (let at = 0; at + 4 < zip.length; at++) {
    const signature = view.getUint32(at, true);
    if (signature === 0x04034b50) change(view, at + 6);
    if (signature === 0x02014b50) change(view, at + 8);
  }
  return zip;
}

describe('a zip as `src`', () => {
  it('plays in one request for any number of elements, with progress', async () => {
    const folder = await publish({ 'hero.zip': await zipOf(exportFiles({ hero: RIG })) });
    const progress = record(window, 'spine-progress');
    const stage = await stageOf(
      `<spine-anim src="${folder.url('hero.zip')}" animation="idle"></spine-anim>`.repeat(3),
    );
    expect(colorAt(await picture(stage), 100, 100)).to.equal('red');
    expect(await Promise.all(['hero.zip', 'hero.atlas'].map(folder.requests))).to.eql([1, 0]);
    expect(progress.at(-1).detail.loaded).to.equal(progress.at(-1).detail.total).and.be.above(1000);
  });

  it('is known by its bytes, behind a signed link, a blob: or a data: URL', async () => {
    const zip = await zipOf(exportFiles({ a: square('red'), b: square('blue') }));
    const folder = await publish({ '8f3a': zip });
    const dataUrl = (type) => `data:${type};base64,${btoa(String.fromCharCode(...zip))}`;
    for (const url of [
      `${folder.url('8f3a')}?sig=1`,
      URL.createObjectURL(new Blob([zip])),
      dataUrl('application/zip'),
      dataUrl('application/octet-stream'),
    ]) {
      expect([await shown(`${url}#b`), await shown(`${url}#a`)], url.slice(0, 40)).to.eql(['blue', 'red']);
    }
    expect(await folder.requests('8f3a')).to.equal(1);
  });

  it('is known by its bytes as a layout and as a sheet, and is no atlas', async () => {
    const blobUrl = async (files) => URL.createObjectURL(new Blob([await zipOf(files)]));
    const files = exportFiles({ root: square('green') });
    expect(await shown(await blobUrl(files), 'spine-layout')).to.equal('green');
    expect(await shown(await blobUrl({ 'a.png': paletteCanvas() }), 'sprite-anim', 'size="32 32"')).to.equal(
      'red',
    );
    const { url } = await publish({ ...files, 'root.atlas': await zipOf(files) });
    await expectError(url('root.json'), 'bad-atlas', 'root.atlas is a zip archive');
  });

  it('plays as macOS makes one: in a folder, with resource forks, and with unmarked UTF-8 in decomposed names', async () => {
    const files = Object.entries(exportFiles({ 'Mon héros/héros': square('green') })).flatMap(
      ([name, content]) => [
        [name.normalize('NFD'), content],
        [`__MACOSX/${name.replace('/', '/._')}`, '\0\x05\x16\x07'],
      ],
    );
    const zip = await zipOf({ ...Object.fromEntries(files), 'Mon héros/.DS_Store': 'x' });
    const unmarked = withEachHeader(zip, (view, flags) => view.setUint16(flags, 0));
    expect(await shown((await publish({ 'Archive.zip': unmarked })).url('Archive.zip'))).to.equal('green');
  });

  it('plays as Windows makes one: with backslashes, and a page in another letter case', async () => {
    const { 'hero.json': json, 'hero.atlas': atlas, 'hero.png': png } = exportFiles({ hero: square('cyan') });
    const files = {
      'export\\hero.json': json,
      'export\\hero.atlas': atlas,
      'export\\Hero.PNG': png,
      'Thumbs.db': 'x',
      'hero.spine': 'x',
    };
    expect(await shown(await zipUrl(files, 'HERO.ZIP'))).to.equal('cyan');
  });

  it('finds an atlas and a page in other folders, under other names', async () => {
    const { 'hero.json': json, 'hero.atlas': atlas, 'hero.png': png } = exportFiles({ hero: square('blue') });
    expect(
      await shown(await zipUrl({ 'a/hero.json': json, 'b/c/final.txt': atlas, 'd/hero.png': png })),
    ).to.equal('blue');
  });

  it('picks among several by `#`, or by its own name, and otherwise lists them', async () => {
    const files = exportFiles({
      'x/boss-pro': square('red'),
      'x/boss-ess': square('green'),
      'y/big hero': square('blue'),
    });
    const url = await zipUrl(files);
    const colors = [];
    for (const name of ['boss', 'boss-ess.json', 'big hero', 'y/big%20hero'])
      colors.push(await shown(`${url}#${name}`));
    expect(colors).to.eql(['red', 'green', 'blue', 'blue']);
    expect(await shown(await zipUrl(files, 'boss.zip'))).to.equal('red');
    await expectError(url, 'bad-skeleton', 'art.zip holds several skeletons', '"#big hero"');
    await expectError(`${url}#bos`, 'not-found', 'no skeleton "bos"', '"#boss-pro"');
  });

  it('holds a layout, by its root or its manifest', async () => {
    const files = exportFiles({
      'game/main': { slots: { spine_gem: 'root' } },
      'game/gem': square('yellow'),
    });
    const manifest = { 'game/manifest.json': manifestOf(Object.keys(files).map((name) => name.slice(5))) };
    for (const zipped of [files, { ...files, ...manifest }])
      expect(await shown(await zipUrl(zipped), 'spine-layout', 'bounds="current"')).to.equal('yellow');
  });

  it('holds a sheet, or an image to cut into a grid', async () => {
    const frames = { a: { frame: { x: 72, y: 8, w: 16, h: 16 } } };
    const sheet = { 'art/s.json': { frames, meta: { image: 's.png' } }, 'art/s.png': paletteCanvas() };
    expect(await shown(await zipUrl(sheet), 'sprite-anim')).to.equal('blue');
    expect(
      await shown(await zipUrl({ 'grid.png': paletteCanvas() }), 'sprite-anim', 'size="32 32" frame="1"'),
    ).to.equal('green');
    await expectError(await zipUrl(sheet), 'bad-skeleton', 'holds no skeleton', '<sprite-anim>');
  });

  it('is preloaded by <spine-asset>, and fetched anew by `reload()`', async () => {
    const folder = await publish({ 'a.zip': await zipOf(exportFiles({ a: square('red') })) });
    await stageOf(`<spine-asset src="${folder.url('a.zip')}"></spine-asset>`);
    const anim = await mounted(`<spine-anim src="${folder.url('a.zip')}"></spine-anim>`);
    expect(await folder.requests('a.zip')).to.equal(1);
    await folder.put({ 'a.zip': await zipOf(exportFiles({ a: square('blue') })) });
    await anim.reload();
    expect(await centre(anim)).to.equal('blue');
  });

  it('says what is wrong with it, or with a file in it', async () => {
    const files = exportFiles({ hero: RIG });
    const zip = await zipOf(files);
    const locked = withEachHeader(zip.slice(), (view, flags) => view.setUint16(flags, 1, true));
    const { url } = await publish({
      'cut.zip': zip.subarray(0, 900),
      'locked.zip': locked,
      'rar.zip': 'Rar!\x1a\x07',
      'empty.zip': await zipOf({}),
    });
    await expectError(url('cut.zip'), 'bad-skeleton', 'cut.zip cannot be unpacked', 'cut off');
    await expectError(url('locked.zip'), 'bad-skeleton', 'it has a password');
    await expectError(url('rar.zip'), 'bad-skeleton', 'is not a zip');
    await expectError(url('empty.zip'), 'bad-skeleton', 'holds no skeleton');
    await expectError(url('gone.zip'), 'not-found', 'gone.zip');
    const broken = await zipUrl({ ...files, 'hero.json': '{"bones": [' });
    expect((await expectError(broken, 'bad-skeleton', 'art.zip: hero.json is not valid JSON')).url).to.equal(
      broken,
    );
    await expectError(
      await zipUrl({ 'hero.json': files['hero.json'], 'hero.atlas': files['hero.atlas'] }),
      'not-found',
      'hero.png',
    );
  });

  it('is refused by the size that it states, before anything is unpacked', async () => {
    const noise = crypto.getRandomValues(new Uint8Array(65_536));
    const padded = new Uint8Array(
      await new Blob([noise, noise.toReversed(), noise.map((byte) => ~byte)]).arrayBuffer(),
    );
    // What follows the stated size is no deflate stream of that length, so unpacking it would fail in other words.
    const zip = withEachHeader(await zipOf({ 'hero.json': padded }), (view, flags) =>
      view.setUint32(flags + 16, 150e6, true),
    );
    await expectError(
      (await publish({ 'bomb.zip': zip })).url('bomb.zip'),
      'limit',
      'bomb.zip, once unpacked, has 150,000,000 bytes',
    );
  });
});

// `optimize` wrote these in 0.3.0. Users keep such files, so they are never written again.
describe('what `optimize` has written', () => {
  for (const [file, tag, more, color] of [
    ['skeleton.zip', 'spine-anim', 'animation="idle" skin="cool" paused', 'blue'],
    ['layout.zip', 'spine-layout', 'bounds="current"', 'red'],
    ['sheet.zip', 'sprite-anim', 'clip="walk" paused', 'red'],
  ]) {
    it(`opens: ${file}`, async () =>
      expect(await shown(`/test/loading/zip/written/${file}`, tag, more)).to.equal(color));
  }
});
