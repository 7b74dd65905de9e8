import type { DisplayNode, Engine, Point, Rect, Rig } from '../ports/index.js';
import type { Actor } from './actor.js';
import { Member } from './member.js';
import { contains } from '../shared/rects.js';
import type { RigPart } from './rig-parts.js';

/** What lies under a point, within one actor. */
export interface ContentHit {
  slot?: string;
  /** A CSS cursor that this part asks for. */
  cursor?: string;
}

/** Steps like siblings together, which for thousands is cheaper than an `update` of each. */
export interface Crowd {
  add(actor: Actor): void;
  delete(actor: Actor): void;
  /** As `Actor.update`. */
  update(seconds: number, seen: boolean): boolean;
}

const PLAIN_HIT: ContentHit = {};

/** What a kind of actor fills in to give itself content. The defaults are those of a group, which has none. */
export abstract class Role extends Member {
  /** Whether its content is made of rigs, which its children may hang on. */
  readonly hasRigs: boolean = false;
  /** The layer that it goes to when it names none. */
  readonly defaultLayer: string = 'npcs';

  /** How messages name it. */
  get name(): string {
    return 'The group';
  }

  /** Fetches whatever code `build` needs of an engine. Returns nothing when there is none to wait for. */
  prepare?(engine: Engine): Promise<unknown> | undefined;

  /** @internal What its parent steps it with, along with its like. */
  createCrowd?(parent: Actor): Crowd;

  /** Makes the content, posed, or nothing while there is no source. The actor owns its transform and alpha. */
  protected build?(engine: Engine): DisplayNode | undefined;

  /** Destroys what `build` made, keeping enough state to build it again as it was. */
  protected teardown?(): void;

  /** It has failed, so whoever waits for it to finish something would wait in vain. */
  protected abandon?(): void;

  protected applyTint?(color: number): void;

  /** Moves the content on, and calls `invalidate` if that shows. A step of 0 shows pending changes. */
  protected step?(seconds: number, seen: boolean): void;

  /** Whether the content needs another step. The clock stops when nothing does. */
  protected get moving(): boolean {
    return false;
  }

  /** The steady box that a stage frames, in its own units. */
  bounds(): Rect | undefined {
    return undefined;
  }

  /** What of its content is at a point in its own units. By default that goes by `bounds`. */
  hit(point: Point): ContentHit | undefined {
    const bounds = this.bounds();
    return bounds && contains(bounds, point) ? PLAIN_HIT : undefined;
  }

  /** Its rigs, each with the prefix that comes before its bone and slot names in a path. */
  rigs(): Iterable<readonly [prefix: string, rig: Rig]> {
    return [];
  }

  /** The rig that a bone's or slot's path leads to. */
  rigPart(path: string): RigPart | undefined {
    for (const [prefix, rig] of this.rigs()) {
      if (path.startsWith(prefix)) return { rig, name: path.slice(prefix.length) };
    }
    return undefined;
  }
}
