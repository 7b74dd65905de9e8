import { expect } from '@open-wc/testing';
import { ORANGE } from '../../art/drawing/colors.js';
import { MINORS } from '../../art/spine/index.js';
import { MAJORS } from '../support/engines.js';
import { closePages } from '../support/pages.js';
import { meanDifference } from '../support/pixels.js';
import { areaOf, openDemo, snapshotOf } from './demo-page.js';

describe('the matrix page', () => {
  let page;
  before(async () => (page = await openDemo('matrix/')));
  after(closePages);

  it('has a cell for every Pixi and each Spine version, saying what read it', () => {
    const expected = MINORS.flatMap((minor) => MAJORS.map((pixi) => `${minor} on ${pixi}`));
    const captions = page.all('figcaption').map(({ innerText }) => innerText.replaceAll('\n', '; '));
    const said = captions.map((caption) => caption.replace(/^Spine (\d\.\d).*?Pixi (\d).*/, '$1 on $2'));
    expect(said).to.have.members(expected).and.have.length(30);
    expect(captions).to.include.members([
      'Spine 3.7.94; Pixi 4, runtime 3.7; pixi-spine',
      'Spine 4.0.64; Pixi 7, runtime 4.0; spine-core',
    ]);
  });

  it('draws the same running fox in all of them', async () => {
    let first;
    for (const fox of page.stages()) {
      const name = `${fox.info.spine} on Pixi ${fox.info.pixi}`;
      Object.assign(fox, { skin: 'default', time: 0 });
      fox.advance(0);
      const start = await snapshotOf(fox);
      fox.advance(0.15);
      const later = await snapshotOf(fox);
      first ??= later;
      expect(areaOf(later, ORANGE[0]), `the fur of ${name}`).to.be.above(500);
      expect(meanDifference(later, start), `the movement of ${name}`).to.be.above(3);
      expect(meanDifference(later, first), `${name} against the first cell`).to.be.below(2);
    }
  });

  it('warns of nothing', () => {
    expect(page.problems).to.eql([]);
  });
});
