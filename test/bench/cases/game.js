import { mountCost } from '../harness/measures.js';
import { frameCase } from '../harness/targets.js';
import { LIFETIME } from '../scenes/game.js';

const scenes = ['game-elements', 'game-pixi'];

const frames = (suffix, title, options, max) =>
  frameCase({ suffix, title, needsCorpus: options.kind === 'spineboy', scenes, options, max });

const churn = (kind, what, max) =>
  frames(
    `-churn-${kind}`,
    `20 ${what} made and removed in each frame`,
    { kind, count: 20 * LIFETIME, churn: 20 },
    max,
  );

const mounting = (kind, what, max) => ({
  suffix: `-mount-${kind}`,
  title: `Mounting 1,000 ${what}`,
  needsCorpus: kind === 'spineboy',
  measure: mountCost,
  subjects: {
    ours: { scene: scenes[0], kind, count: 1000 },
    'hand-written': { scene: scenes[1], kind, count: 1000 },
  },
  targets: [{ metric: 'ms to mount', peer: 'hand-written', max }],
});

export default [
  frames('-overlaps-20', 'overlaps(), 20 against 180', { kind: 'spineboy', count: 200, testers: 20 }, 1),
  frames('-overlaps-1', 'overlaps(), 1 against 199', { kind: 'spineboy', count: 200, testers: 1 }, 0.8),
  frames('-tweens', '500 tweens', { kind: 'sprite', count: 500, tweens: true }, 1.1),
  mounting('image', 'one-image skeletons', 4),
  mounting('spineboy', 'spineboys', 1),
  churn('sprite', 'sprites', 2.5),
  churn('image', 'one-image skeletons', 2.5),
  churn('spineboy', 'spineboys', 0.7),
];
