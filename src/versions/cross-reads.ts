import type { SpineRuntimeInfo } from '../ports/spine.js';
import type { RuntimePick } from './pick-runtime.js';
import { isBinarySkeleton, minorOf, skeletonVersion } from './skeleton-version.js';

const CONSTRAINT_LISTS = ['ik', 'transform', 'path', 'physics'] as const;

export type ConstraintList = (typeof CONSTRAINT_LISTS)[number];

/** The top-level constraint lists that an export's JSON holds. A 4.3 runtime reads none of them. */
export function constraintLists(json: unknown): ConstraintList[] {
  const lists = (json ?? {}) as Partial<Record<ConstraintList, unknown>>;
  return CONSTRAINT_LISTS.filter((name) => Array.isArray(lists[name]) && lists[name].length > 0);
}

/**
 * What to tell the author about a read by a runtime other than the export's own, and `undefined` for its own.
 * `skeleton` is the parsed JSON or the bytes, before any pre-pass.
 */
export function pickWarning(
  { runtime, step, prePasses }: RuntimePick<SpineRuntimeInfo>,
  skeleton: object,
  file = 'A skeleton',
): string | undefined {
  if (step === 'exact') return undefined;
  const version = skeletonVersion(skeleton);
  const kind = version ? `is a Spine ${version} export` : 'names no Spine version';
  const read = `${file} ${kind}, and is read by the ${runtime.minor} runtime (${runtime.name})`;
  const remedy = `Export it again from Spine ${runtime.minor}`;
  if (step === 'pre-pass') {
    const passes = `pre-pass${prePasses.length > 1 ? 'es' : ''} ${prePasses.join(' and ')}`;
    return `${read} after the ${passes}. ${remedy} to have it read as it is.`;
  }
  return `${read} because of a pin. ${lossOf(minorOf(version), runtime, skeleton)} ${remedy}, or give it its own runtime.`;
}

function lossOf(minor: string | undefined, runtime: SpineRuntimeInfo, skeleton: object): string {
  switch (`${minor}->${runtime.minor}`) {
    case '4.2->4.3': {
      const unread = '4.3 does not read the top-level constraint lists';
      if (isBinarySkeleton(skeleton)) return `${unread} (${CONSTRAINT_LISTS.join(', ')}), and may throw.`;
      const held = constraintLists(skeleton);
      return held.length
        ? `${unread}, so it loses this export's ${held.join(', ')} constraints, and may throw.`
        : `${unread}, but this export holds none.`;
    }
    case '4.1->4.3':
      return 'It loses bone "transform" and every constraint, and some exports throw.';
    case '4.1->4.2':
      return 'It loses bone "transform": every bone inherits its full transform.';
    case '4.0->4.1':
      return runtime.name.startsWith('@pixi-spine/') && !isBinarySkeleton(skeleton)
        ? 'Nothing is known to be lost: this runtime converts a 4.0 export itself.'
        : 'It loses mesh deform keys.';
    default:
      return 'A runtime reads its own minor only: expect missing data, wrong poses or a throw.';
  }
}
