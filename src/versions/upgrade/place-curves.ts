import { animationsOf, type Key, type OldJson } from './old-json.js';

type Values = (key: Key & { value?: number }) => number[];

const pair = (unset: number): Values => ({ x = unset, y = unset }) => [Number(x), Number(y)]; // prettier-ignore
const channels: Values = ({ color = '' }) =>
  (color.padEnd(8, 'f').match(/../g) ?? []).map((hex) => parseInt(hex, 16) / 255);

/** What a key holds, for the timelines that Spine 3 has too. */
const VALUES = new Map<string, Values>([
  ['rotate', ({ value = 0 }) => [value]],
  ['translate', pair(0)],
  ['scale', pair(1)],
  ['shear', pair(0)],
  ['rgba', channels],
]);

/**
 * A curve of Spine 3 is two handles, as shares of the way to the next key. Spine 4 has two for each value, in seconds
 * and in that value's units. For a rotation both are four numbers, so the file's other curves decide.
 */
export function placeCurves(json: OldJson): void {
  const timelines = animationsOf(json)
    .flatMap(({ bones = {}, slots = {} }) => [...Object.values(bones), ...Object.values(slots)])
    .flatMap((byName) => Object.entries(byName));
  const curves = timelines.flatMap(([name, keys]) => {
    const valuesOf = VALUES.get(name);
    return valuesOf ? keys.map((key, at) => ({ key, next: keys[at + 1] ?? key, valuesOf })) : [];
  });
  const isOld = ({ key: { curve } }: { key: Key }, values: number) =>
    typeof curve === 'number' || (Array.isArray(curve) && curve.length < 4 * values);
  const areAllOld = curves.some((each) => isOld(each, each.valuesOf(each.key).length));

  for (const { key, next, valuesOf } of areAllOld ? curves.filter((each) => isOld(each, 2)) : []) {
    const { curve, c2 = 0, c3 = 1, c4 = 1, time = 0 } = key;
    const handles = Array.isArray(curve) ? curve : [Number(curve), c2, c3, c4];
    const ends = valuesOf(next);
    key.curve = valuesOf(key).flatMap((start, index) =>
      handles.map((share, at) =>
        at % 2 ? start + share * ((ends[index] ?? 0) - start) : time + share * ((next.time ?? 0) - time),
      ),
    );
  }
}
