import type { Claim, HeldValue } from '../../ports/index.js';

/** A colour is exported with eight bits to a channel. The rest allows for 32-bit floats. */
const TOLERANCE = 1 / 255 + 1e-6;

function agree(a: HeldValue | undefined, b: HeldValue | undefined): boolean {
  if (!a || a.length !== b?.length) return false;
  return a.every((value, index) => {
    const other = b[index];
    return typeof value === 'number' && typeof other === 'number'
      ? Math.abs(value - other) <= TOLERANCE
      : value === other;
  });
}

/** Whether two animations conflict: both write one property, and do not hold it at the same value. */
export function collide(a: Claim, b: Claim): boolean {
  if (a.size === 0 && b.size === 0) return true;
  for (const [property, held] of a) if (b.has(property) && !agree(held, b.get(property))) return true;
  return false;
}
