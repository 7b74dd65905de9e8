import { expect } from '@open-wc/testing';
import { at } from '../../support/anims.js';
import { sendMouse } from '../../support/browser.js';
import { stageOf, takeReports, wantsFrames } from '../../support/elements.js';
import { RIG, boundingBox, rectangle, rigUrl } from '../../support/fixtures.js';

const FIGHTER = {
  ...RIG,
  slots: {
    ...RIG.slots,
    fist: { bone: 'hand', attachment: boundingBox(rectangle(10, 10)) },
    torso: { bone: 'body', attachments: { hurt: boundingBox(rectangle(40, 40)) } },
    guard: { bone: 'body', attachment: boundingBox(rectangle(200, 200)), shown: null },
  },
};

let src;
before(async () => (src = await rigUrl('4.2', FIGHTER)));

describe("a <spine-bone>'s limit and smoothing", () => {
  async function staged(attributes, bone) {
    const stage = await stageOf(
      `<spine-anim src="${src}" ${attributes}><spine-bone ${bone}></spine-bone></spine-anim>`,
    );
    return { stage, anim: stage.firstElementChild, bone: stage.querySelector('spine-bone') };
  }

  it('keeps the bone within an ellipse about where it is animated', async () => {
    const { stage, anim, bone } = await staged(
      'animation="idle"',
      'name="head" follow="pointer" limit="30 15"',
    );
    const pointAt = async (x, y) => (
      await sendMouse({ type: 'move', position: [100 + x, 100 + y] }),
      at(anim, 'head')
    );
    expect([await pointAt(10, -45), await pointAt(0, 90), await pointAt(300, -40)]).to.eql([[10, -45], [0, -25], [30, -40]]); // prettier-ignore
    stage.advance(0.5);
    expect(at(anim, 'head')).to.eql([50, -40]);
    bone.limit = '0 15';
    expect(at(anim, 'head')).to.eql([20, -40]);
    bone.removeAttribute('limit');
    expect(at(anim, 'head')).to.eql([300, -40]);
  });

  it('eases to a new goal on stage time, and then holds it against the animation', async () => {
    const { stage, anim, bone } = await staged('', 'name="head" x="0" smoothing="1"');
    bone.x = 100;
    stage.advance(0.5);
    expect(anim.bonePosition('head').x).to.be.closeTo(100 - 100 * 0.05 ** 0.5, 1e-3);
    for (let step = 0; step < 5; step++) stage.advance(0.1);
    expect([at(anim, 'head'), wantsFrames(stage)]).to.eql([[95, -40], true]);
    stage.advance(5);
    expect(wantsFrames(stage)).to.equal(false);
    anim.animation = 'idle';
    stage.advance(0.4);
    expect(anim.bonePosition('head').x).to.be.closeTo(100, 1e-3);
  });
});

describe('areas and world positions', () => {
  it('tests one named bounding box against another', async () => {
    const stage = await stageOf(
      `<spine-anim src="${src}"></spine-anim><spine-anim src="${src}" x="55" y="40"></spine-anim>`,
    );
    const [a, b] = stage.children;
    const touches = (area, otherArea) => a.overlaps(b, { area, otherArea });
    expect([touches('fist', 'hurt'), touches('fist', 'torso'), touches('fist')]).to.eql([true, true, true]);
    expect([touches('hurt', 'hurt'), touches('fist', 'fist'), touches('guard')]).to.eql([
      false,
      false,
      false,
    ]);
    expect(takeReports()).to.eql([]);
    expect([touches('fsit'), touches('fsit')]).to.eql([false, false]);
    expect(takeReports().map(({ code }) => code)).to.eql(['unknown-area']);
  });

  it('gives a bone in world units, through parents and slots', async () => {
    const stage = await stageOf(
      `<spine-group x="10" scale="2"><spine-anim src="${src}" y="5" rotation="90">
         <spine-anim src="${src}" attach="hat"></spine-anim></spine-anim></spine-group>`,
    );
    const [outer, inner] = stage.querySelectorAll('spine-anim');
    const inWorld = (anim) => Object.values(anim.bonePosition('head', { space: 'world' })).map(Math.round);
    expect([inWorld(outer), inWorld(inner), at(inner, 'head')]).to.eql([[90, 10], [170, 10], [0, -40]]); // prettier-ignore
    expect(() => outer.bonePosition('head', { space: 'screen' })).to.throw(RangeError);
  });
});
