// Object literals here list their keys in the order of the file, as each value is read in turn.
import { OldSkelReader, type Entry } from './old-skel-reader.js';
import { MIXES, readAnimation, readIkPose } from './skel-animations.js';
import { readSkins } from './skel-skins.js';

/** The minors whose binary layout is known. */
export const OLD_SKEL_MINORS = ['2.1', '3.1', '3.2', '3.3', '3.4', '3.5', '3.6', '3.7'];

const TRANSFORMS = ['normal', 'onlyTranslation', 'noRotationOrReflection', 'noScale', 'noScaleOrReflection'];
const BLENDS = ['normal', 'additive', 'multiply', 'screen'];
const NO_DARK_COLOR = 'ffffffff';

/** Reads a `.skel` of one of `OLD_SKEL_MINORS`, which none of our cores reads, as JSON for `upgradeJson`. */
export function skelToJson(bytes: Uint8Array, minor: string): object {
  const input = new OldSkelReader(bytes, minor);
  const slots = () => ({ slots: input.list(() => readSlot(input)) });
  const json = {
    skeleton: readHeader(input),
    bones: input.list((index) => readBone(input, index)),
    ...(input.since('3.3') && slots()),
    ik: input.list(() => readIkConstraint(input)),
    transform: input.since('3.1') ? input.list(() => readTransformConstraint(input)) : [],
    path: input.since('3.3') ? input.list(() => readPathConstraint(input)) : [],
    ...(!input.since('3.3') && slots()),
    skins: readSkins(input),
    events: input.record(() => readEvent(input)),
    animations: input.record(() => [input.name(), readAnimation(input)]),
  };
  // Before 3.6 the layout also changed within a minor, and another layout can parse by chance. Padding is harmless.
  if (!input.since('3.6') && input.rest().some(Boolean))
    throw new RangeError('it goes on after its skeleton');
  return json;
}

function readHeader(input: OldSkelReader): object {
  const header = { hash: input.text(), spine: input.text(), ...input.floats('width', 'height') };
  input.forEditor = input.flag();
  return {
    ...header,
    // In place of "Dev".
    spine: input.minor,
    ...(input.forEditor && {
      ...(input.since('3.5') && input.floats('fps')),
      images: input.text(),
      audio: input.since('3.7') ? input.text() : undefined,
    }),
  };
}

function readBone(input: OldSkelReader, index: number): object {
  return {
    name: input.name(input.bones),
    parent: input.bones[readParentIndex(input, index)],
    ...input.placement(),
    ...(input.since('3.2') && input.floats('shearX', 'shearY')),
    length: input.float(),
    ...readInheritance(input),
    ...input.editorColor(),
  };
}

/** -1 for the root. */
function readParentIndex(input: OldSkelReader, index: number): number {
  if (!input.since('3.1')) return input.count(index + 1) - 1;
  return index ? input.count(index) : -1;
}

function readInheritance(input: OldSkelReader): object {
  if (input.since('3.5')) return { transform: input.oneOf(TRANSFORMS) };
  if (input.since('3.2')) return input.flags('inheritRotation', 'inheritScale');
  return input.flags(...(input.since('3.1') ? [] : ['flipX', 'flipY']), 'inheritScale', 'inheritRotation');
}

function readSlot(input: OldSkelReader): object {
  const slot = { name: input.name(input.slots), bone: input.oneOf(input.bones), color: input.color() };
  const dark = input.since('3.6') ? input.color() : NO_DARK_COLOR;
  return {
    ...slot,
    dark: dark === NO_DARK_COLOR ? undefined : dark.slice(2),
    attachment: input.text(),
    // In Spine 2 this is a flag for additive, which reads the same.
    blend: input.oneOf(BLENDS),
  };
}

function readConstraint(input: OldSkelReader, names: string[], targets: readonly string[]): object {
  const hasOneBone = names === input.transforms && !input.since('3.3');
  const bone = () => input.oneOf(input.bones);
  return {
    name: input.name(names),
    ...(input.since('3.5') && { order: input.count() }),
    ...(hasOneBone ? { bone: bone() } : { bones: input.list(bone) }),
    target: input.oneOf(targets),
  };
}

function readIkConstraint(input: OldSkelReader): object {
  return {
    ...readConstraint(input, input.ik, input.bones),
    ...readIkPose(input),
    uniform: input.since('3.7') && input.flag(),
  };
}

function readTransformConstraint(input: OldSkelReader): object {
  return {
    ...readConstraint(input, input.transforms, input.bones),
    ...(input.since('3.6') && input.flags('local', 'relative')),
    ...(input.since('3.2')
      ? input.floats('rotation', 'x', 'y', 'scaleX', 'scaleY', 'shearY', ...MIXES)
      : input.floats('translateMix', 'x', 'y')),
  };
}

function readPathConstraint(input: OldSkelReader): object {
  return {
    ...readConstraint(input, input.paths, input.slots),
    positionMode: input.oneOf(['fixed', 'percent']),
    spacingMode: input.oneOf(['length', 'fixed', 'percent']),
    rotateMode: input.oneOf(['tangent', 'chain', 'chainScale']),
    ...input.floats('rotation', 'position', 'spacing', 'rotateMix', 'translateMix'),
  };
}

function readEvent(input: OldSkelReader): Entry {
  const name = input.name(input.events);
  const values = { int: input.zigzag(), float: input.float(), string: input.text() };
  const audio = input.since('3.7') ? input.text() : undefined;
  if (audio !== undefined) input.eventsWithAudio.add(name);
  return [name, { ...values, audio, ...input.sound(name) }];
}
