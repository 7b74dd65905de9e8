const hero = (minor) => ({
  tag: 'spine-anim',
  title: `Fox, from Spine ${minor}`,
  src: `hero/${minor}/hero.json`,
  attributes: { animation: 'run' },
});

const machine = (minor) => ({
  tag: 'spine-layout',
  title: `Slot machine, from Spine ${minor}`,
  src: `machine/${minor}/manifest.json`,
});

/** Scenes of the demo's own art. */
export const SAMPLES = [
  ...['4.3', '4.2', '4.1', '4.0', '3.8', '3.7'].map(hero),
  ...['4.2', '3.8'].map(machine),
  {
    tag: 'sprite-anim',
    title: 'Walker, from a grid',
    src: 'game/walker.png',
    attributes: {
      size: '128 128',
      clips: 'idle: 0-3; walk: 4-11',
      directions: 'S SE E NE N NW W SW',
      'per-direction': '',
      clip: 'walk',
      direction: 'SE',
    },
  },
];
