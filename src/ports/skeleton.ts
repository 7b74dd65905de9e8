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
  readonly defaultSkinIsEmpty: boolean;
  /** Whether it has an image, and not only paths, points and other shapes. */
  readonly defaultSkinDraws: boolean;
  /** The skin that makes it whole, where the default skin has only a few shared parts. */
  readonly usualSkin: string | undefined;
  readonly hasImages: boolean;
  /** What was amiss in the export, which was read all the same. */
  readonly warnings: readonly Problem[];
  /** The regions that each skin can show, in the form that the runtime holds them. */
  regionsOf(skin: string): readonly unknown[];
  readonly bones: readonly string[];
  readonly slots: readonly SlotInfo[];
  readonly hasPhysics: boolean;
  /** The size that the editor wrote, y down. */
  readonly declaredBounds: Rect | undefined;
}

/** The one value that all of a property's keys have: numbers, or an attachment's name. */
export type HeldValue = readonly (number | string | null)[];

/** The properties that an animation writes, by the runtime's own ids, each with its value if held. */
export type Claim = ReadonlyMap<string, HeldValue | undefined>;
