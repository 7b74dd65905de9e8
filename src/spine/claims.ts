import type { Claim, HeldValue, Rig } from '../ports/index.js';
import { cached } from '../shared/memo.js';
import { findNamed } from './describe.js';
import { isEventTimeline } from './keys.js';
import { contextOf } from './pose/rig-context.js';
import type * as spine from './spine-ts.js';

const BEZIER = 2;
/** Before 4.0, every key has room for a Bézier curve after its curve's type. */
const OLD_CURVE_SIZE = 19;
/** How a key's numbers divide among several properties, by their count: x and y, or colours and alpha. */
const WIDTHS: Record<number, number[]> = { 2: [1, 1], 4: [3, 1], 6: [3, 3], 7: [3, 1, 3] };

function idsOf(timeline: spine.Timeline): string[] {
  return isEventTimeline(timeline) ? [] : (timeline.propertyIds ?? [String(timeline.getPropertyId?.())]);
}

function keysOf(timeline: spine.Timeline): HeldValue[] {
  if (timeline.attachmentNames) return timeline.attachmentNames.map((name) => [name ?? null]);
  if (timeline.drawOrders) return timeline.drawOrders.map((order) => order ?? [null]);
  const frames = Array.from(timeline.frames);
  const size = frames.length / timeline.getFrameCount();
  return Array.from({ length: timeline.getFrameCount() }, (_, key) =>
    frames.slice(key * size + 1, (key + 1) * size),
  );
}

function canHold(timeline: spine.Timeline): boolean {
  if (timeline.attachment || timeline.slots) return false;
  const stride = timeline.propertyIds ? 1 : OLD_CURVE_SIZE;
  for (let key = 0; key < timeline.getFrameCount() - 1; key++) {
    if ((timeline.curves?.[key * stride] ?? 0) >= BEZIER) return false;
  }
  return true;
}

function isSame(a: HeldValue | undefined, b: HeldValue | undefined): boolean {
  return a?.length === b?.length && Boolean(a?.every((value, index) => value === b?.[index]));
}

function* propertiesOf(timeline: spine.Timeline): Iterable<[string, HeldValue | undefined]> {
  const ids = idsOf(timeline);
  const keys = ids.length && canHold(timeline) ? keysOf(timeline) : [];
  const widths = ids.length > 1 ? WIDTHS[keys[0]?.length ?? 0] : undefined;
  let start = 0;
  for (const [index, id] of ids.entries()) {
    const end = start + (widths?.[index] ?? Infinity);
    const [first, ...rest] = keys.map((key) => key.slice(start, end));
    yield [id, rest.every((value) => isSame(value, first)) ? first : undefined];
    start = end;
  }
}

const claims = new WeakMap<spine.Animation, Claim>();

/** The properties that one of a rig's animations writes. Layouts choose tracks by these. */
export function claimOf(rig: Rig, name: string): Claim {
  const animation = findNamed(contextOf(rig).display.skeleton.data.animations, 'animation', name);
  return cached(claims, animation, () => {
    const claim = new Map<string, HeldValue | undefined>();
    for (const timeline of animation.timelines) {
      for (const [id, held] of propertiesOf(timeline)) {
        claim.set(id, !claim.has(id) || isSame(claim.get(id), held) ? held : undefined);
      }
    }
    return claim;
  });
}
