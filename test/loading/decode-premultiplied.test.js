import { expect } from '@open-wc/testing';
import { loadImage } from '../../src/loading/load-image.js';
import { corpusFiles, describeCorpus } from '../support/corpus.js';
import { pngOf } from '../support/png.js';

async function isTakenAsPremultiplied(src, resolveUrl) {
  const { value, release } = await loadImage(src, { pma: 'auto', resolveUrl });
  release();
  return value.pma;
}

/** Of a disc whose edge fades over `softness` pixels. `texelFor` is given each alpha, from 0 to 1. */
async function judge(texelFor, softness = 6) {
  const alphaAt = (x, y) => Math.min(Math.max((28 - Math.hypot(x - 32, y - 32)) / softness, 0), 1);
  const png = await pngOf(64, 64, (x, y) => texelFor(alphaAt(x, y)).map(Math.round));
  return isTakenAsPremultiplied('page.png', () => new Blob([png]));
}

const straight = (rgb) => (alpha) => [...rgb, alpha * 255];
const premultiplied = (rgb) => (alpha) => [...rgb, 255].map((value) => value * alpha);

describe('a page with no flag', () => {
  it('is premultiplied if its colour fades with its alpha', async () => {
    for (const softness of [1, 6, 28]) {
      for (const rgb of [
        [255, 255, 255],
        [250, 120, 40],
        [20, 30, 90],
      ])
        // prettier-ignore
        expect(await judge(premultiplied(rgb), softness), `${rgb} over ${softness}`).to.equal(true);
    }
  });

  const STRAIGHT = {
    'bright art': straight([250, 120, 40]),
    'dark art': straight([30, 20, 10]),
    'a black shadow around bright art': (alpha) => (alpha < 1 ? [0, 0, 0, alpha * 255] : [255, 200, 0, 255]),
    'a grey outline around bright art': (alpha) =>
      alpha < 1 ? [40, 40, 40, alpha * 255] : [255, 200, 0, 255],
    'evenly translucent art': (alpha) => (alpha > 0.5 ? [128, 100, 20, 128] : [0, 0, 0, 0]),
    'hard edges': (alpha) => (alpha > 0.5 ? [200, 100, 20, 255] : [0, 0, 0, 0]),
  };
  for (const [art, texelFor] of Object.entries(STRAIGHT)) {
    it(`is straight with ${art}`, async () => {
      for (const softness of [1, 6, 28])
        expect(await judge(texelFor, softness), `${softness}`).to.equal(false);
    });
  }

  describeCorpus('among real pages', () => {
    it('is told rightly in each pair that Spine 3 exported', async () => {
      const flagged = corpusFiles.filter((path) => /^spine\/3\..*-pma\.png$/.test(path));
      expect(flagged).not.to.eql([]);
      for (const path of flagged) {
        const verdicts = [path, path.replace('-pma', '')].map((page) =>
          isTakenAsPremultiplied(`/corpus/${page}`),
        );
        expect(await Promise.all(verdicts), path).to.eql([true, false]);
      }
    });
  });
});
