import type { Point, PointMap } from '../../src/ports/index.js';
import { contains } from '../../src/shared/rects.js';
import type { Actor } from '../../src/stage/actor.js';
import { actorsAt } from '../../src/stage/actors-at.js';
import { bonePosition } from '../../src/stage/rig-parts.js';
import { fromScreen } from '../../src/stage/spaces.js';
import { windowOf } from '../base/styles.js';
import { elementsByActor } from '../host/pointers.js';
import type { StageHost } from '../host/stage-host.js';
import { artRect, tagOf, type PartElement } from '../scene/art-rects.js';
import type { BoxTree } from './box-tree.js';

/** A press that goes no further than this is a click. In CSS pixels. */
const CLICK_SLACK = 3;

/** Moves the dragged element by some pixels from where it started. */
type Mover = (across: number, down: number) => void;

/**
 * `place` is the element's `x` and `y`, and `toUnits` maps the screen to their units. That mapping is sampled now,
 * because a camera that follows the element would otherwise carry it off.
 */
function moverOf(element: Element, place: Point, toUnits: PointMap): Mover {
  const [origin, right, below] = [toUnits({ x: 0, y: 0 }), toUnits({ x: 1, y: 0 }), toUnits({ x: 0, y: 1 })];
  // No more decimals than one pixel is worth.
  const decimals = Math.max(0, Math.round(-Math.log10(Math.hypot(right.x - origin.x, right.y - origin.y))));
  return (across, down) => {
    for (const axis of ['x', 'y'] as const) {
      const value = place[axis] + across * (right[axis] - origin[axis]) + down * (below[axis] - origin[axis]);
      element.setAttribute(axis, `${+value.toFixed(decimals)}`);
    }
  };
}

function moverOfBone(boxes: BoxTree, point: Point): Mover | undefined {
  for (const { element, actor } of boxes.all) {
    const joint = tagOf(element) === 'spine-bone' ? artRect(actor, element) : undefined;
    if (!joint || !contains(joint, point)) continue;
    const bone = element as PartElement & Partial<Point>;
    const shown = bonePosition(actor, bone.name ?? '') as Point;
    const place = { x: bone.x ?? shown.x, y: bone.y ?? shown.y };
    return moverOf(element, place, (screen) => fromScreen(actor, screen));
  }
  return undefined;
}

function moverOfActor(actor: Actor | undefined): Mover | undefined {
  const element = actor && elementsByActor.get(actor);
  if (!actor || !element || actor === actor.stage?.subject) return undefined;
  const place = { x: actor.x, y: actor.y };
  return moverOf(element, place, (screen) => actor.placement.toParent(fromScreen(actor, screen)));
}

/** Alt and a drag moves the element under the pointer, `inert` or not, and writes its `x` and `y`. */
export function dragWithAlt(host: StageHost, boxes: BoxTree, signal: AbortSignal): void {
  const { element, stage, pointers } = host;
  let drag: { pointerId: number; from: Point; move: Mover } | undefined;
  let hasMoved = false;
  const options = { capture: true, signal };

  const press = (event: PointerEvent) => {
    hasMoved = false;
    if (!event.altKey || event.button !== 0) return;
    const from = pointers.screenPoint(event);
    const move = moverOfBone(boxes, from) ?? moverOfActor(actorsAt(stage, from)[0]);
    drag = move && { pointerId: event.pointerId, from, move };
  };
  const follow = (event: PointerEvent) => {
    if (event.pointerId !== drag?.pointerId) return;
    const { x, y } = pointers.screenPoint(event);
    const [across, down] = [x - drag.from.x, y - drag.from.y];
    if ((hasMoved ||= Math.hypot(across, down) > CLICK_SLACK)) drag.move(across, down);
  };
  const swallowClick = (event: MouseEvent) => {
    if (!hasMoved || !event.detail) return;
    event.stopImmediatePropagation();
    event.preventDefault();
  };

  element.addEventListener('pointerdown', press, options);
  // Or the drag would select the page's text.
  element.addEventListener('mousedown', (event) => drag && event.preventDefault(), options);
  element.addEventListener('click', swallowClick, options);
  windowOf(element).addEventListener('pointermove', follow, options);
  for (const type of ['pointerup', 'pointercancel'])
    windowOf(element).addEventListener(type, () => (drag = undefined), options);
}
