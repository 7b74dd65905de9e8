// Object literals here list their keys in the order of the file, as each value is read in turn.
import type { OldSkelReader } from './old-skel-reader.js';

export const MIXES = ['rotateMix', 'translateMix', 'scaleMix', 'shearMix'];

/** The fields of one key, but for its time and its curve. */
type KeyReader = () => object;
type TimelineReaders = Record<string, () => object[]>;

/** Of a key, or of a constraint's setup pose. */
export function readIkPose(input: OldSkelReader): object {
  const pose = { mix: input.float(), bendPositive: input.byte() > 0 };
  return input.since('3.7') ? { ...pose, ...input.flags('compress', 'stretch') } : pose;
}

export function readAnimation(input: OldSkelReader): object {
  const curved =
    (...keys: string[]) =>
    () =>
      readCurvedKeys(input, () => input.floats(...keys));
  const attachment = () => readKeys(input, () => ({ name: input.text() ?? null }));
  const color = () => readCurvedKeys(input, () => ({ color: input.color() }));
  const twoColor = () =>
    readCurvedKeys(input, () => ({ light: input.color(), dark: input.color().slice(2) }));
  const flip = (axis: string) => () => readKeys(input, () => input.flags(axis));
  const [rotate, point] = [curved('angle'), curved('x', 'y')];
  const ofBones = { rotate, translate: point, scale: point, shear: point };
  // Before 3.3, the timelines of slots and of bones are numbered together.
  const ofBoth: TimelineReaders = input.since('3.2')
    ? { ...ofBones, attachment, color }
    : { scale: point, rotate, translate: point, attachment, color, flipX: flip('x'), flipY: flip('y') };
  return {
    slots: readTimelines(input, input.slots, input.since('3.3') ? { attachment, color, twoColor } : ofBoth),
    bones: readTimelines(input, input.bones, input.since('3.3') ? ofBones : ofBoth),
    ik: input.recordBy(input.ik, () => readCurvedKeys(input, () => readIkPose(input))),
    ...(input.since('3.2') && { transform: input.recordBy(input.transforms, curved(...MIXES)) }),
    ...(input.since('3.3') && {
      paths: readTimelines(input, input.paths, {
        position: curved('position'),
        spacing: curved('spacing'),
        mix: curved('rotateMix', 'translateMix'),
      }),
    }),
    deform: input.recordBy(input.skins, () =>
      input.recordBy(input.slots, () =>
        input.record(() => [input.name(), readCurvedKeys(input, () => readDeformKey(input))]),
      ),
    ),
    drawOrder: input.list(() => readDrawOrderKey(input)),
    events: readKeys(input, () => readEventKey(input)),
  };
}

/** The file numbers each kind of timeline by its place in `kinds`. */
function readTimelines(input: OldSkelReader, owners: readonly string[], kinds: TimelineReaders): object {
  return input.recordBy(owners, () =>
    input.record(() => {
      const [kind, read] = input.oneOf(Object.entries(kinds));
      return [kind, read()];
    }),
  );
}

function readKeys(input: OldSkelReader, read: KeyReader): object[] {
  return input.list(() => ({ time: input.float(), ...read() }));
}

/** A curve lies between each key and the next. */
function readCurvedKeys(input: OldSkelReader, read: KeyReader): object[] {
  const count = input.count();
  const key = (index: number) => ({
    time: input.float(),
    ...read(),
    ...(index < count - 1 && readCurve(input)),
  });
  return input.list(key, count);
}

function readCurve(input: OldSkelReader): object {
  const kind = input.oneOf(['linear', 'stepped', 'bezier']);
  return kind === 'linear' ? {} : { curve: kind === 'stepped' ? kind : input.floatList(4) };
}

function readDeformKey(input: OldSkelReader): object {
  const length = input.count();
  return length ? { offset: input.count(), vertices: input.floatList(length) } : {};
}

function readDrawOrderKey(input: OldSkelReader): object {
  const offsets = () => input.list(() => ({ slot: input.oneOf(input.slots), offset: input.varint() }));
  return input.since('3.1')
    ? { time: input.float(), offsets: offsets() }
    : { offsets: offsets(), time: input.float() };
}

function readEventKey(input: OldSkelReader): object {
  const name = input.oneOf(input.events);
  const values = {
    int: input.zigzag(),
    float: input.float(),
    string: input.flag() ? input.text() : undefined,
  };
  return { name, ...values, ...input.sound(name) };
}
