import { expect } from '@open-wc/testing';
import { ManifestParser } from '../../src/loading/manifest-parser.js';
import { manifestOf } from '../support/loading.js';

describe('ManifestParser', () => {
  const pairsOf = (manifest) =>
    ManifestParser.skeletons(manifest).map(
      ({ skeleton, atlas }) => `${skeleton.fileName} ${atlas?.fileName ?? '-'}`,
    );

  it('pairs skeletons with atlases, prefers JSON, and takes atlas-less ones only among atlases', () => {
    const files = ['s/a.skel', 's/a.json', 's/a.atlas', 's/bare.json', 's/texts.json', 'data/levels.json'];
    const own = ['spine/sky/sky.atlas', 'spine/sky/sky.skel', 'spine/ui/ui.json'];
    expect(pairsOf(manifestOf([...files, ...own]))).to.have.members([
      'a.json a.atlas',
      'sky.skel sky.atlas',
      'bare.json -',
      'ui.json -',
    ]);
  });

  it("lists a legacy loader's resources, with the atlas and page of a parsed skeleton", () => {
    const manifest = ManifestParser.fromLoaderResources({
      'spines/root.json': { url: 'spines/root.json?v=1', spineData: {} },
      'settings/texts.json': { url: 'settings/texts.json' },
    });
    expect(manifest.bundles[0].assets.flatMap(({ alias }) => alias)).to.have.members([
      'spines/root.json',
      'spines/root.atlas',
      'spines/root.png',
      'settings/texts.json',
    ]);
    expect(pairsOf(manifest)).to.eql(['root.json root.atlas']);
    expect(ManifestParser.settings(manifest, 'texts').folder).to.equal('settings/');
  });
});
