import type { DisplayNode, Engine, Point, Rig } from '../ports/index.js';
import { unknownName, type Problem } from '../shared/errors.js';

/** A bone or slot, by its rig and its name there. */
export interface RigPart {
  rig: Rig;
  name: string;
}

/** An actor, as far as its rigs go. */
export interface RigOwner {
  readonly name: string;
  readonly engine: Engine | undefined;
  readonly content: DisplayNode | undefined;
  rigs(): Iterable<readonly [prefix: string, rig: Rig]>;
  rigPart(path: string): RigPart | undefined;
}

/** Maps a point from the units of one of an actor's nodes to those of another. */
export function between(actor: RigOwner, from: DisplayNode, to: DisplayNode, point: Point): Point {
  const display = actor.engine?.display;
  return from === to || !display ? point : display.toLocal(to, display.toGlobal(from, point));
}

/** Where a bone is drawn, in the actor's own units. */
export function bonePosition(actor: RigOwner, path: string): Point | undefined {
  const part = actor.rigPart(path);
  const matrix = part?.rig.bone(part.name)?.worldMatrix();
  if (!part || !matrix || !actor.content) return undefined;
  return between(actor, part.rig.view, actor.content, { x: matrix.tx, y: matrix.ty });
}

/** Of every bone, or of every slot. */
export function pathsOf(actor: RigOwner, kind: 'bone' | 'slot'): string[] {
  return [...actor.rigs()].flatMap(([prefix, { info }]) =>
    (kind === 'bone' ? info.bones : info.slots.map(({ name }) => name)).map((name) => prefix + name),
  );
}

export function unknownPart(actor: RigOwner, kind: 'bone' | 'slot', path: string): Problem {
  return unknownName(kind, path, pathsOf(actor, kind), actor.name);
}
