import type { Point } from '../../src/ports/index.js';
import { between } from '../../src/stage/rig-parts.js';
import { toScreen } from '../../src/stage/spaces.js';
import type { BaseElement } from '../base/base-element.js';
import { DrawableElement } from '../base/drawable-element.js';
import type { StageElement } from '../base/stage-element.js';
import { until } from '../features/until.js';

export interface Follower extends BaseElement {
  readonly bone: string;
  readonly follow: readonly ('rotation' | 'scale')[];
}

/** Maps from a bone's units, or with no such bone from its owner's, to the screen. Both have y down. */
function screenOf(owner: StageElement, path: string, point: Point): Point {
  if (!(owner instanceof DrawableElement)) return owner.host.stage.view.worldToScreen(point.x, point.y);
  const { actor } = owner;
  const part = path ? actor.rigPart(path) : undefined;
  const matrix = part?.rig.bone(part.name)?.worldMatrix();
  if (!part || !matrix || !actor.content) return toScreen(actor, point);
  const { a, b, c, d, tx, ty } = matrix;
  const inRig = { x: a * point.x - c * point.y + tx, y: b * point.x - d * point.y + ty };
  return toScreen(actor, between(actor, part.rig.view, actor.content, inRig));
}

/** Turns and scales a `<spine-html>` about the point of it that lies on its bone. */
export function start(element: Follower, signal: AbortSignal, owner: StageElement): () => void {
  const { style } = element;
  let shown = { rotate: '', scale: '', transformOrigin: '' };
  const show = (rotate: string, scale: string, transformOrigin: string) => {
    const next = { rotate, scale, transformOrigin };
    for (const key of Object.keys(next) as (keyof typeof next)[])
      if (next[key] !== shown[key]) style[key] = next[key];
    shown = next;
  };
  const follow = () => {
    const origin = screenOf(owner, element.bone, { x: 0, y: 0 });
    const axis = (x: number, y: number) => {
      const end = screenOf(owner, element.bone, { x, y });
      return [end.x - origin.x, end.y - origin.y] as const;
    };
    const [right, down] = [axis(1, 0), axis(0, 1)];
    // On a mirrored bone it stays readable, and the same way up.
    const side = right[0] * down[1] < right[1] * down[0] ? -1 : 1;
    show(
      element.follow.includes('rotation') ? `${Math.atan2(right[1] * side, right[0] * side)}rad` : '',
      element.follow.includes('scale') ? `${Math.hypot(...right)} ${Math.hypot(...down)}` : '',
      '0 0',
    );
  };
  until(signal, owner.host.stage.stepped.add(follow));
  until(signal, () => show('', '', ''));
  return () => owner.host.stage.invalidate();
}
