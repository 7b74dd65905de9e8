import { expect } from '@open-wc/testing';
import { sendMouse } from '../support/browser.js';
import { until } from '../support/elements.js';
import { closePages } from '../support/pages.js';
import { openDemo } from './demo-page.js';

describe('the mascot', () => {
  afterEach(closePages);

  it('looks at the pointer, runs on the slider, and goes through its moods', async () => {
    const page = await openDemo('mascot/');
    const fox = page.one('spine-anim');
    const { x, y, width, height } = fox.getBoundingClientRect();
    const faceWithPointerAt = async (share) => {
      await sendMouse({
        type: 'move',
        position: [Math.round(x + share * width), Math.round(y + height / 2)],
      });
      fox.advance(2.8);
      return fox.bonePosition('face').x - fox.bonePosition('head').x;
    };
    expect((await faceWithPointerAt(0.99)) - (await faceWithPointerAt(0.01))).to.be.closeTo(30, 2);

    const pace = Object.assign(page.one('[name=pace]'), { value: 2 });
    pace.dispatchEvent(new Event('input', { bubbles: true }));
    fox.advance(3);
    expect(fox.duration).to.be.closeTo(0.75, 1e-3);

    for (const mood of ['cheer', 'sulk']) {
      page.one(`[value=${mood}]`).click();
      fox.advance(1);
      expect(fox.matches(`:state(${mood})`)).to.equal(true);
    }
    expect(page.problems).to.eql([]);
  });

  it('opens its mouth while the audio is loud', async () => {
    const page = await openDemo('mascot/');
    const [audio, talk] = [page.one('audio'), page.one('[name=talk]')];
    await sendMouse({ type: 'click', position: [5, 300] });
    await Object.assign(audio, { loop: true }).play();
    await until(() => talk.value > 0.5);
    audio.pause();
    await until(() => talk.value === 0);
  });
});
