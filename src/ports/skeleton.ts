import type { Problem } from '../shared/errors.js';
import type { Rect } from '../shared/geometry.js';

/** What a runtime made of an export. For a game's own runtime, that is its `SkeletonData`. */
export type SkeletonData = object;

export interface SlotInfo {
  readonly name: string;
  readonly bone: string;
  /** Whether any skin gives the slot a point attachment. */
  readonly hasPoint: boolean;
}

/** What an export holds, in its own order. */
export interface SkeletonInfo {
  /** The editor version that exported it, where the file says. */
  readonly version: string | undefined;
  /** Durations in seconds, by name. */
  readonly animations: ReadonlyMap<string, number>;
  readonly skins: readonly string[];
  /** Whether it has an image, and not only paths, points and other shapes. */
  readonly defaultSkinDraws: boolean;
  /**
   * How many slots show an image in some animations, or with none in the setup pose, while a skin is worn over the
   * default one. With `readsPixels`, a fully transparent image does not count.
   */
  countShown(skin: string | undefined, animations: readonly string[], readsPixels: boolean): number;
  /** Each time at which an animation has a key, in order, with its start and its end. */
  keyTimes(animation: string): number[];
  readonly hasImages: boolean;
  /** The problems of the export that did not stop it from being read. */
  readonly warnings: readonly Problem[];
  /** The regions that each skin can show, in the form that the runtime holds them. */
  regionsOf(skin: string): readonly unknown[];
  readonly bones: readonly string[];
  readonly slots: readonly SlotInfo[];
  /** The names of the bounding boxes in any skin, and of their slots. */
  readonly areas: readonly string[];
  readonly hasPhysics: boolean;
  /** The size that the editor wrote, y down. */
  readonly declaredBounds: Rect | undefined;
}

/** The one value that all of a property's keys have: numbers, or an attachment's name. */
export type HeldValue = readonly (number | string | null)[];

/** The properties that an animation writes, by the runtime's own ids, each with its value if held. */
export type Claim = ReadonlyMap<string, HeldValue | undefined>;
