import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { Actor } from '../../src/stage/actor.ts';
import { StageRunner } from '../../src/stage/stage-runner.ts';
import { SpriteActor, SpriteAnimation, Stage, loadSheet } from '../../src/core.ts';
import { createEngine } from '../support/engines.js';
import { meanDifference, pixelsOf } from '../support/pixels.js';
import { publish } from '../support/publish.js';
import { SEED, colorGrid, packedCell } from './sheets.js';

const COUNT = 4;
const SIZE = { width: 48, height: 32 };
const OPTIONS = {
  fps: 10,
  clips: { even: [0, 1, 2], once: { frames: [2, 1], loop: false }, uneven: [0, 3], paged: [1, 4] },
};

const trimmed = packedCell(3, { spriteSourceSize: { x: 3, y: 1 }, sourceSize: { w: 12, h: 12 } });
const folder = await publish({
  'a.png': colorGrid(),
  'b.png': colorGrid(),
  'sheet.json': {
    textures: [
      { image: 'a.png', frames: [packedCell(0), packedCell(1), packedCell(2), trimmed] },
      { image: 'b.png', frames: [packedCell(5)] },
    ],
  },
});

/** What a game may do between two steps. `model` is a bare animation, which the actor must keep pace with. */
const ACTIONS = {
  play: ({ both }, pick) => both((anim) => anim.play(Object.keys(OPTIONS.clips)[pick])),
  stop: ({ both }) => both((anim) => anim.stop()),
  seek: ({ both }, pick) => both((anim) => (anim.time = pick * 0.07)),
  hurry: ({ both }, pick) => both((anim) => (anim.speed = pick)),
  pause: ({ actor }) => (actor.paused = !actor.paused),
  hide: ({ actor }) => (actor.hidden = !actor.hidden),
  hideGroup: ({ group }) => (group.hidden = !group.hidden),
  hurryGroup: ({ group }, pick) => (group.speed = pick),
  move: ({ actor }, pick) => (actor.y = pick * 1.3),
  pan: ({ stage }, pick) => stage.camera.lookAt(pick, 0),
  raise: ({ actor }, pick) => (actor.z = pick),
  tint: ({ actor }) => (actor.tint = 0x80c0ff),
  remove: ({ actor }) => actor.remove(),
  add: ({ actor, stage, group }, pick) => (pick % 2 ? stage : group).add(actor),
  chain: ({ both }, pick) =>
    both((anim) => anim.addEventListener('loopReached', () => anim.play(Object.keys(OPTIONS.clips)[pick]))),
  parent: ({ actor }) => actor.add(new Actor()),
};

const turns = fc.array(
  fc.record({
    action: fc.constantFrom(...Object.keys(ACTIONS)),
    who: fc.nat(COUNT - 1),
    pick: fc.nat(3),
    steps: fc.array(fc.constantFrom(0, 0.02, 0.05, 0.1, 0.1, 0.75), { minLength: 1, maxLength: 4 }),
  }),
  { minLength: 6, maxLength: 12 },
);

const paceOf = (actor) => (actor ? actor.clock.timeScale * paceOf(actor.parent) : 1);

function eventsOf(anim) {
  const events = [];
  for (const type of ['loopReached', 'completed']) anim.addEventListener(type, () => events.push(type));
  return events;
}

for (const [major, forceCanvas] of [
  [8, false],
  [8, true],
  [5, false],
]) {
  describe(`a crowd of sprites on Pixi ${major}, ${forceCanvas ? 'canvas' : 'WebGL'}`, () => {
    let engine, sheet, stage, screen;

    before(async () => {
      [engine, sheet] = await Promise.all([
        createEngine(major, { minors: [] }),
        loadSheet(folder.url('sheet.json')),
      ]);
      stage = Object.assign(new Stage(engine), { timeScale: 0, referenceSize: SIZE });
      stage.resize(SIZE.width, SIZE.height);
      screen = new StageRunner(stage, document.createElement('div'));
      screen.configure({ forceCanvas });
      await screen.prepare();
    });
    after(() => {
      screen.release();
      sheet.release();
    });

    function draw(seconds) {
      screen.advance(seconds);
      return pixelsOf(screen.canvas);
    }

    function createMember(_, index) {
      const actor = Object.assign(new SpriteActor(OPTIONS, sheet.value), {
        x: index * 7 - 10,
        order: index,
        rotation: index,
      });
      const model = new SpriteAnimation(OPTIONS, sheet.value);
      const both = (action) => [actor.anim, model].forEach(action);
      both((anim) => anim.play('even'));
      return { actor, model, both, events: eventsOf(actor.anim), expected: eventsOf(model) };
    }

    it('has the frames and events of sprites stepped singly, and the picture of a scene built anew', () => {
      fc.assert(
        fc.property(turns, (turns) => {
          for (const actor of [...stage.actors()]) actor.remove();
          const group = Object.assign(new Actor(), { order: -1 });
          const members = Array.from({ length: COUNT }, createMember);
          stage.add(group);
          members.forEach(({ actor }, index) => (index % 2 ? stage : group).add(actor));

          for (const { action, who, pick, steps } of turns) {
            ACTIONS[action]({ ...members[who], stage, group }, pick);
            for (const seconds of steps) {
              screen.advance(seconds);
              for (const { actor, model, events, expected } of members) {
                if (actor.stage) model.advance(seconds * paceOf(actor));
                expect([actor.anim.frame, events]).to.eql([model.frame, expected]);
              }
            }
          }

          const played = draw(0);
          stage.engine = undefined;
          stage.engine = engine;
          expect(meanDifference(played, draw(0))).to.equal(0);
        }),
        { ...SEED, numRuns: 60 },
      );
    });
  });
}
