import { isRecord } from '../shared/is-record.js';
import { SkelReader } from '../versions/skel-reader.js';
import { compareMinors } from '../versions/skeleton-version.js';
import { FLOAT, readSkelHeader } from './skel-header.js';
import type { SkeletonFile } from './skeleton-file.js';

const COLOR = 4;

function readSlotNames(bytes: Uint8Array, minor: string, hasIconPlacement: boolean): string[] {
  const isFrom = (first: string) => compareMinors(minor, first) >= 0;
  const input = new SkelReader(bytes);
  const { forEditor, strings } = readSkelHeader(input, minor);

  const bones = input.count();
  for (let i = 0; i < bones; i++) {
    input.text();
    if (i) input.count(i);
    input.skip(8 * FLOAT + 1);
    input.flag();
    if (forEditor) input.skip(COLOR);
    if (!forEditor || !isFrom('4.2')) continue;
    input.text();
    if (hasIconPlacement) input.skip(2 * FLOAT);
    input.flag();
  }

  return Array.from({ length: input.count() }, () => {
    const name = input.text() ?? '';
    input.count(bones);
    input.skip(2 * COLOR);
    input.count(strings.length + 1);
    input.count();
    if (forEditor && isFrom('4.2')) input.flag();
    return name;
  });
}

/**
 * A skeleton's slot names, read with no runtime, so that nested skeletons can download beside the runtime. Empty for
 * a damaged `.skel`, which the runtime then reports.
 */
export function slotNamesOf({ skeleton, minor = '' }: SkeletonFile): string[] {
  if (!(skeleton instanceof Uint8Array)) {
    const { slots } = skeleton as { slots?: unknown };
    const names = Array.isArray(slots) ? slots.filter(isRecord).map((slot) => slot.name) : [];
    return names.filter((name) => typeof name === 'string');
  }
  // A bone's icon gained a size and a rotation during the betas of 4.3.
  for (const hasIconPlacement of compareMinors(minor, '4.3') < 0 ? [false] : [true, false]) {
    try {
      return readSlotNames(skeleton, minor, hasIconPlacement);
    } catch {
      continue;
    }
  }
  return [];
}

export const NESTING_PREFIX = 'spine_';

export const isNesting = (slot: string) => slot.startsWith(NESTING_PREFIX);

/** The skeletons that a `spine_` slot may mean, in order: `reel_2` or `reel`, `gem0` or `gem`. */
export function skeletonIdsFor(slot: string): string[] {
  const key = slot.slice(NESTING_PREFIX.length);
  return [...new Set([key, key.replace(/_?\d+$/, '')])].filter(Boolean);
}
