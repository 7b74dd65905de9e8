import { isRecord } from '../shared/is-record.js';

const NUMERIC_KEY = /^(x|y|rotation|angle|scale[XY]|shear[XY]|length|width|height|time|value)$/;
/** Deeper than any export goes. */
const MAX_DEPTH = 10;

/** The path to the first text that stands where a number belongs. */
function quotedNumber(value: unknown, depth: number): string | undefined {
  if (typeof value !== 'object' || !value || depth > MAX_DEPTH) return undefined;
  // Vertices and curves, which are most of a file.
  if (Array.isArray(value) && typeof value[0] === 'number') return undefined;
  for (const [key, inner] of Object.entries(value)) {
    if (typeof inner === 'string' && NUMERIC_KEY.test(key)) return key;
    const path = quotedNumber(inner, depth + 1);
    if (path) return `${key}.${path}`;
  }
  return undefined;
}

/** Finds a flaw in hand-edited skeleton JSON that a runtime would draw wrongly with no error. */
export function silentFault({ bones, skins, animations }: Record<string, unknown>): string | undefined {
  const names = new Set<unknown>();
  for (const bone of Array.isArray(bones) ? bones : []) {
    const { name, parent } = (bone ?? {}) as { name?: string; parent?: string };
    if (parent != null && !names.has(parent)) {
      return `gives the bone ${JSON.stringify(name)} the parent ${JSON.stringify(parent)}, which is not listed before it`;
    }
    names.add(name);
  }
  const listed = Array.isArray(skins) ? skins.filter(isRecord) : [];
  if (!listed.some((skin) => skin.attachments) && listed.flatMap(Object.values).some(isRecord))
    return 'lists skins whose slots are not under "attachments"';
  const path = quotedNumber({ bones, skins, animations }, 0);
  return path && `has text in place of a number at ${path}`;
}
