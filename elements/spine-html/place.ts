import type { Point } from '../../src/ports/index.js';
import { between, bonePosition, unknownPart } from '../../src/stage/rig-parts.js';
import { toScreen } from '../../src/stage/spaces.js';
import type { BaseElement } from '../base/base-element.js';
import { DrawableElement } from '../base/drawable-element.js';
import type { StageElement } from '../base/stage-element.js';
import { until } from '../features/until.js';

export interface Placed extends BaseElement {
  readonly x: number;
  readonly y: number;
  readonly bone: string;
  readonly follow: readonly ('rotation' | 'scale')[];
}

const UNTURNED = { rotate: '', scale: '', transformOrigin: '' };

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

/** The CSS `rotate` and `scale` that turn and scale an element with its bone, about the point that lies on the bone. */
function turnOf({ bone, follow }: Placed, owner: StageElement) {
  if (!follow.length) return UNTURNED;
  const origin = screenOf(owner, bone, { x: 0, y: 0 });
  const axis = (x: number, y: number) => {
    const end = screenOf(owner, bone, { x, y });
    return [end.x - origin.x, end.y - origin.y] as const;
  };
  const [right, down] = [axis(1, 0), axis(0, 1)];
  // On a mirrored bone the element stays readable, and the same way up.
  const side = right[0] * down[1] < right[1] * down[0] ? -1 : 1;
  return {
    rotate: follow.includes('rotation') ? `${Math.atan2(right[1] * side, right[0] * side)}rad` : '',
    scale: follow.includes('scale') ? `${Math.hypot(...right)} ${Math.hypot(...down)}` : '',
    transformOrigin: '0 0',
  };
}

/** Keeps a `<spine-html>` over its bone or its owner. */
export function start(element: Placed, signal: AbortSignal, owner: StageElement): () => void {
  const { stage } = owner.host;
  const shown = { translate: '', ...UNTURNED };
  let isPlaced: boolean | undefined;
  let missed: string | undefined;

  function show(styles: Partial<typeof shown>): void {
    for (const [key, value] of Object.entries(styles) as [keyof typeof shown, string][])
      if (value !== shown[key]) element.style[key] = shown[key] = value;
  }

  function position(): Point | undefined {
    const { bone, x, y } = element;
    if (!(owner instanceof DrawableElement)) return stage.view.worldToScreen(x, y);
    const { actor, given } = owner;
    if (!actor.content && given.src) return undefined;
    const at = bone ? bonePosition(actor, bone) : { x: 0, y: 0 };
    if (!at && missed !== bone) element.warn(unknownPart(actor, 'bone', bone));
    missed = at ? undefined : bone;
    return toScreen(actor, { x: (at?.x ?? 0) + x, y: (at?.y ?? 0) + y });
  }

  const stop = stage.stepped.add(() => {
    const point = position();
    if (isPlaced !== Boolean(point)) element.setState('placed', (isPlaced = Boolean(point)));
    if (point) show({ translate: `${point.x}px ${point.y}px`, ...turnOf(element, owner) });
  });
  until(signal, stop);
  until(signal, () => show(UNTURNED));
  return () => stage.invalidate();
}
