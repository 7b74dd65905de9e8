// Everything that `spine-stage/core` exports. The manual shows each value, and each type belongs to one of them.

export type * from './ports/index.js';

export { SpineStageError, isSpineStageError, type ErrorCode, type Problem } from './shared/errors.js';
export { LIMITS } from './shared/limits.js';

export { choosePixi, type PixiChoice, type ProjectPin } from './versions/choose-pixi.js';
export { constraintLists } from './versions/cross-reads.js';
export { MixedSpineVersionsError, oneSpineVersion } from './versions/one-spine-version.js';
export { UNVERSIONED, pickRuntime, type RuntimePick } from './versions/pick-runtime.js';
export { PRE_PASSES, applyPrePasses, type PrePassId } from './versions/pre-passes.js';
export {
  DEFAULT_PIXI,
  ONE_RUNTIME_PER_PAGE,
  PIXI_MAJORS,
  RUNTIME_MATRIX,
  pixiMajorsFor,
  runtimesOf,
} from './versions/runtime-matrix.js';
export {
  JSON_ONLY_MINORS,
  compareMinors,
  isBinarySkeleton,
  minorOf,
  skeletonVersion,
  type ExportVersion,
} from './versions/skeleton-version.js';
export { UnsupportedSpineVersionError } from './versions/unsupported-version.js';

export { identify, type Identity } from './loading/identify.js';
export { identifyZip } from './loading/zip/identify-zip.js';
export type { Lease } from './loading/lease.js';
export { loadExport, type ExportOptions, type LoadedExport } from './loading/load-export.js';
export { loadImage, type ImageOptions, type LoadedImage } from './loading/load-image.js';
export type { Manifest } from './loading/manifest.js';
export { ManifestParser, type SpineAssetData } from './loading/manifest-parser.js';
export type { LoadOptions, Progress, UrlResolver } from './loading/options.js';

export type { Actor } from './stage/actor.js';
export { Stage } from './stage/stage.js';

export type { ClipOptions, Clips, FrameKey } from './sprite/clips.js';
export type { Direction } from './sprite/directions.js';
export { loadSheet } from './sprite/load-sheet.js';
export { SpriteActor } from './sprite/sprite-actor.js';
export { SpriteAnimation, type SpriteAnimationOptions } from './sprite/sprite-animation.js';
export type { SpriteSheet } from './sprite/sprite-sheet.js';

export type { TextEntry } from './text/entry.js';
export { loadBitmapFont, type FontOptions, type LoadedFont } from './text/load-font.js';

export { AnimationsController } from './layout/animations/animations-controller.js';
export type {
  AnimationOptions,
  AnimationOptions as PlayOptions,
  LayoutEventData,
  LayoutEventListener,
} from './layout/animations/dispatcher.js';
export { loadProject, type LoadedProject, type ProjectOptions } from './layout/loading/load-project.js';
export { OrientationController, type Orientation } from './layout/orientation-controller.js';
export { ParticlesController } from './layout/particles/particles-controller.js';
export type { ParticleEntry, ParticleSettings } from './layout/particles/settings.js';
export { PointerController } from './layout/pointer-controller.js';
export { SceneController, type SlotChild } from './layout/scene/scene-controller.js';
export type { SpineInstanceData } from './layout/scene/skeleton-store.js';
export { SkinsController } from './layout/skins-controller.js';
export type { SoundAdapter, SoundEvent } from './layout/sounds/sound-adapter.js';
export type { SoundSettings } from './layout/sounds/sound-settings.js';
export { SoundsController } from './layout/sounds/sounds-controller.js';
export { Sounds, sounds } from './layout/sounds/sounds.js';
export { SpineController } from './layout/spine-controller.js';
export { SpineLayoutCore, type Layout, type SpineLayoutOptions } from './layout/spine-layout-core.js';
export type * from './layout/type-aliases.js';
export type { TextSettings } from './layout/texts/settings.js';
export { TextsController, type TextOptions } from './layout/texts/texts-controller.js';
