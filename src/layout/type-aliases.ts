// The names that spine-layout gives to types that we have too, so that a game moves over by its import path alone.
import type { TextEntry } from '../text/entry.js';
import type { SoundEvent } from './sounds/sound-adapter.js';

export type { Manifest as ManifestLike, ManifestEntry as ManifestAssetLike } from '../loading/manifest.js';
export type { TextEntry as TextsJsonEntry } from '../text/entry.js';
export type {
  ParticleEntry as ParticlesJsonEntry,
  ParticleSettings as ParticlesJson,
} from './particles/settings.js';
export type {
  SpineLayoutCore as SpineLayoutView,
  SpineLayoutOptions as SpineLayoutCoreOptions,
} from './spine-layout-core.js';
export type { TextSettings as TextsJson } from './texts/settings.js';
export type { TextOptions as TextSetOptions } from './texts/texts-controller.js';

export type TextsJsonTextEntry = TextEntry & { type: 'text' };
export type TextsJsonBitmapTextEntry = TextEntry & { type: 'bitmapText' };

export type { Point as PointLike } from '../ports/index.js';
export interface ResetOptions {
  keepListeners?: boolean;
}
export interface ActiveStatesOptions {
  builtIn?: boolean;
}
export type SoundListener = (event: SoundEvent) => void;

export type SpineID = string;
export type AnimationName = string;
/** Each spine's animations, as `animations.getBySpine()` gives them. */
export type AnimationsRegistry = Map<SpineID, AnimationName[]>;
export type AnimationTrackRegistry = Map<AnimationName, number>;
