import { expect } from '@open-wc/testing';
import { identify } from '../../src/loading/identify.js';
import { paletteAtlas, skeletonJson } from '../support/fixtures.js';
import { skelBytes } from '../support/loading.js';

const identityOf = (content) => identify('file', { resolveUrl: () => new Blob([content]) });

describe('identify', () => {
  it('gives the version and the slots of a skeleton, and what they may nest', async () => {
    const slots = ['spine_reel_1', 'text_score'];
    const expected = { kind: 'skeleton', slots, nests: ['reel_1', 'reel'] };
    expect(await identityOf(skelBytes(slots))).to.eql({ ...expected, version: '4.2.43', binary: true });
    const json = skeletonJson({ slots: Object.fromEntries(slots.map((slot) => [slot, 'root'])) }, '3.8');
    expect(await identityOf(JSON.stringify(json))).to.deep.include({ ...expected, binary: false });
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
});
