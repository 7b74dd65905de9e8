// Every name that a game brings over from spine-layout, and those of the sprite and renderer models, as it uses them.
import { Container, TextStyle, Texture, type Text, type AssetsManifest } from 'pixi.js';
import * as main from 'spine-stage';
import * as core from 'spine-stage/core';
import type { SpineStageElement } from 'spine-stage/elements';
import * as pixi4 from 'spine-stage/pixi4';
import * as pixi5 from 'spine-stage/pixi5';
import * as pixi6 from 'spine-stage/pixi6';
import * as pixi7 from 'spine-stage/pixi7';
import * as pixi8 from 'spine-stage/pixi8';
import * as runtimes from 'spine-stage/runtimes';

/** Compiles only if the object has every one of the names, which have spaces between. */
declare function has<Holder, const Names extends string>(
  holder: Holder,
  ...lines: Names[] & ([Exclude<Words<Names>, keyof Holder>] extends [never] ? unknown : never)
): void;
type Words<Text> = Text extends `${infer First} ${infer Rest}` ? First | Words<Rest> : Text;

// @ts-expect-error The check itself can fail.
has(core, 'Sounds NoSuchName');

for (const entry of [main, core, pixi4, pixi5, pixi6, pixi7, pixi8]) {
  has(
    entry,
    'SpineLayoutCore ManifestParser Sounds sounds skeletonVersion isBinarySkeleton',
    'AnimationsController SkinsController TextsController ParticlesController SceneController',
    'SpineController PointerController OrientationController SoundsController',
    'UnsupportedSpineVersionError MixedSpineVersionsError oneSpineVersion',
    'RUNTIME_MATRIX runtimesOf PIXI_MAJORS DEFAULT_PIXI ONE_RUNTIME_PER_PAGE JSON_ONLY_MINORS choosePixi',
    'pickRuntime pixiMajorsFor minorOf compareMinors UNVERSIONED PRE_PASSES applyPrePasses constraintLists',
  );
}
has(main, 'SpineLayout pixi8Engine createPixi8Engine');
has(pixi8, 'createPixi8Engine');
has(pixi7, 'createPixi7Engine');
has(pixi6, 'createPixi6Engine');
has(pixi5, 'createPixi5Engine');
has(pixi4, 'createPixi4Engine');
has(
  runtimes,
  'esotericRuntime pixiSpineLegacy pixiSpineModular minorOfRuntime esotericAdapter pixiSpineAdapters',
  'runtimeAdapters lazyRuntime discoverGlobalRuntimes createCompositeSpinePort',
);

// prettier-ignore
export type Types = [
  core.SpineID, core.AnimationName, core.AnimationsRegistry, core.AnimationTrackRegistry, core.Orientation,
  core.ManifestLike, core.ManifestAssetLike, core.SpineInstanceData, core.SkeletonSource, core.SpineLayoutOptions,
  core.SpineLayoutCoreOptions, core.SpineLayoutView, core.TextSetOptions, core.TextsJson, core.TextsJsonEntry,
  core.TextsJsonTextEntry, core.TextsJsonBitmapTextEntry, core.ParticlesJson, core.ParticlesJsonEntry,
  core.ResetOptions, core.ActiveStatesOptions, core.SoundListener, core.SpineAssetData, core.PointLike,
  core.SoundAdapter, core.SoundEvent, core.SoundSettings, core.RuntimePin, core.ProjectPin, core.PixiChoice,
  core.ExportVersion, core.PixiMajor, core.Engine, core.EngineTypes, core.SpinePort, core.DisplayPort,
  core.TextPort, core.AssetsPort, core.ParticlesPort, core.SpineRuntimeInfo,
  main.Pixi8EngineOptions, main.Pixi8Runtime, main.LazyEsotericRuntime, main.Pixi8Spine, main.Pixi8Types,
  pixi8.Pixi8EngineOptions, pixi8.Pixi8Runtime, pixi8.LazyEsotericRuntime, pixi8.Pixi8Spine, pixi8.Pixi8Types,
  pixi7.Pixi7Engine, pixi7.Pixi7EngineOptions, pixi7.Pixi7Runtime, pixi7.Pixi7LazyRuntime, pixi7.Pixi7Namespace,
  pixi7.Pixi7Types, pixi7.LegacyAssetsPort, pixi7.LegacyNamespace, pixi7.LegacyTypes, pixi7.LegacySpine,
  pixi6.Pixi6Engine, pixi6.Pixi6EngineOptions, pixi6.Pixi6Runtime, pixi6.Pixi6LazyRuntime, pixi6.Pixi6AssetsPort,
  pixi6.Pixi6Namespace, pixi6.Pixi6Spine, pixi6.Pixi6Types,
  pixi5.Pixi5Engine, pixi5.Pixi5EngineOptions, pixi5.Pixi5Namespace, pixi5.Pixi5Spine, pixi5.Pixi5Types,
  pixi5.LegacyAssetsPort,
  pixi4.Pixi4Engine, pixi4.Pixi4EngineOptions, pixi4.Pixi4AssetsPort, pixi4.Pixi4Namespace, pixi4.Pixi4Spine,
  pixi4.Pixi4Types, pixi4.Spine38Animation, pixi4.Spine38AnimationState, pixi4.Spine38Bone, pixi4.Spine38BoneData,
  pixi4.Spine38Color, pixi4.Spine38Core, pixi4.Spine38IkConstraint, pixi4.Spine38MeshAttachment,
  pixi4.Spine38PathConstraint, pixi4.Spine38RegionAttachment, pixi4.Spine38Skeleton, pixi4.Spine38SkeletonData,
  pixi4.Spine38SkeletonReader<object>, pixi4.Spine38Slot, pixi4.Spine38SlotData, pixi4.Spine38TextureAtlas,
  pixi4.Spine38TextureLoader, pixi4.Spine38TextureRegion, pixi4.Spine38Timeline, pixi4.Spine38TransformConstraint,
  runtimes.SpineRuntime, runtimes.EsotericRuntime, runtimes.PixiSpineRuntime, runtimes.SpineRuntimeAdapter,
  runtimes.LazySpineRuntimeAdapter, runtimes.SpineRuntimeInfo,
];

declare const manifest: AssetsManifest;
const options: main.SpineLayoutOptions = {
  manifest,
  root: 'root',
  skipAttachingSpinesPatterns: ['gem'],
  builtInSounds: false,
  debug: true,
};
new Container().addChild(new main.SpineLayout(options));

const layout = new main.SpineLayout();
await layout.createInstancesFromManifest(manifest, 'spines');
await layout.animations.playState('idle', { restart: true } satisfies core.PlayOptions);
await layout.setText('score', '10', true, 200);
layout.getSpine('hero')?.state.setAnimation(0, 'run', true);
layout.textSettings = { root: { score: { type: 'bitmapText', maxWidth: 80 } } } satisfies core.TextsJson;
main.sounds.init(manifest, { musicVolume: 0.5, soundVariants: { step: ['left', 'right'] } });

export function holdsTypes(
  held: main.SpineLayout,
  given = new main.SpineLayout({ engine: main.pixi8Engine }),
) {
  for (const hero of [held.getSpine('hero'), given.getSpine('hero')]) {
    hero?.skeleton.data.findAnimation('run');
    hero?.state.tracks.at(0);
    if (hero) held.addChild(held.spine.clone(hero, 'twin'), held.cloneSpine(hero, 'triplet'));
  }
  const text: Text = held.texts.buildText('root', 'score');
  text.text = '10';
  text.style.fontSize = 20;
  held.addChild(text, ...held.getTextInstances().values());
  held.texts.setStyle('score', new TextStyle({ fill: 'red' }));
  return [...held.spine.getSpinesByNamePattern('reel').keys()].map((id) => id.trim());
}
export class Game extends main.SpineLayout {
  protected override onSpineRegistered(id: string): void {
    this.getSpine(id)?.state.clearTracks();
  }
}
// @ts-expect-error A method of the layout has the types of its controller's.
layout.playState(1);

has(
  layout,
  'createInstancesFromManifest createInstancesFromDataArray loadInstancesFromManifest loadInstancesFromDataArray',
  'addInstancesFromManifest addInstancesFromDataArray createInstance getSpine removeSlotAttachments',
  'setSpineSpeed reset destroy spines multipleInstanceIds speed debug textSettings particleSettings',
  'getSpines getSpineByID getSpinesByNamePattern playEvent applySkin addSlotChild cloneSpine',
);
has(
  layout.animations,
  'playState playEvent playByName playSolo play playLastFrame stopState stop reset pause resume stopAll',
  'stopAllForSpine pauseState resumeState pauseBySpineID resumeBySpineID speed setSpineSpeed getSpineSpeed',
  'getAll getBySpine getStates getEvents getActive getLooping activeStates addEventListener',
  'removeEventListener onSound',
);
has(layout.scene, 'addSlotChild removeSlotChild releaseSlotChildren press');
has(
  layout.texts,
  'set seed settle getVal has setOffset setMaxWidth setMaxHeight setStyle setTextType useSystemFont buildText',
  'addTextToSlot setBySpineID getAppliedStyle getInstances getBitmapInstances getBySpine settings',
);
has(layout.skins, 'apply applyBySpineID getAll getList getSpineSkinsBySkinID');
has(layout.particles, 'play stop emitOnce isPlaying setConfig getAll getBySpine settings');
has(layout.pointer, 'enabled strength setStrength setPosition getPosition getBones');
has(layout.orientation, 'enabled current setSize update');
has(
  layout.spine,
  'getSpinesByNamePattern getBonesByNamePattern getSlotsByNamePattern getSlotByName getBoneGlobalPosition',
  'getBonesGlobalPositionsByNamePattern getSlotsGlobalPositionsByNamePattern getSlotTexture idOf clone',
  'cloneBySpineID',
);
has(
  main.sounds,
  'init updateSettings preload load playFX stopFX setFXVolume playMusic mute unmute onReady onActivation dispose',
  'onUserInteraction activated authoredFXVolume loadSoundFile',
);
has(
  main.sounds.settings,
  'prefix assetBase muted musicMuted fxMuted musicVolume fxVolume soundsVolumes musicLevel fxLevel soundVariants',
);

const engine = main.createPixi8Engine({
  runtimes: [],
  pin: { '4.2': '4.3', '*': '4.3' },
  warn: console.warn,
});
const page: Texture = engine.display.textureFromImage(new Image());
engine.text.registerBitmapFont('info face="digits"', { 'digits.png': page }).trim();
engine.spine.runtimeOf(engine.spine.readSkeleton({}, '', { 'page.png': page }));
engine.spine.readSkeletonFromAssets('hero.json', 'hero.atlas');
has(engine, 'spine display text assets particles');
has(engine.spine, 'runtimes prepare');
has(engine.assets, 'get has set');
has(engine.text.capabilities, 'justify maxHeight byNode');
has(core.ManifestParser, 'fromLoaderResources getSpineAssets getAssetByType');
has(core.choosePixi(['4.2.43'], { pixi: 8, spine: {} }), 'pixi reason message runtimes perFile');
has({} as core.UnsupportedSpineVersionError, 'file version registered pixiMajors');
has({} as core.MixedSpineVersionsError, 'filesByMinor');
has({} as runtimes.SpineRuntimeAdapter, 'info port readsBinary');
has({} as pixi7.Pixi7EngineOptions, 'runtimes particles pin warn');
has({} as pixi6.Pixi6EngineOptions, 'runtimes particles renderer loaders pin warn');
has({} as pixi5.Pixi5EngineOptions, 'runtime renderer loaders pin warn');
has({} as pixi4.Pixi4EngineOptions, 'runtime renderer pin warn');

const hero = new core.SpriteActor().aspect(core.SpriteAnimation, {
  size: [32, 48],
  cols: 4,
  origin: [0, 0],
  fps: 10,
  loop: true,
  directions: ['S', 'N'],
  clips: { idle: [0, 1], die: { frames: [2, 3], fps: 6, loop: false, perDirection: true } },
});
hero.addEventListener('completed', (clip) => hero.anim.play(clip, { x: 0, y: 1 }));
has(hero.anim, 'define play stop speed current direction frame clips');

declare const stage: SpineStageElement;
has(
  stage,
  'renderer forceCanvas viewport layers follow stopFollowing start stop addTickCallback advance lookAt',
  'screenToWorld worldToScreen worldToUi',
);
has(stage.stats, 'scale width height longFrames nodes emptyNodes');
stage.addEventListener('spine-camera-update', ({ detail }) => detail.viewport.width);
