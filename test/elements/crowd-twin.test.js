// A skeleton in a crowd takes short cuts: it shares a skeleton or a bake, and skips the work between two events.
import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { told } from '../support/anims.js';
import { picture, record, stageOf } from '../support/elements.js';
import { rigUrl } from '../support/fixtures.js';
import { colorAt, differingShare } from '../support/pixels.js';

const NAMES = ['idle', 'walk', 'jump', 'wave', 'turn', 'blink', 'fade', 'shuffle'];
const BONES = ['body', 'head', 'foot', 'hand'];
const CHILDREN = [
  '',
  '<spine-slot name="body" tint="gray"></spine-slot>',
  '<spine-slot name="body, marker" tint="#0cc" dark-tint="blue"></spine-slot>',
  '<spine-slot name="head" attachment="blink"></spine-slot>',
  '<spine-bone name="hand" x="10"></spine-bone>',
  '<spine-track animation="wave" alpha="0.5"></spine-track>',
];

const name = fc.constantFrom(...NAMES);
const set = (property, values) => fc.tuple(fc.constant('set'), fc.constant(property), values);
const operation = fc.oneof(
  { weight: 8, arbitrary: fc.tuple(fc.constant('advance'), fc.integer({ min: 1, max: 700 })) },
  {
    weight: 2,
    arbitrary: set('animation', fc.constantFrom('walk', 'walk', 'jump > walk', 'walk, wave', '', ...NAMES)),
  },
  fc.tuple(
    fc.constant('play'),
    name,
    fc.record({ track: fc.nat(1), reverse: fc.boolean(), delay: fc.constantFrom(0, 0.1) }),
  ),
  fc.tuple(fc.constant('stop')),
  set('time', fc.constantFrom(0, 0.3, 0.8)),
  set('speed', fc.constantFrom(0, 0.5, 1, 3)),
  set('mix', fc.constantFrom(0, 0.2)),
  set('skin', fc.constantFrom('default', 'cool', 'warm')),
  set('tint', fc.constantFrom('white', 'gray')),
  set('once', fc.boolean()),
  set('hidden', fc.boolean()),
  set('innerHTML', fc.constantFrom(...CHILDREN)),
);

function perform(anim, [action, first, second]) {
  if (action === 'advance') anim.parentElement.advance(first / 1000);
  else if (action === 'set') anim[first] = second;
  else void anim[action](first, second);
}

describe('a skeleton in a crowd, and its lone twin', () => {
  it('look the same with tinted slots, which leave the crowd sharing and the others as they were', async () => {
    const tints = `<spine-slot name="body, hand" tint="#8cc"></spine-slot><spine-slot name="marker" dark-tint="blue"></spine-slot>`;
    const [crowded, alone] = [await rigUrl(), await rigUrl()];
    const crowd =
      `<spine-anim src="${crowded}" animation="fade" x="70" y="70" scale="0.5"></spine-anim>`.repeat(9);
    const pictures = [];
    for (const src of [crowded, alone]) {
      const stage = await stageOf(`<spine-anim src="${src}" animation="fade">${tints}</spine-anim>${crowd}`);
      await stage.engine.load('baking');
      stage.advance(0.3);
      expect(stage.firstElementChild.actor.rig.uneventfulSeconds > 0).to.equal(src === crowded);
      pictures.push(await picture(stage));
    }
    expect([colorAt(pictures[0], 140, 60), differingShare(...pictures, 3)]).to.eql(['blue', 0]);
  });

  for (const [minor, pixi] of [
    ['4.2', 'none'],
    ['3.8', 8],
    ['4.3', 7],
  ]) {
    // prettier-ignore
    it(`have the same events, bones and pixels after random operations, in Spine ${minor} on pixi="${pixi}"`, async () => {
      // Each URL is an export of its own, so the twin has no crowd to share with.
      const [crowded, alone] = [await rigUrl(minor), await rigUrl(minor)];
      const crowd = `<spine-anim src="${crowded}" animation="walk" x="80" y="80" scale="0.2"></spine-anim>`.repeat(9);
      const stages = [await stageOf(crowd, `pixi="${pixi}"`), await stageOf(crowd, `pixi="${pixi}"`)];
      await Promise.all(stages.map(({ engine }) => engine.load('baking')));
      let sharedRuns = 0;

      const property = fc.asyncProperty(fc.array(operation, { minLength: 10, maxLength: 25 }), async (operations) => {
        const pair = [crowded, alone].map((src, index) =>
          stages[index].appendChild(Object.assign(document.createElement('spine-anim'), { src, animation: 'walk' })),
        );
        await Promise.all(pair.map(({ ready }) => ready));
        const events = pair.map((anim) => record(anim, 'spine-start', 'spine-loop', 'spine-complete', 'spine-event'));
        try {
          for (const each of operations) {
            for (const anim of pair) perform(anim, each);
            if (each[1] === 'innerHTML') await Promise.all(pair.map(({ ready }) => ready));
            if (each[0] !== 'advance') continue;
            if (pair[0].actor.rig.uneventfulSeconds > 0) sharedRuns++;
            expect(told(events[0])).to.eql(told(events[1]));
            expect(pair[0].time).to.be.closeTo(pair[1].time, 1e-6);
          }
          // The picture comes first, as asking for a bone makes a skeleton pose itself.
          const pictures = [await picture(stages[0]), await picture(stages[1])];
          expect(differingShare(...pictures)).to.be.below(0.002);
          for (const bone of BONES) {
            const [a, b] = pair.map((anim) => anim.bonePosition(bone));
            expect(Math.hypot(a.x - b.x, a.y - b.y), bone).to.be.below(1e-3);
          }
        } finally {
          for (const anim of pair) anim.remove();
        }
      });
      await fc.assert(property, { seed: 26, numRuns: 15 });
      expect(sharedRuns).to.be.above(10);
    });
  }
});
