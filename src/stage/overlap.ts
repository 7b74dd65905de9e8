import type { Point, Rect } from '../ports/index.js';
import { unknownName } from '../shared/errors.js';
import { cached } from '../shared/memo.js';
import { boundsOfPoints, corners, mapRect } from '../shared/rects.js';
import type { Actor } from './actor.js';
import { boxAround, poseForQuery, shownIn, toWorld } from './drawn-bounds.js';

/** The corners of a convex polygon. */
type Shape = readonly Point[];

export interface OverlapOptions {
  /** The one bounding box of this element that counts, by the name of its attachment or of its slot. */
  area?: string;
  /** The same, for the other element. */
  otherArea?: string;
}

/** What an actor collides with, and the box around that. */
interface Collider {
  readonly shapes: Shape[];
  readonly box: Rect | undefined;
}

/** What is known of an actor at one revision. A game tests each actor against many others in a frame. */
interface Measures {
  readonly revision: number;
  /** A box in the world around any collider that it may have. Most pairs are told apart by this, and are never posed. */
  readonly reach: Rect | undefined;
  /** By the name of the area. */
  colliders?: Map<string | undefined, Collider>;
}

/** Mixes revisions, as a plain sum could come back to an earlier value when a child leaves. */
const mix = (hash: number, revision: number) => (Math.imul(hash, 1_000_003) + revision) | 0;

const measured = new WeakMap<Actor, Measures>();

function treeRevision(actor: Actor): number {
  let hash = actor.revision;
  if (actor.children.size) for (const child of actor.children) hash = mix(hash, treeRevision(child));
  return hash;
}

/** Changes whenever the actor's collider may have. A layer's own revision is left out, as every sibling raises it. */
function revisionOf(actor: Actor): number {
  let hash = mix(treeRevision(actor), actor.stage?.revision ?? 0);
  for (let above = actor.parent; above?.parent?.parent; above = above.parent)
    hash = mix(hash, above.revision);
  return hash;
}

const warnedAreas = new WeakMap<Actor, Set<string>>();

/** A box that is not showing touches nothing, but a name that no skin has is a mistake. */
function checkArea(actor: Actor, area: string): void {
  const areasIn = (each: Actor): string[] => [
    ...Array.from(each.rigs(), ([, { info }]) => info.areas).flat(),
    ...[...each.children].flatMap(areasIn),
  ];
  const warned = cached(warnedAreas, actor, () => new Set());
  if (warned.has(area) || (actor.hasRigs && !actor.content)) return;
  warned.add(area);
  const areas = new Set(areasIn(actor));
  if (!areas.has(area)) actor.listener?.warning?.(unknownName('area', area, areas, actor.name));
}

function measuresOf(actor: Actor): Measures {
  let known = measured.get(actor);
  if (known?.revision === revisionOf(actor) && !actor.stage?.posing) return known;
  poseForQuery(actor);
  // Children can be anywhere, and so can what physics has flung.
  const isLoose = actor.children.size || actor.rigPart('')?.rig.info.hasPhysics;
  const reach = isLoose ? undefined : actor.reach?.();
  known = { revision: revisionOf(actor), reach: reach && mapRect(reach, toWorld(actor)) };
  measured.set(actor, known);
  return known;
}

function colliderOf(actor: Actor, known: Measures, area: string | undefined): Collider {
  return cached((known.colliders ??= new Map<string | undefined, Collider>()), area, () => {
    const actors = shownIn(actor);
    const areas = actors.flatMap((each) => each.boundingBoxes?.(toWorld(each), area) ?? []);
    const isBox = !areas.length && area === undefined;
    const box = isBox ? boxAround(actors) : boundsOfPoints(areas.flat());
    return { shapes: isBox && box ? [corners(box)] : areas, box };
  });
}

const touch = (a: Rect | undefined, b: Rect | undefined) =>
  a && b && a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** Two convex shapes are apart when, across some edge of one, each lies wholly to its own side. */
function hasDividingEdge(shape: Shape, other: Shape): boolean {
  return shape.some((to, corner) => {
    const from = shape.at(corner - 1) as Point;
    // A shape that is scaled to nothing has edges of no length, and any direction will do for those.
    const dy = to.y - from.y;
    const dx = to.x - from.x || Number(!dy);
    const across = (points: Shape) => points.map(({ x, y }) => x * dy - y * dx);
    const [a, b] = [across(shape), across(other)];
    return Math.min(Math.max(...a), Math.max(...b)) <= Math.max(Math.min(...a), Math.min(...b));
  });
}

/** An actor collides by the bounding-box attachments that it shows, or with none by its `worldBounds`. */
export function overlap(first: Actor, second: Actor, areas?: OverlapOptions): boolean {
  if (first.stage !== second.stage) return false;
  const [area, otherArea] = [areas?.area, areas?.otherArea];
  if (area !== undefined) checkArea(first, area);
  if (otherArea !== undefined) checkArea(second, otherArea);
  const ownMeasures = measuresOf(first);
  const otherMeasures = measuresOf(second);
  const ownReach = ownMeasures.reach ?? colliderOf(first, ownMeasures, area).box;
  if (!touch(ownReach, otherMeasures.reach ?? colliderOf(second, otherMeasures, otherArea).box)) return false;
  const own = colliderOf(first, ownMeasures, area);
  const other = colliderOf(second, otherMeasures, otherArea);
  if (!touch(own.box, other.box)) return false;
  return own.shapes.some((a) => other.shapes.some((b) => !hasDividingEdge(a, b) && !hasDividingEdge(b, a)));
}
