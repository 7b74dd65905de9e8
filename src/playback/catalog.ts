import type { SkeletonInfo } from '../ports/index.js';
import { Playback } from './playback.js';

/** The names that a skeleton can play. These are its export's animations; `DefinedCatalog` adds blends and states. */
export class Catalog {
  /** Durations in seconds, by name. */
  animations: ReadonlyMap<string, number>;

  constructor(readonly info: SkeletonInfo) {
    this.animations = info.animations;
  }

  /** The longest step over which a blend's easing is exact enough. `Infinity` while nothing eases. */
  get easingStep(): number {
    return Infinity;
  }

  createPlayback(name: string, track: number): Playback {
    return new Playback(this.info, name, track);
  }

  /** The export's animations that some names may play. */
  expand(names: readonly string[]): readonly string[] {
    return names;
  }

  /** A text that changes when a name's definition does. */
  signatureOf?(name: string): string | undefined;

  /** The exit or the entrance of a state that has to play between what a track plays now and what is next. */
  transition?(current: Playback | undefined, next: Playback | undefined): Playback | undefined;

  /** Eases the blends, and marks the states that are playing. With `Infinity`, each blend jumps to its value. */
  advance?(seconds: number, playbacks: readonly Playback[]): void;
}

/** Builds the catalog that replaces `previous`. Warnings name the export as `file`. */
export type CatalogFactory = (previous: Catalog, file: string) => Catalog;
