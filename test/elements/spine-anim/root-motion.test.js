import { expect } from '@open-wc/testing';
import { at, describeOnEveryRuntime } from '../../support/anims.js';
import { stageOf, takeReports } from '../../support/elements.js';
import { RIG, rigUrl } from '../../support/fixtures.js';

const travel = (...translate) => ({ bones: { body: { translate } } });

// prettier-ignore
const TRAVELLING = {
  ...RIG,
  animations: {
    ...RIG.animations,
    stroll: travel([0, 5, 0], [1, 45, 0]),
    sprint: travel([0, 5, 0], [0.5, 65, 0]),
    climb: travel([0, 0, 0], [1, 40, 20]),
  },
};
const placeOf = ({ x, y }) => [x, y].map((value) => Math.round(value * 100) / 100 + 0);

describeOnEveryRuntime('root-motion', TRAVELLING, (staged) => {
  it('moves the element in place of the bone, across loops and a crossfade', async () => {
    const { stage, anim } = await staged('animation="stroll" root-motion="body" mix="0.5"');
    stage.advance(2.5);
    expect([placeOf(anim), at(anim, 'body')]).to.eql([[100, 0], [5, 0]]); // prettier-ignore
    anim.animation = 'sprint';
    // From 40 units a second to 120, so 80 on the way.
    for (let step = 0; step < 5; step++) stage.advance(0.1);
    expect([placeOf(anim), at(anim, 'body')]).to.eql([[140, 0], [5, 0]]); // prettier-ignore
    stage.advance(0.25);
    anim.removeAttribute('root-motion');
    stage.advance(0.125);
    expect([placeOf(anim), at(anim, 'body')]).to.eql([[170, 0], [50, 0]]); // prettier-ignore
  });
});

describe('root-motion', () => {
  let src;
  before(async () => (src = await rigUrl('4.2', TRAVELLING)));
  const staged = async (attributes, children = '') => {
    const stage = await stageOf(`<spine-anim src="${src}" mix="0" ${attributes}>${children}</spine-anim>`);
    return { stage, anim: stage.firstElementChild };
  };

  it('takes one axis, and goes the way that the element faces', async () => {
    const { stage, anim } = await staged('animation="climb" root-motion="body x" scale="-2 2"');
    stage.advance(0.5);
    expect([placeOf(anim), at(anim, 'body')]).to.eql([[-40, 0], [0, -10]]); // prettier-ignore
    Object.assign(anim, { x: 0, scale: 1, rotation: 90, rootMotion: 'body' });
    stage.advance(0.25);
    expect(placeOf(anim)).to.eql([5, 10]);
  });

  it('travels while hidden, and not by a seek or past the end of a one-shot', async () => {
    const { stage, anim } = await staged('animation="stroll" once root-motion="body" hidden');
    anim.time = 0.5;
    stage.advance(3);
    expect(placeOf(anim)).to.eql([20, 0]);
    anim.play('climb', { reverse: true, repeat: 2 });
    stage.advance(2);
    expect(placeOf(anim)).to.eql([-60, 40]);
  });

  it("covers the mean of a blend's distances in each cycle", async () => {
    const blend = '<spine-blend name="move" stops="stroll 0, sprint 1" value="0.5"></spine-blend>';
    const { stage, anim } = await staged('animation="move" root-motion="body"', blend);
    stage.advance(0.75 * 2.5);
    expect([placeOf(anim), at(anim, 'body')]).to.eql([[125, 0], [5, 0]]); // prettier-ignore
  });

  it('warns of an unknown bone', async () => {
    const { stage } = await staged('animation="stroll" root-motion="hip x"');
    stage.advance(0.1);
    expect(takeReports().map(({ message }) => message.split('. ')[0])).to.eql(['rig.json has no bone "hip"']);
  });
});
