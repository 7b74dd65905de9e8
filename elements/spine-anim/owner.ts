import type { CatalogFactory } from '../../src/playback/catalog.js';
import type { SkeletonActor } from '../../src/playback/skeleton-actor.js';
import type { TimelineEvent } from '../../src/ports/index.js';
import type { DrawableElement } from '../base/drawable-element.js';

/** A `<spine-anim>`, as its features know it. */
export interface AnimOwner extends DrawableElement {
  readonly actor: SkeletonActor;
  readonly animation: string;
  readonly skin: string;
  readonly scrub: number | 'scroll' | 'pointer' | undefined;
  readonly hoverAnimation: string;
  readonly clickAnimation: string;
  readonly rootMotion: string;
  readonly controls: boolean;
  readonly sounds: string | undefined;
  readonly muted: boolean;
  readonly volume: number;
  onTimelineEvent?: (animation: string, event: TimelineEvent) => void;
  play(name: string): Promise<boolean>;
}

/** A `<spine-blend>` or a `<spine-state>`, as its `<spine-anim>` knows it. */
export interface NameDefiner {
  /** Turns all such children of an owner into a setting of its actor. Gives a promise while their code loads. */
  defineAll(owner: AnimOwner, definers: readonly NameDefiner[]): CatalogFactory | Promise<void> | undefined;
}
