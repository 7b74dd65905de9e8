import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { SkeletonActor } from '../../src/playback/skeleton-actor.ts';
import { bonePosition } from '../../src/stage/rig-parts.ts';
import { Stage, loadExport } from '../../src/core.ts';
import { MAJORS, USUAL_MINOR, createEngine } from '../support/engines.js';
import { rigUrl } from '../support/fixtures.js';

const PROGRAMS = ['walk', 'jump > walk', 'jump > jump > idle', 'walk, wave', 'walk > jump, wave > wave'];

for (const pixi of MAJORS) {
  describe(`a skeleton's time on Pixi ${pixi}`, () => {
    let engine, lease;
    before(async () => {
      engine = await createEngine(pixi);
      lease = await loadExport(await rigUrl(USUAL_MINOR[pixi]));
      await Object.assign(new SkeletonActor(), { source: lease.value }).prepare(engine);
    });
    after(() => lease.release());

    /** Plays a program in the given steps, and gives the events of each and the pose at the end. */
    function play(animation, steps, x = 0) {
      const stage = new Stage(engine);
      stage.resize(200, 200);
      stage.camera.lookAt(0, 0);
      const actor = Object.assign(new SkeletonActor(), { source: lease.value, x });
      actor.configure({ animation, mix: 0 });
      let events;
      actor.onEvent = ({ type, animation, track, event }) =>
        events.push(`${track} ${animation} ${event?.int ?? type}`);
      stage.add(actor);
      const told = steps.map((milliseconds) => ((events = []), stage.advance(milliseconds / 1000), events));
      const pose = ['body', 'foot', 'hand'].flatMap((bone) => Object.values(bonePosition(actor, bone)));
      const isCulled = !actor.node.visible;
      stage.engine = undefined;
      return { told, pose, isCulled };
    }

    const expectSamePose = (a, b) =>
      a.pose.forEach((value, at) => expect(value).to.be.closeTo(b.pose[at], 0.01));
    const steps = fc.array(fc.integer({ min: 1, max: 400 }), { minLength: 1, maxLength: 30 });
    const holds = (check) =>
      fc.assert(fc.property(fc.constantFrom(...PROGRAMS), steps, check), { seed: 2, numRuns: 40 });

    it('comes to the same in one long step as in many short ones', () => {
      holds((program, steps) => {
        // Off the keys, where rounding decides which side of one a sum lands.
        const short = [0.5, ...steps];
        const [many, one] = [play(program, short), play(program, [short.reduce((a, b) => a + b)])];
        const onTrack = ({ told }, track) => told.flat().filter((line) => line.startsWith(track));
        for (const track of ['0', '1']) expect(onTrack(many, track)).to.eql(onTrack(one, track));
        expectSamePose(many, one);
      });
    });

    it('fires the same events in the same steps out of view, and is posed when asked', () => {
      holds((program, steps) => {
        const [seen, culled] = [play(program, steps), play(program, steps, 5000)];
        expect([seen.isCulled, culled.isCulled]).to.eql([false, true]);
        expect(culled.told).to.eql(seen.told);
        expectSamePose(culled, seen);
      });
    });
  });
}
