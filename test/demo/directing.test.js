import { expect } from '@open-wc/testing';
import { SKY } from '../../art/drawing/colors.js';
import { sendMouse } from '../support/browser.js';
import { closePages } from '../support/pages.js';
import { areaOf, openDemo, snapshotOf } from './demo-page.js';

describe('the pages on directing and dressing', () => {
  afterEach(closePages);

  it('plays with the options in the form', async () => {
    const page = await openDemo('directing/');
    const hero = page.one('#hero spine-anim');
    page.one('[name=reverse]').click();
    page.one('form button').click();
    expect(hero.paused).to.equal(false);
    hero.advance(0.15);
    expect(hero.time).to.be.closeTo(1, 1e-6);
    expect(page.one('#call').textContent).to.include('reverse: true');
    expect(page.problems).to.eql([]);
  });

  it('puts a picture on the flag, and reacts to the area that is clicked', async () => {
    const page = await openDemo('dressing/');
    const hero = page.one('#hero spine-anim');
    const blue = areaOf(await snapshotOf(hero), SKY[0]);
    page.one('spine-slot[name=flag]').remove();
    expect(areaOf(await snapshotOf(hero), SKY[0])).to.be.above(blue + 2000);

    const poked = page.one('#poked spine-anim');
    poked.scrollIntoView();
    const body = poked.bonePosition('body');
    const [box, { x, y }] = [poked.getBoundingClientRect(), poked.worldToScreen(body.x, body.y - 30)];
    await sendMouse({ type: 'click', position: [Math.round(box.x + x), Math.round(box.y + y)] });
    poked.advance(0.1);
    expect([page.one('output').value, poked.duration.toFixed(2)]).to.eql(['"belly"', '1.15']);
    expect(page.problems).to.eql([]);
  });
});
