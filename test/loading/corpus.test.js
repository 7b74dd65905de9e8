import { expect } from '@open-wc/testing';
import { loadExport } from '../../src/loading/load-export.js';
import { slotNamesOf } from '../../src/loading/slot-names.js';
import { minorOf } from '../../src/versions/skeleton-version.js';
import { corpusFiles, describeCorpus } from '../support/corpus.js';
import { createEngine } from '../support/engines.js';
import { leaseHolder } from '../support/loading.js';

const { display } = await createEngine(8, { minors: [] });

describeCorpus('loading the corpus', () => {
  const hold = leaseHolder();
  const skeletons = corpusFiles.filter((path) =>
    /^(spine|third-party)\/.*\.(json|skel|skel\.bytes)$/.test(path),
  );

  for (const minor of ['3.6', '3.7', '3.8', '4.0', '4.1', '4.2', '4.3']) {
    it(`loads every ${minor} export, and finds the same slots in a .skel as in its JSON`, async () => {
      const slots = new Map();
      for (const path of skeletons.filter((each) => each.startsWith(`spine/${minor}/`))) {
        const loaded = await hold(loadExport(`/corpus/${path}`));
        const { skeleton, textures } = loaded.sourceFor(display);
        expect([minorOf(loaded.version), loaded.binary], path).to.eql([minor, path.endsWith('.skel')]);
        expect(textures, path).not.to.eql({});
        slots.set(path, slotNamesOf({ ...loaded, skeleton }));
      }
      const binaries = [...slots.keys()].filter((path) => path.endsWith('.skel'));
      expect(binaries).not.to.eql([]);
      for (const path of binaries) {
        expect(slots.get(path), path).to.eql(slots.get(path.replace(/skel$/, 'json')));
      }
    });
  }

  it("loads other studios' exports", async () => {
    const paths = skeletons.filter((path) => /^third-party\/(?!assetpack-output)/.test(path));
    expect(paths).not.to.eql([]);
    for (const path of paths) {
      const atlas = path.includes('square')
        ? `/corpus/${path.replace('skeleton.json', 'main.atlas')}`
        : undefined;
      expect(
        (await hold(loadExport(`/corpus/${path}`, { atlas }))).sourceFor(display).textures,
        path,
      ).not.to.eql({});
    }
  });
});
