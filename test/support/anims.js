import { stageOf } from './elements.js';
import { MINORS } from './engines.js';
import { rigUrl } from './fixtures.js';
import { createGameEngine } from './games.js';

/** Where a bone is drawn, in whole units. */
export const at = (anim, bone) =>
  Object.values(anim.bonePosition(bone)).map((value) => Math.round(value) + 0);

/** Takes the recorded events, each as `start jump` or, from a timeline, as `step 1`. */
export const told = (events) =>
  events
    .splice(0)
    .map(({ type, detail }) =>
      type === 'spine-event' ? `${detail.name} ${detail.int}` : `${type.slice(6)} ${detail.animation}`,
    );

/** A game's Pixi and Spine version, one for each kind of runtime that a game may bring. */
const GAMES = [
  [4, '3.7'],
  [5, '3.8'],
  [6, '4.0'],
  [7, '4.1'],
  [7, '4.2'],
  [8, '4.2'],
  [8, '4.3'],
];

/**
 * Describes something on each of our cores, and on each kind of game's own runtime. `suite` is given
 * `staged(attributes, children)`, which resolves with a `stageOf` and the `<spine-anim>` in it.
 */
export function describeOnEveryRuntime(title, description, suite, isWanted = () => true) {
  const cases = [...MINORS.map((minor) => [undefined, minor]), ...GAMES];
  for (const [game, minor] of cases.filter(([, minor]) => isWanted(minor))) {
    describe(`${title}, in Spine ${minor}${game ? ` on a game's Pixi ${game}` : ''}`, () => {
      let src, engine;
      before(async () => {
        src = await rigUrl(minor, description);
        engine = game && (await createGameEngine(game, { minors: [minor] }));
      });
      suite(async (attributes = '', children = '') => {
        const stage = await stageOf('');
        if (engine) stage.engine = engine;
        stage.innerHTML = `<spine-anim src="${src}" ${attributes}>${children}</spine-anim>`;
        await stage.ready;
        return { stage, anim: stage.firstElementChild };
      });
    });
  }
}
