// Nothing but the Spine editor writes a `.skel`. So the file is cut up instead: the core of its version reads it, while
// this notes where each skin and animation lies, and where they are referred to by their number.
import { builtInRuntimes } from '../../src/spine/cores/built-in-runtimes.js';
import type { Bytes } from '../files/trees.js';
import type { Selection } from '../headless/takes.js';

interface Range {
  start: number;
  end: number;
}

/** A count or an index, as the file has it. */
interface Varint extends Range {
  value: number;
}

interface Part extends Range {
  name: string;
  /** Where it refers to skins by their index. */
  skinIndices: Varint[];
  /** The skins that it refers to by name. */
  skinNames: string[];
}

interface Input {
  index: number;
  readInt(isPositive: boolean): number;
}

/** The members of a core's `SkeletonBinary` that are the same from 3.8 to 4.3. */
interface Reader {
  linkedMeshes: { skin?: string | null; skinIndex?: number }[];
  readSkeletonData(bytes: Uint8Array): unknown;
  readSkin: (input: Input, data: object, isDefault: boolean, ...rest: unknown[]) => { name: string } | null;
  readAnimation: (input: Input, name: string, data: { skins: object[] }, ...rest: unknown[]) => unknown;
}

interface Core {
  SkeletonBinary: new (loader: object) => Reader;
  AtlasAttachmentLoader: new (atlas: object) => object;
}

function survey(bytes: Bytes, { SkeletonBinary, AtlasAttachmentLoader }: Core) {
  const region = { page: { width: 1, height: 1 }, width: 1, height: 1, originalWidth: 1, originalHeight: 1 };
  const reader = new SkeletonBinary(new AtlasAttachmentLoader({ findRegion: () => region }));
  const { readSkin, readAnimation } = reader;
  const varints: Varint[] = [];
  const latest = (back: number) => varints.at(-back) as Varint;
  const [skins, animations]: [Part[], Part[]] = [[], []];
  const counts: { skins?: Varint; animations?: Varint } = {};
  const begin = (start: number): Part => ({ name: '', start, end: start, skinIndices: [], skinNames: [] });

  reader.readSkin = (input, data, isDefault, ...rest) => {
    // The default skin is read first, even where there is none.
    if (isDefault) {
      const readInt = input.readInt.bind(input);
      input.readInt = (isPositive) => {
        const [start, value] = [input.index, readInt(isPositive)];
        varints.push({ start, end: input.index, value });
        return value;
      };
    } else counts.skins ??= latest(1);
    const part = begin(input.index);
    reader.linkedMeshes.push = function (mesh) {
      // From 4.2 on, the skin's index comes just before the name of the parent.
      if (mesh.skinIndex !== undefined) part.skinIndices.push(latest(2));
      if (mesh.skin) part.skinNames.push(mesh.skin);
      return Array.prototype.push.call(this, mesh);
    };
    const skin = readSkin.call(reader, input, data, isDefault, ...rest);
    if (skin) skins.push(Object.assign(part, { name: skin.name, end: input.index }));
    return skin;
  };
  reader.readAnimation = (input, name, data, ...rest) => {
    // Its name has been read already, and starts with its length.
    counts.animations ??= latest(2);
    const part = begin(latest(1).start);
    const watchedSkins = new Proxy(data.skins, {
      get(target, key) {
        if (/^\d+$/.test(String(key))) part.skinIndices.push(latest(1));
        return Reflect.get(target, key) as unknown;
      },
    });
    const watched = Object.create(data, { skins: { value: watchedSkins } }) as typeof data;
    const animation = readAnimation.call(reader, input, name, watched, ...rest);
    animations.push(Object.assign(part, { name, end: input.index }));
    return animation;
  };
  reader.readSkeletonData(bytes);
  // After its animations, Spine 4.3 gives the one that each slider poses by.
  const sliderIndices = varints.filter(({ start }) => start >= (animations.at(-1)?.end ?? Infinity));
  return { skins, animations, counts, sliderIndices };
}

const varintOf = (value: number): number[] =>
  value < 128 ? [value] : [(value & 127) | 128, ...varintOf(value >>> 7)];

/** A `.skel` of 3.8 or later with only some of its animations and skins, and the skins that those depend on. */
export async function pruneSkel(bytes: Bytes, minor: string, selection: Selection): Promise<Bytes> {
  const runtime = builtInRuntimes().find((each) => each.minor === minor);
  if (!runtime || !(selection.animations ?? selection.skins)) return bytes;
  const core = (await runtime.load(['skel'])) as unknown as Core;
  const { skins, animations, counts, sliderIndices } = survey(bytes, core);

  const keptAnimations = animations.filter(
    ({ name }, at) =>
      (selection.animations?.includes(name) ?? true) || sliderIndices.some(({ value }) => value === at),
  );
  const kept = new Set([
    ...keptAnimations,
    ...skins.filter(({ name }) => name === 'default' || (selection.skins?.includes(name) ?? true)),
  ]);
  for (const { skinIndices, skinNames } of kept) {
    for (const { value } of skinIndices) kept.add(skins[value] as Part);
    for (const skin of skins) if (skinNames.includes(skin.name)) kept.add(skin);
  }
  const keptSkins = skins.filter((skin) => kept.has(skin));

  const rewrite = (varint: Varint | undefined, change: (value: number) => number) =>
    varint ? [{ ...varint, bytes: varintOf(change(varint.value)) }] : [];
  const edits = [
    ...[...skins, ...animations].filter((part) => !kept.has(part)).map((part) => ({ ...part, bytes: [] })),
    ...rewrite(counts.skins, (count) => count - skins.length + keptSkins.length),
    ...rewrite(counts.animations, () => keptAnimations.length),
    ...[...kept]
      .flatMap(({ skinIndices }) => skinIndices)
      .flatMap((index) => rewrite(index, (at) => keptSkins.indexOf(skins[at] as Part))),
    ...sliderIndices.flatMap((index) =>
      rewrite(index, (at) => keptAnimations.indexOf(animations[at] as Part)),
    ),
  ].sort((a, b) => a.start - b.start);
  const pieces = edits.flatMap(({ start, bytes: written }, at) => [
    bytes.subarray(edits[at - 1]?.end, start),
    Uint8Array.from(written),
  ]);
  return new Uint8Array(Buffer.concat([...pieces, bytes.subarray(edits.at(-1)?.end)]));
}
