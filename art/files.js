import { at, png, scaled, turned } from './drawing/svg.js';
import { hero } from './fox/hero.js';
import { mascot } from './fox/mascot.js';
import { farMeadow, nearMeadow } from './fox/meadow.js';
import { COATS, ear, head, pupil, smile, EYE } from './fox/parts.js';
import { puppet } from './fox/puppet.js';
import { voice } from './fox/voice.js';
import { creature } from './game/creature.js';
import { walker } from './game/walker.js';
import { gem, ground, projectile, scenery, spark } from './game/world.js';
import { machine } from './machine/index.js';
import { slots } from './slots/index.js';
import { MINORS } from './spine/index.js';

/** A project's files, once for each minor, in `<folder>/<minor>/`. */
const inMinors = (folder, minors, filesOf) =>
  Object.fromEntries(
    minors.flatMap((minor) =>
      Object.entries(filesOf(minor)).map(([name, file]) => [`${folder}/${minor}/${name}`, file]),
    ),
  );

function icon() {
  const ears = [-1, 1].map((side) => at(side * 50, -116, turned(side * 22, ear(COATS.default))));
  const eyes = [-1, 1].map((side) => at(side * EYE.x, EYE.y, pupil()));
  return png(96, 96, at(48, 88, scaled(0.42, ...ears, head(COATS.default, 0), ...eyes, smile())));
}

/** Every generated file, by path: text, bytes or JSON. */
export function artFiles() {
  const heroFiles = hero();
  return {
    'icon.png': icon(),
    ...heroFiles('4.2'),
    ...puppet()('4.2'),
    ...mascot()('4.2'),
    'meadow-far.png': farMeadow(),
    'meadow-near.png': nearMeadow(),
    'voice.wav': voice(),
    ...inMinors('hero', MINORS, heroFiles),
    ...inMinors('machine', ['3.8', '4.2', '4.3'], machine()),
    ...inMinors('game/creature', MINORS, creature()),
    ...Object.fromEntries(Object.entries(slots('4.2')).map(([name, file]) => [`slots/${name}`, file])),
    'game/walker.png': walker(),
    'game/projectile.png': projectile(),
    'game/ground.png': ground(),
    'game/gem.png': gem(),
    'game/spark.png': spark(),
    'game/scenery.png': scenery(),
  };
}
