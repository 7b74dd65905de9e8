import { expect } from '@open-wc/testing';
import { picture, record, stageOf, wantsFrames } from '../support/elements.js';
import { rigUrl } from '../support/fixtures.js';
import { colorAt } from '../support/pixels.js';

const centreOf = (stage) => Object.values(stage.screenToWorld(100, 100));

async function following(attributes, more = '') {
  const stage = await stageOf(
    `<spine-camera follow="#hero" ${attributes}></spine-camera><spine-group id="hero" x="300"></spine-group>${more}`,
  );
  return [stage, ...stage.children];
}

describe('<spine-camera>', () => {
  it('keeps the view within its `limits` at any zoom, and is silent while it is held there', async () => {
    const [stage, camera, hero] = await following('limits="0 -50 1000 100"');
    expect(centreOf(stage)).to.eql([300, 0]);
    Object.assign(hero, { x: 5000, y: 40 });
    expect(centreOf(stage), 'a view that is too high is centred').to.eql([900, 0]);
    const events = record(stage, 'spine-camera-update');
    hero.x = 4000;
    stage.advance(0.1);
    expect(events).to.eql([]);
    camera.zoom = 4;
    expect([centreOf(stage), events.at(-1).detail.x]).to.eql([[975, 25], 975]);
    camera.limits = null;
    expect(centreOf(stage)).to.eql([4000, 40]);
  });

  it('starts on its target, glides 95% of the way in `smoothing` seconds at any frame rate, and rests', async () => {
    for (const steps of [1, 30]) {
      const [stage, , hero] = await following('smoothing="0.5"');
      expect(centreOf(stage)).to.eql([300, 0]);
      hero.x = 400;
      expect(centreOf(stage)).to.eql([300, 0]);
      for (let step = 0; step < steps; step++) stage.advance(0.5 / steps);
      expect(centreOf(stage)[0]).to.be.closeTo(395, 1e-6);
      expect(wantsFrames(stage)).to.equal(true);
      stage.advance(2);
      expect([centreOf(stage), wantsFrames(stage)]).to.eql([[400, 0], false]);
    }
  });

  it('leaves a limit as soon as its target turns back', async () => {
    const [stage, , hero] = await following('smoothing="1" limits="0 -500 1000 1000"');
    hero.x = 9000;
    stage.advance(10);
    hero.x = 800;
    stage.advance(0.1);
    expect(centreOf(stage)[0]).to.be.within(800, 890);
  });

  it('shakes the world less and less, within its limits, and never the `ui` layer', async () => {
    const ui = `<spine-anim src="${await rigUrl()}" layer="ui" x="50" y="50"></spine-anim>`;
    const [stage, camera] = await following('limits="200 -500 1000 1000"', ui);
    camera.shake(30, 1);
    const path = Array.from({ length: 10 }, () => (stage.advance(0.05), centreOf(stage)));
    const pixels = await picture(stage);
    expect([colorAt(pixels, 31, 31), colorAt(pixels, 68, 68)]).to.eql(['red', 'red']);
    path.forEach(([x, y], step) =>
      expect(Math.max(x - 300, Math.abs(y))).to.be.at.most(30 * (1 - step / 20)),
    );
    expect(Math.min(...path.map(([x]) => x))).to.equal(300);
    expect([Math.min(...path.map(([, y]) => y)) < -10, Math.max(...path.map(([, y]) => y)) > 10]).to.eql([
      true,
      true,
    ]);
    stage.advance(0.5);
    expect(centreOf(stage)).to.eql([300, 0]);
    expect(() => camera.shake(5, NaN)).to.throw(RangeError);
  });
});
