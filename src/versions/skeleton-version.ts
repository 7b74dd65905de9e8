import { isRecord } from '../shared/is-record.js';
/** An export as far as choosing its runtime goes. */
export interface ExportVersion {
  /** How messages name it. */
  file?: string;
  version: string | undefined;
  /** A `.skel`, which no pre-pass can rewrite. */
  binary?: boolean;
}

/** Minors whose runtimes have no binary reader, on any Pixi. */
export const JSON_ONLY_MINORS: readonly string[] = ['3.7'];

/** Some builds of Spine 2 wrote `Dev` in place of a version. */
const VERSION = /^(\d+\.\d+[\w.+-]*|Dev)$/;

/** Since 4.0 a `.skel` starts with a 64-bit hash. Before, the hash was a string. */
const HASH_BYTES = 8;

export function isBinarySkeleton(skeleton: unknown): skeleton is ArrayBuffer | Uint8Array {
  // Not `instanceof`: the bytes may come from another frame.
  return ArrayBuffer.isView(skeleton) || Object.prototype.toString.call(skeleton) === '[object ArrayBuffer]';
}

/** The editor version that exported parsed JSON or the bytes of a `.skel`, if the file says. */
export function skeletonVersion(skeleton: unknown): string | undefined {
  const version = isBinarySkeleton(skeleton)
    ? skelVersion(ArrayBuffer.isView(skeleton) ? skeleton : new Uint8Array(skeleton))
    : (skeleton as { skeleton?: { spine?: unknown } | null } | null | undefined)?.skeleton?.spine;
  const text = typeof version === 'number' ? version.toFixed(1) : version;
  return typeof text === 'string' && minorOf(text) ? text : undefined;
}

/** The version in the header of a `.skel`, or `undefined` for any other file. */
export function skelVersion(bytes: Uint8Array): string | undefined {
  return versionAt(bytes, HASH_BYTES) ?? versionAt(bytes, Math.max(bytes[0] ?? 0, 1));
}

/** A binary string is its length plus one, then its characters. */
function versionAt(bytes: Uint8Array, offset: number): string | undefined {
  const end = offset + (bytes[offset] ?? 0);
  if (end > bytes.length) return undefined;
  const text = String.fromCharCode(...bytes.subarray(offset + 1, end));
  return VERSION.test(text) ? text : undefined;
}

/** The `major.minor` that picks a runtime: `4.1` for `4.1.17` and for `4.1-from-4.2.43`. */
export function minorOf(version: string | undefined): string | undefined {
  return version === undefined ? undefined : /^\s*(\d+\.\d+)/.exec(version)?.[1];
}

/** The minor that wrote an export which has been converted since: `2.1` for `3.7-from-2.1`. */
export function upgradedFrom(version: string | null | undefined): string | undefined {
  return minorOf(version?.split('-from-')[1]);
}

/** Orders minors oldest first, so that `4.10` follows `4.9`. */
export function compareMinors(a: string, b: string): number {
  const [majorA = 0, minorA = 0] = a.split('.', 2).map((part) => parseInt(part));
  const [majorB = 0, minorB = 0] = b.split('.', 2).map((part) => parseInt(part));
  return majorA - majorB || minorA - minorB;
}

/** Whether parsed JSON is meant as a skeleton, however broken. */
export function isSkeletonJson(json: unknown): json is Record<string, unknown> {
  return isRecord(json) && (Array.isArray(json.bones) || skeletonVersion(json) !== undefined);
}
