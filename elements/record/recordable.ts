// What a recording needs of the elements. Their classes import this folder, so it knows them only by these shapes.
import type { SkeletonActor } from '../../src/playback/skeleton-actor.js';
import type { Rect } from '../../src/ports/index.js';
import type { SpriteActor } from '../../src/sprite/sprite-actor.js';
import type { BaseElement } from '../base/base-element.js';
import type { Status } from '../base/events.js';
import type { StageAttributes } from '../base/stage-attributes.js';
import type { StageHost } from '../host/stage-host.js';

/** A stage, or an element that draws. */
export interface Recordable extends StageAttributes {
  readonly host: StageHost;
  readonly ready?: Promise<void>;
  readonly status: Status;
  readonly measuredBounds: Rect | undefined;
  advance(seconds: number): void;
}

interface Skeleton extends BaseElement {
  readonly actor: SkeletonActor;
  readonly animation: string;
  readonly animations: string[];
}

interface Sprite extends BaseElement {
  readonly actor: SpriteActor;
  readonly clip: string;
  readonly clipNames: string[];
  readonly direction: unknown;
  readonly duration: number;
}

/** A page may register a class under another name. */
const tagOf = (element: BaseElement) => (element.constructor as typeof BaseElement).tag;

export const isSkeleton = (element: BaseElement): element is Skeleton => tagOf(element) === 'spine-anim';
export const isSprite = (element: BaseElement): element is Sprite => tagOf(element) === 'sprite-anim';
export const isLayout = (element: BaseElement): boolean => tagOf(element) === 'spine-layout';
