import { BINDING_SIGNS, CORE_MINORS, fitsMinor, holds } from '../format-signs.js';
import { PRE_PASSES } from '../pre-passes.js';
import { compareMinors, minorOf, skeletonVersion } from '../skeleton-version.js';
import type { OldJson } from './old-json.js';
import { stepsTo } from './steps.js';

/** What Spine 2 never wrote. */
const SIGNS_OF_SPINE_3 = [
  'transform.0',
  'path.0',
  'ik.*.order',
  'bones.*.transform',
  'bones.*.shearX',
  'bones.*.shearY',
  'animations.*.deform',
  'animations.*.bones.*.shear',
  'skins.*.*.*.vertexCount',
];

/** The minor to read JSON as: the stated minor if the content fits, or else the nearest minor that fits. */
function readingMinor(json: object, stated = '0.0'): string {
  const fitting = CORE_MINORS.filter((minor) => fitsMinor(json, minor, BINDING_SIGNS));
  const nearest = (minors: string[]) =>
    minors.find((minor) => compareMinors(minor, stated) >= 0) ?? minors.at(-1);
  return nearest(fitting.length ? fitting : CORE_MINORS) as string;
}

function guessedMinor(json: object, readAs: string): string {
  if (readAs !== '3.7') return readAs;
  return SIGNS_OF_SPINE_3.some((path) => holds(json, path.split('.'))) ? '3.6' : '2.1';
}

/**
 * A copy of a skeleton's JSON that one of our cores reads in full, whichever version it states. Its own version
 * is then of the form `3.7-from-2.1`, as the Spine editor writes for an export to another version.
 */
export function upgradeJson(original: object): OldJson {
  const stated = minorOf(skeletonVersion(original));
  const minor = readingMinor(original, stated);
  const from = stated ?? guessedMinor(original, minor);

  let json = structuredClone(original) as OldJson;
  for (const step of stepsTo(minor)) step(json, from);
  for (const pass of PRE_PASSES) if (compareMinors(pass.to, minor) <= 0) json = pass.apply(json);
  json.skeleton = { ...json.skeleton, spine: `${minor}-from-${from}` };
  return json;
}
