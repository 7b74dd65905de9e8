// Each feature as a tree of `[tag, props, ...children]`, for one element of a crowd in the present frame.
import { aimOf, castOf, paceOf, tintOf } from './cast.js';
import { BITMAP_FONT, HEIGHT, SHEET, WIDTH, places, scoreOf, swayOf } from './crowd.js';

const { files, scale } = castOf({});
const hero = (props, ...children) => [
  'spine-anim',
  { src: files.skeleton, atlas: files.atlas, animation: 'run', scale, ...props },
  ...children,
];
const sprite = (props) => [
  'sprite-anim',
  { src: SHEET.url, size: '16 16', clips: 'a: 0-3; b: 4-7', ...props },
];
/** Changes twice a second, at another frame for each index. */
const either = (index, ...two) => two[Math.floor((window.frameNumber + index) / 30) % 2];

const FEATURES = {
  move: (place, index) => hero({ ...place, y: place.y + swayOf(index / 7) }),
  scrub: (place, index) => hero({ ...place, scrub: paceOf(index) }),
  track: (place, index) => hero(place, ['spine-track', { animation: 'aim', alpha: paceOf(index) }]),
  blend: (place, index) =>
    hero({ ...place, animation: 'move' }, [
      'spine-blend',
      { name: 'move', stops: 'walk 0, run 1', value: paceOf(index) },
    ]),
  state: (place, index) =>
    hero({ ...place, animation: either(index, 'run', 'fly') }, [
      'spine-state',
      { name: 'fly', enter: 'run-to-idle', animation: 'hoverboard' },
    ]),
  bone: (place, index) => hero(place, ['spine-bone', { name: 'crosshair', ...aimOf(index) }]),
  slot: (place, index) =>
    hero(place, [
      'spine-slot',
      { name: 'head', tint: `#${tintOf(index + window.frameNumber).toString(16)}` },
    ]),
  constraint: (place, index) => hero(place, ['spine-constraint', { name: 'aim-ik', mix: paceOf(index) }]),
  html: (place) => hero(place, ['spine-html', { bone: 'head' }, 'Hi']),
  attach: (place, index) => hero(place, sprite({ attach: 'gun', clip: either(index, 'a', 'b'), scale: 20 })),
  group: (place, index) => [
    'spine-group',
    { ...place, rotation: 90 * paceOf(index) },
    sprite({ clip: 'a', x: 8 }),
  ],
  text: (place, index) => [
    'spine-text',
    { ...place, font: BITMAP_FONT, size: 12, layer: 'npcs' },
    scoreOf(index),
  ],
  particles: (place) => ['spine-particles', { ...place, src: '/demo/assets/slots/coins.json', scale: 0.05 }],
  layout: (place, index) => [
    'spine-layout',
    { ...place, src: '/machine/image/reel.json', scale: 0.2, speed: 2 * paceOf(index) },
  ],
};

export const FEATURE_NAMES = Object.keys(FEATURES);

/** A stage that fills the view, with a crowd of one feature. */
export function sceneOf({ feature, count }) {
  const crowd = places({ count }).map(({ x, y }, index) =>
    FEATURES[feature]({ x: x - WIDTH / 2, y: y - HEIGHT / 2 }, index),
  );
  return ['spine-stage', { referenceSize: `${WIDTH} ${HEIGHT}`, width: WIDTH, height: HEIGHT }, ...crowd];
}
