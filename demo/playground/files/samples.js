import { RemoteFolder } from './folder.js';

const hero = (version) => ({
  kind: 'skeleton',
  tag: 'spine-anim',
  title: 'Fox',
  version,
  src: `hero/${version}/hero.json`,
  attributes: { animation: 'run' },
});

const machine = (version) => ({
  kind: 'layout',
  tag: 'spine-layout',
  title: 'Slot machine',
  version,
  src: `machine/${version}/manifest.json`,
});

const walker = {
  kind: 'image',
  tag: 'sprite-anim',
  title: 'Walker',
  src: 'game/walker.png',
  attributes: {
    size: '128 128',
    clips: 'idle: 0-3; walk: 4-11',
    directions: 'S SE E NE N NW W SW',
    'per-direction': '',
    clip: 'walk',
    direction: 'SE',
  },
};

/** Scenes of the demo's own art. */
export function samples() {
  const folder = new RemoteFolder('samples', 'Samples', '../assets/');
  const older = [...['4.2', '4.1', '4.0', '3.8', '3.7'].map(hero), machine('3.8')];
  folder.scenes = [hero('4.3'), machine('4.2'), walker, ...older].map((scene) => ({ ...scene, folder }));
  return folder;
}
