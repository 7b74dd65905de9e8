import { expect } from '@open-wc/testing';
import { expectNear, placeOf } from '../ports/spine/near.js';
import { MINORS, createEngine } from '../support/engines.js';
import { skeletonJson } from '../support/fixtures.js';
import { closeGame, createGameEngine } from '../support/games.js';

/** Two bones, 10 long and scaled by 2, that follow a straight path from the origin to 100 up. */
function climbing(minor, modes) {
  const bones = { a: { length: 10, scale: 2 }, b: { length: 10, scale: 2 } };
  const json = skeletonJson({ bones, slots: { rope: 'root' } }, minor);
  const vertices = [-1, 0, 1, 2, 3, 4].flatMap((third) => [0, (third * 100) / 3]);
  const attachments = { rope: { rope: { type: 'path', lengths: [100, 200], vertexCount: 6, vertices } } };
  json.slots[0].attachment = 'rope';
  json.skins = minor === '3.7' ? { default: attachments } : [{ name: 'default', attachments }];
  const constraint = { name: 'climb', bones: ['a', 'b'], ...modes };
  if (minor === '4.3') json.constraints = [{ type: 'path', slot: 'rope', ...constraint }];
  else json.path = [{ target: 'rope', ...constraint }];
  return { name: 'rope.json', skeleton: json, atlasText: '', textures: {} };
}

const CHAIN = { rotateMode: 'chain' };
const PERCENT = { rotateMode: 'chainScale', spacingMode: 'percent', spacing: 0.25 };
const FIXED = { rotateMode: 'tangent', spacingMode: 'fixed', spacing: 15 };

/** Where the second bone is, and which way the first points. */
function poseOf({ spine }, source) {
  const rig = spine.createRig(spine.readSkeleton(source));
  const { a, b } = rig.bone('a').worldMatrix();
  const pose = { height: Math.round(-placeOf(rig, 'b')[1]), degrees: (Math.atan2(-b, a) * 180) / Math.PI };
  rig.destroy();
  return pose;
}

describe('path constraints of the built-in cores', () => {
  it('are right in every mode, with no warning', async () => {
    const engine = await createEngine(8, {
      minors: MINORS,
      warn: expect.fail,
    });
    for (const minor of MINORS) {
      expectNear(poseOf(engine, climbing(minor, CHAIN)), { height: 20, degrees: 90 });
      expectNear(poseOf(engine, climbing(minor, PERCENT)), { height: 25, degrees: 90 });
      expectNear(poseOf(engine, climbing(minor, FIXED)), { height: 30, degrees: 90 });
    }
  });
});

describe("path constraints on a game's own pixi-spine", () => {
  after(closeGame);

  for (const [major, minor] of [
    [4, '3.7'],
    [5, '3.8'],
    [6, '3.8'],
    [7, '3.8'],
    [7, '4.1'],
  ]) {
    it(`warn exactly where they go wrong, with ${minor} on Pixi ${major}`, async () => {
      const warnings = [];
      const engine = await createGameEngine(major, {
        minors: [minor],
        warn: (message) => warnings.push(message),
      });
      for (const [modes, height] of [
        [CHAIN, 20],
        [PERCENT, 25],
        [FIXED, 30],
      ]) {
        const pose = poseOf(engine, climbing(minor, modes));
        const isWrong = pose.height !== height || Math.round(pose.degrees) !== 90;
        const said = warnings.splice(0).join();
        expect(/^rope\.json .*"climb"/.test(said), JSON.stringify({ modes, pose, said })).to.equal(isWrong);
      }
    });
  }
});
