import { expect } from '@open-wc/testing';
import { identify } from '../../src/loading/identify.js';
import { paletteAtlas, region, skeletonJson } from '../support/fixtures.js';
import { skelBytes } from '../support/loading.js';

const identityOf = (content) => identify('file', { resolveUrl: () => new Blob([content]) });

describe('identify', () => {
  it('gives the version and the slots of a skeleton, and what they may nest', async () => {
    const slots = ['spine_reel_1', 'text_score'];
    const expected = { kind: 'skeleton', slots, nests: ['reel_1', 'reel'] };
    expect(await identityOf(skelBytes(slots))).to.deep.include({
      ...expected,
      version: '4.2.43',
      binary: true,
    });
    const json = skeletonJson({ slots: Object.fromEntries(slots.map((slot) => [slot, 'root'])) }, '3.8');
    expect(await identityOf(JSON.stringify(json))).to.deep.include({ ...expected, binary: false });
  });

  it('gives the regions that a skeleton needs, and those that an atlas has', async () => {
    const json = skeletonJson({ slots: { a: region('red', 8), b: region('blue', 8), c: 'root' } }, '4.2');
    expect((await identityOf(JSON.stringify(json))).regions).to.eql(['red', 'blue']);
    expect((await identityOf(paletteAtlas('3.8'))).regions.slice(0, 3)).to.eql(['red', 'green', 'blue']);
  });

  it('tells atlases, manifests and sheets from other files', async () => {
    const files = [
      paletteAtlas('4.2'),
      '{"bundles": []}',
      '{"frames": {}, "meta": {}}',
      '{}',
      '{"bones": [',
      '',
    ];
    const kinds = (await Promise.all(files.map(identityOf))).map((identity) => identity?.kind);
    expect(kinds).to.eql(['atlas', 'manifest', 'sheet', undefined, undefined, undefined]);
  });

  it('knows a sheet of every format, and no font or particle file as one', async () => {
    const indexed = (index) => `walk\nbounds: 0, 0, 8, 8\nindex: ${index}\n`;
    const sheets = [
      '<?xml version="1.0"?>\n<TextureAtlas imagePath="a.png"/>',
      '<plist><dict><key>frames</key>\n<dict/></dict></plist>',
      `a.png\nsize: 8, 8\n${indexed(0)}${indexed(1)}`,
      '{"textures": [{"frames": []}]}',
      '{"frames": [{"frame": {}}]}',
    ];
    for (const sheet of sheets) expect(await identityOf(sheet), sheet).to.eql({ kind: 'sheet' });
    for (const other of ['<font/>', '<plist><dict><key>angle</key></dict></plist>', '{"textures": ["a"]}'])
      expect(await identityOf(other), other).to.equal(undefined);
  });
});
