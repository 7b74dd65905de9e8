import { expect } from '@open-wc/testing';
import { describeCorpus } from '../support/corpus.js';
import { mounted, picture } from '../support/elements.js';
import { STACKS, MINORS } from '../support/engines.js';
import { markupOf, pictureRows, referencePicture, wrongShare } from '../support/pictures.js';

const MOST_WRONG = 0.015;
/** Its Canvas 2D keeps no colour where alpha is 0, as docs/runtimes.md says. */
const IS_WEBKIT = navigator.vendor.startsWith('Apple');

describeCorpus("the pictures that Esoteric Software's renderer drew", () => {
  for (const row of pictureRows.filter(({ spine }) => MINORS.includes(spine))) {
    it(`${row.picture}, on every engine with WebGL and Canvas 2D`, async () => {
      const expected = await referencePicture(row);
      for (const major of STACKS) {
        for (const attributes of [`pixi="${major}"`, `pixi="${major}" force-canvas`]) {
          if (IS_WEBKIT && row.picture.startsWith('glow') && attributes.includes('canvas')) continue;
          const anim = await mounted(markupOf(row, attributes));
          anim.advance(row.time);
          expect(anim.info.runtime, attributes).to.equal(row.spine);
          const share = wrongShare(await picture(anim), expected);
          expect(share, attributes).to.be.at.most(MOST_WRONG);
        }
      }
    });
  }
});
