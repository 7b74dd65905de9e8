import type { RuntimePin } from '../ports/engine.js';
import { PRE_PASSES, type PrePassId } from './pre-passes.js';
import { JSON_ONLY_MINORS, minorOf } from './skeleton-version.js';

/** The pin key for exports that name no Spine version. */
export const UNVERSIONED = '*';

export interface PickableRuntime {
  readonly minor: string;
  /** By default, true unless the minor is one of `JSON_ONLY_MINORS`. */
  readonly readsBinary?: boolean;
}

export interface RuntimePick<Runtime extends PickableRuntime = PickableRuntime> {
  readonly runtime: Runtime;
  readonly step: 'pin' | 'exact' | 'pre-pass';
  /** To run on the JSON before the runtime reads it. */
  readonly prePasses: readonly PrePassId[];
}

export interface PickOptions {
  pin?: RuntimePin;
  binary?: boolean;
}

function readsBinary(runtime: PickableRuntime): boolean {
  return runtime.readsBinary ?? !JSON_ONLY_MINORS.includes(runtime.minor);
}

/**
 * The runtime that reads an export: the pinned one, else that of its own minor, else the nearest
 * that the pre-passes reach. `undefined` when there is none.
 */
export function pickRuntime<Runtime extends PickableRuntime>(
  version: string | undefined,
  runtimes: readonly Runtime[],
  { pin, binary = false }: PickOptions = {},
): RuntimePick<Runtime> | undefined {
  const readerOf = (minor: string | undefined) =>
    runtimes.find((runtime) => runtime.minor === minor && (!binary || readsBinary(runtime)));

  const minor = minorOf(version);
  const exact = readerOf(minor);
  const pinned = readerOf(minorOf(pin?.[minor ?? UNVERSIONED]));
  if (pinned && pinned !== exact) return { runtime: pinned, step: 'pin', prePasses: [] };
  if (exact) return { runtime: exact, step: 'exact', prePasses: [] };
  if (binary) return undefined;

  const prePasses: PrePassId[] = [];
  let reached = minor;
  for (const pass of PRE_PASSES) {
    if (pass.from !== reached) continue;
    prePasses.push(pass.id);
    reached = pass.to;
    const runtime = readerOf(reached);
    if (runtime) return { runtime, step: 'pre-pass', prePasses };
  }
  return undefined;
}
