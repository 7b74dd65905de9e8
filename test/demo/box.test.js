import { expect, waitUntil } from '@open-wc/testing';
import { closePages } from '../support/pages.js';
import { drawnBox, meanDifference, pixelsOf } from '../support/pixels.js';
import { openDemo, snapshotOf } from './demo-page.js';

describe('the page about the box', () => {
  let page;
  before(async () => (page = await openDemo('box/')));
  afterEach(() => expect(page.problems).to.eql([]));
  after(closePages);

  it('moves the picture from its controls', async () => {
    const hero = page.one('#fitted spine-anim');
    const centred = drawnBox(await snapshotOf(hero));
    page.one('[value="left bottom"]').click();
    expect(drawnBox(await snapshotOf(hero)).x).to.be.below(centred.x - 100);
  });

  it('follows the colour of the brand', async () => {
    const [fox, brand] = [page.one('#themed spine-anim'), page.one('#brand')];
    const before = await snapshotOf(fox);
    brand.value = '#ff0000';
    brand.dispatchEvent(new Event('input'));
    expect(meanDifference(await snapshotOf(fox), before)).to.be.above(3);
  });

  it('offers a snapshot and shows a stream', async () => {
    const [link, video] = [page.one('.takes a'), page.one('video')];
    for (const button of page.all('form button')) button.click();
    await waitUntil(() => !link.hidden && video.videoWidth, 'Nothing was shown.', { timeout: 40_000 });
    expect(drawnBox(pixelsOf(link.firstElementChild)).count).to.be.above(500);
    expect(video.videoWidth).to.equal(Math.round(page.one('#fitted spine-anim').stats.width));
  });
});
