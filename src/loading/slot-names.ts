import { isRecord } from '../shared/is-record.js';
import { compareMinors, minorOf } from '../versions/skeleton-version.js';
import type { SkeletonFile } from './skeleton-file.js';

/** Reads the start of a `.skel`, and throws at anything that cannot be one. */
class SkelReader {
  readonly #bytes: Uint8Array;
  readonly #decoder = new TextDecoder();
  #at = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  take(count: number): Uint8Array {
    if (this.#at + count > this.#bytes.length) throw new RangeError('The file ends too early.');
    return this.#bytes.subarray(this.#at, (this.#at += count));
  }

  /** A varint. Every count and index in a file is less than its length. */
  count(below = this.#bytes.length): number {
    let value = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      const [byte = 0] = this.take(1);
      value += (byte & 0x7f) * 2 ** shift;
      more = byte > 0x7f;
    }
    if (value < below) return value;
    throw new RangeError('A number is out of range.');
  }

  flag(): boolean {
    return this.count(2) === 1;
  }

  text(): string {
    return this.#decoder.decode(this.take(Math.max(this.count() - 1, 0)));
  }
}

const FLOAT = 4;
const COLOR = 4;

function readSlotNames(bytes: Uint8Array, minor: string, hasIconPlacement: boolean): string[] {
  const isFrom = (first: string) => compareMinors(minor, first) >= 0;
  const input = new SkelReader(bytes);

  if (isFrom('4.0')) input.take(8);
  else input.text();
  input.text();
  input.take((isFrom('4.2') ? 5 : 4) * FLOAT);
  const forEditor = input.flag();
  if (forEditor) {
    input.take(FLOAT);
    input.text();
    input.text();
  }
  const strings = input.count();
  for (let i = 0; i < strings; i++) input.text();

  const bones = input.count();
  for (let i = 0; i < bones; i++) {
    input.text();
    if (i) input.count(i);
    input.take(8 * FLOAT + 1);
    input.flag();
    if (forEditor) input.take(COLOR);
    if (!forEditor || !isFrom('4.2')) continue;
    input.text();
    if (hasIconPlacement) input.take(2 * FLOAT);
    input.flag();
  }

  return Array.from({ length: input.count() }, () => {
    const name = input.text();
    input.count(bones);
    input.take(2 * COLOR);
    input.count(strings + 1);
    input.count();
    if (forEditor && isFrom('4.2')) input.flag();
    return name;
  });
}

/**
 * A skeleton's slots, with no runtime: nested skeletons are fetched while that still downloads.
 * Empty for a damaged `.skel`, which the runtime then reports.
 */
export function slotNamesOf({ skeleton, version }: SkeletonFile): string[] {
  if (!(skeleton instanceof Uint8Array)) {
    const { slots } = skeleton as { slots?: unknown };
    const names = Array.isArray(slots) ? slots.filter(isRecord).map((slot) => slot.name) : [];
    return names.filter((name) => typeof name === 'string');
  }
  const minor = minorOf(version) ?? '';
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
