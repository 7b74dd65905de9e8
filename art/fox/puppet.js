import { Atlas, spineExport } from '../drawing/atlas.js';
import { BARK, CREAM, GOLD, SKY } from '../drawing/colors.js';
import { at, box, circle, filled, star } from '../drawing/svg.js';
import { boundingBox, rectangle } from '../spine/index.js';
import { heroRig, ribbon } from './hero.js';

const FLAG_BONES = ['flag1', 'flag2', 'flag3'];
const SWINGING = ['tail1', 'tail2', 'tail3', 'ear-left', 'ear-right', 'scarf-end', ...FLAG_BONES];

/** The mascot with physics, bounding boxes and a flag, which is a mesh to put a picture on. */
export function puppet() {
  const atlas = new Atlas(1.5);
  const hero = heroRig(atlas);
  const cloth = box(54, 0, 108, 72, 0, SKY[0]) + at(54, 2, filled(CREAM[0], star(5, 26, 12)));
  const flag = atlas.draw('flag', cloth, { bounds: { x: 0, y: -36, width: 108, height: 72 } });
  const pole = atlas.draw('pole', box(0, -95, 7, 250, 3, BARK[0]) + circle(0, -224, 8, GOLD[0]));
  const swing = (bone) => [bone, { bone, rotate: 1, inertia: 0.5, strength: 120, damping: 0.88 }];
  const lengthened = (bone) => [bone, { length: 50, ...hero.bones[bone] }];

  return spineExport('puppet', atlas, {
    ...hero,
    bones: {
      ...hero.bones,
      ...Object.fromEntries(['ear-left', 'ear-right', 'scarf-end'].map(lengthened)),
      pole: { parent: 'hand', rotation: 42 },
      flag1: { parent: 'pole', x: 3, y: 176, length: 36 },
      flag2: { parent: 'flag1', x: 36, length: 36 },
      flag3: { parent: 'flag2', x: 36, length: 36 },
    },
    slots: {
      flag: { bone: 'flag1', attachment: ribbon(flag, FLAG_BONES) },
      pole,
      ...hero.slots,
      face: { bone: 'head', attachment: boundingBox(rectangle(170, 130, { y: 60 })) },
      belly: { bone: 'body', attachment: boundingBox(rectangle(90, 80, { y: 35 })) },
    },
    physics: Object.fromEntries(SWINGING.map(swing)),
  });
}
