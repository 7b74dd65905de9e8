import { expect } from '@open-wc/testing';
import { toParentSpace } from '../../../src/spine/parent-space.ts';
import { slotTexture } from '../../../src/spine/slot-texture.ts';
import { RIG, boundingBox, clipping, mesh, rectangle, region } from '../../support/fixtures.js';
import { expectNear, placeOf } from './near.js';

// prettier-ignore
export const L_SHAPE = [[0, 0], [40, 0], [40, 10], [10, 10], [10, 40], [0, 40]];

const namesOf = (slots) => slots.map(({ name }) => name);

export function poseContract(current) {
  it('has local poses y up, and world matrices y down', () => {
    const rig = current.rig();
    rig.play(0, 'turn');
    rig.advance(1);
    const head = rig.bone('head');
    expect(head.parent).to.equal(rig.bone('body'));
    expect(head.setup).to.eql({ x: 0, y: 40, rotation: 0 });
    expectNear([head.y, (head.parent.rotation + 360) % 360], [40, 270]);
    expectNear(head.worldMatrix(), { a: 0, b: 1, c: 1, d: 0, tx: 40, ty: 0 });
    expect([rig.bone('tail'), rig.slot('tail')]).to.eql([undefined, undefined]);
  });

  it('drives a bone to a point in the same frame as its parent moves', () => {
    const rig = current.rig();
    const head = rig.bone('head');
    const toParent = toParentSpace(rig, 'head');
    rig.addPoseCallback(() => Object.assign(head, toParent({ x: 13, y: -27 })));
    rig.play(0, 'turn');
    rig.play(1, 'idle');
    rig.advance(0.4);
    expectNear(placeOf(rig, 'head'), [13, -27]);
    expectNear(toParentSpace(rig, 'root')({ x: 1, y: 2 }), { x: 1, y: -2 });
  });

  it('drives a bone to a point while a constraint turns its parent', () => {
    const bones = { arm: { length: 20 }, hand: { parent: 'arm', x: 20 }, goal: { y: 50 } };
    const rig = current.rig({ bones, slots: {}, ik: { reach: { bones: ['arm'], target: 'goal' } } });
    const toParent = toParentSpace(rig, 'hand');
    rig.addPoseCallback(() => Object.assign(rig.bone('hand'), toParent({ x: 13, y: -27 })));
    rig.advance(0);
    expectNear(rig.bone('arm').worldMatrix(), { a: 0, b: -1, c: -1, d: 0, tx: 0, ty: 0 });
    expectNear(placeOf(rig, 'hand'), [13, -27]);
  });

  it('solves constraints after a bone is driven', () => {
    const rig = current.rig({
      bones: { arm: { length: 30 }, tip: { parent: 'arm', x: 30 }, goal: { x: 50 } },
      ik: { reach: { bones: ['arm'], target: 'goal' } },
    });
    rig.addPoseCallback(() => Object.assign(rig.bone('goal'), { x: 0, y: 50 }));
    rig.advance(0);
    expectNear(placeOf(rig, 'tip'), [0, -30]);
  });

  it('returns each scope to setup, and no other', () => {
    const rig = current.rig();
    const changed = () => [
      rig.bone('body').y !== 0,
      rig.slot('body').alpha < 1,
      rig.drawOrder()[0].name === 'hat',
    ];
    ['jump', 'fade', 'shuffle'].forEach((animation, track) => rig.play(track, animation));
    rig.advance(0.6);
    [0, 1, 2].forEach((track) => rig.clearTrack(track));
    expect(changed()).to.eql([true, true, true]);
    rig.toSetup();
    expect(changed()).to.eql([false, false, false]);
    expect(namesOf(rig.drawOrder())).to.eql(Object.keys(RIG.slots));
  });

  it('measures and hits what is drawn, and not what is transparent', () => {
    const rig = current.rig();
    expectNear(rig.bounds(), { x: -50, y: -50, width: 100, height: 100 });
    expectNear(rig.slot('foot').bounds(), { x: -50, y: 30, width: 20, height: 20 });
    expect([rig.slotAt(0, 0), rig.slotAt(25, 0)]).to.eql([rig.slot('body'), undefined]);
    rig.play(0, 'fade');
    rig.advance(1);
    expect([rig.slotAt(0, 0), rig.slot('body').contains(0, 0)]).to.eql([undefined, true]);
  });

  it('follows the outline of a mesh and of a bounding box', () => {
    const triangles = [0, 1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 5];
    const rig = current.rig({
      slots: { art: mesh('red', L_SHAPE, { triangles }), box: boundingBox(L_SHAPE) },
    });
    for (const slot of [rig.slot('art'), rig.slot('box')]) {
      expect([slot.contains(35, -5), slot.contains(25, -25)]).to.eql([true, false]);
      expectNear(slot.bounds(), { x: 0, y: -40, width: 40, height: 40 });
    }
    expect(rig.slotAt(35, -5).name).to.equal('art');
    expect([slotTexture(rig, 'art').width, slotTexture(rig, 'box')]).to.eql([16, null]);
  });

  it('measures and hits within a concave clip, up to its end slot', () => {
    const rig = current.rig({
      slots: {
        mask: clipping(L_SHAPE, 'inside'),
        inside: mesh('red', rectangle(100, 100, { x: 70 })),
        after: region('blue', 10, 10, { x: -20 }),
      },
    });
    const [inside, after] = [rig.slot('inside'), rig.slot('after')];
    expectNear(inside.bounds(), { x: 20, y: -10, width: 20, height: 10 });
    expectNear(rig.bounds(), { x: -25, y: -10, width: 65, height: 15 });
    expect([inside.contains(30, -5), inside.contains(30, -20), after.contains(-20, 0)]).to.eql([
      true,
      false,
      true,
    ]);
    const clipped = [inside.isClippedAt(5, -30), inside.isClippedAt(30, -20), after.isClippedAt(30, -20)];
    expect(clipped).to.eql([false, true, false]);
  });

  if (current.minor >= '4.2') {
    const swinging = {
      bones: { hip: {}, tail: { parent: 'hip', length: 40 } },
      physics: { sway: { bone: 'tail', x: 1, y: 1 } },
      animations: {
        dash: {
          bones: {
            hip: {
              translate: [
                [0, 0, 0],
                [0.2, 100, 0],
              ],
            },
          },
        },
      },
    };
    const lagOf = (rig) => placeOf(rig, 'hip')[0] - placeOf(rig, 'tail')[0];

    it('runs physics, and forgets its momentum on request', () => {
      const rig = current.rig(swinging);
      expect(rig.info.hasPhysics).to.equal(true);
      rig.play(0, 'dash');
      for (let frame = 0; frame < 6; frame++) rig.advance(1 / 60);
      expect(lagOf(rig)).to.be.above(5);
      rig.resetPhysics();
      rig.advance(0);
      expectNear([lagOf(rig)], [0]);
    });

    it('does not shove physics when the view moves, or after skipping', () => {
      const rig = current.rig(swinging);
      const root = new current.engine.display.Container();
      root.addChild(rig.view);
      rig.play(0, 'dash');
      rig.skip(1);
      for (let frame = 0; frame < 4; frame++) {
        rig.view.position.set(frame * 50, 0);
        current.engine.display.toGlobal(rig.view, { x: 0, y: 0 });
        rig.advance(1 / 60);
      }
      expectNear([lagOf(rig)], [0]);
    });
  }
}
