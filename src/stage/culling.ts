import type { Point, Rect } from '../ports/index.js';
import type { Actor } from './actor.js';
import { toScreen } from './spaces.js';

const probe: Point = { x: 0, y: 0 };

/** Whether an actor's origin is in the stage's box: the cheap way to know that it may be seen. */
export function isOriginInView(actor: Actor): boolean {
  probe.x = probe.y = 0;
  return actor.stage?.view.shows(toScreen(actor, probe)) ?? false;
}

/** Whether a filter on an actor or above it may draw beyond the art, as a blur or a shadow does. */
function isSpread(actor: Actor | undefined): boolean {
  if (!actor) return false;
  const { look } = actor;
  return Boolean(look && (look.filters.length || /blur|shadow/i.test(look.filter))) || isSpread(actor.parent);
}

/** Whether what an actor draws in a rectangle of its own units may reach into the stage's box. */
export function isInView(actor: Actor, rect: Rect): boolean {
  const view = actor.stage?.view;
  if (!view) return false;
  const { width, height, margin } = view;
  // A bit for each side of the box that every corner so far lies beyond.
  let beyond = 0b1111;
  for (let corner = 0; corner < 4 && beyond; corner++) {
    probe.x = rect.x + (corner & 1) * rect.width;
    probe.y = rect.y + (corner >> 1) * rect.height;
    const { x, y } = toScreen(actor, probe);
    beyond &=
      +(x < -margin) | (+(x > width + margin) << 1) | (+(y < -margin) << 2) | (+(y > height + margin) << 3);
  }
  return beyond === 0 || isSpread(actor);
}
