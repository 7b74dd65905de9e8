import { expect, oneEvent } from '@open-wc/testing';
import { ORANGE, VIOLET } from '../../art/drawing/colors.js';
import { sendMouse } from '../support/browser.js';
import { closePages } from '../support/pages.js';
import { drawnBox } from '../support/pixels.js';
import { areaOf, openDemo, snapshotOf } from './demo-page.js';

describe('the basics page', () => {
  let page;
  before(async () => (page = await openDemo('basics/')));
  afterEach(() => expect(page.problems).to.eql([]));
  after(closePages);

  it('draws every example', async () => {
    expect(page.stages()).to.have.length(page.all('.example').length);
    for (const stage of page.stages()) {
      expect(drawnBox(await snapshotOf(stage))?.count, stage.outerHTML).to.be.above(2000);
    }
  });

  it('sets an attribute from its control, and shows it in the picture and the markup', async () => {
    const hero = page.one('#hero spine-anim');
    page.one('[value=midnight]').click();
    const pixels = await snapshotOf(hero);
    expect(areaOf(pixels, VIOLET[0])).to.be.above(2000);
    expect(areaOf(pixels, ORANGE[0])).to.equal(0);
    expect(page.one('#hero + pre').textContent).to.include('skin="midnight"');
  });

  it('walks the sprite on the row of its direction', () => {
    expect(page.one('sprite-anim').current).to.equal('walk_SE');
  });

  it('logs footsteps', () => {
    page.one('.event-log').replaceChildren();
    page.one('#hero spine-anim').advance(0.6);
    expect(page.one('.event-log').textContent).to.include('spine-event footstep');
  });

  it('squashes the slime that is clicked', async () => {
    const stage = page.one('#slimes spine-stage');
    stage.scrollIntoView();
    const [box, { x, y }] = [stage.getBoundingClientRect(), stage.worldToScreen(70, 20)];
    await sendMouse({ type: 'click', position: [Math.round(box.x + x), Math.round(box.y + y)] });
    const heard = oneEvent(stage, 'spine-event');
    stage.advance(0.1);
    const { target, detail } = await heard;
    expect([target.getAttribute('skin'), detail.name]).to.eql(['sky', 'squish']);
  });
});
