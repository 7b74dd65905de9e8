import { expect } from '@open-wc/testing';
import { describeCorpus } from '../support/corpus.js';
import { mounted, picture } from '../support/elements.js';
import { STACKS, MINORS } from '../support/engines.js';
import { markupOf, pictureRows, referencePicture, wrongShare } from '../support/pictures.js';

const MOST_WRONG = 0.015;
/** Its Canvas 2D keeps no colour where alpha is 0, as docs/runtimes.md says. */
const IS_WEBKIT = navigator.vendor.startsWith('Apple');

describeCorpus("the pictures that Esoteric Software's renderer drew", () => {
  for (const [at, row] of pictureRows.filter(({ spine }) => MINORS.includes(spine)).entries()) {
    it(`${row.picture}, on every engine with WebGL, and on Canvas 2D`, async () => {
      const expected = await referencePicture(row);
      const drawers = STACKS.map((major) => `pixi="${major}"`);
      // The engines share one painter for Canvas 2D, so they take turns.
      if (!(IS_WEBKIT && row.picture.startsWith('glow')))
        drawers.push(`${drawers[at % STACKS.length]} force-canvas`);
      for (const attributes of drawers) {
        const anim = await mounted(markupOf(row, attributes));
        anim.advance(row.time);
        expect(anim.info.runtime, attributes).to.equal(row.spine);
        expect(wrongShare(await picture(anim), expected), attributes).to.be.at.most(MOST_WRONG);
      }
    });
  }
});
