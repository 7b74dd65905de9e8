import { restoreSpine, saveSpine, settleSpine, type SavedSpine } from '../animations/saved-spines.js';
import type { Instance } from '../instance.js';
import type { Orientation } from '../orientation-controller.js';
import { isSamePlace, place, placesIn, unplace, type Place } from '../scene/places.js';
import type { SoundEvent } from '../sounds/sound-adapter.js';
import type { Layout } from '../spine-layout-core.js';
import type { WrittenText } from '../texts/texts-controller.js';

/** The state of a layout, from which another build can resume. */
export interface LayoutSnapshot {
  layout: Layout;
  /** The spines that code made, in order. */
  made: readonly Pick<Instance, 'id' | 'sourceId' | 'madeBy'>[];
  /** Where code has put spines, by id. */
  moved: ReadonlyMap<string, Place>;
  spines: ReadonlyMap<string, SavedSpine>;
  states: readonly string[];
  orientation: Orientation | undefined;
  input: Pick<Layout['scene'], 'disabledButtons' | 'modal'>;
  texts: readonly WrittenText[];
  emitters: readonly { spineId: string; key: string; emits: boolean }[];
  soundLoops: readonly SoundEvent[];
  /** Resolves the promises of the animations that no later build has taken over. */
  settle(): void;
}

/** `homes` are the places that the build gave. The `declared` spines are made anew from their declaration. */
export function takeSnapshot(
  layout: Layout,
  homes: ReadonlyMap<string, Place>,
  declared: { has(id: string): boolean },
): LayoutSnapshot {
  const { animations, texts, particles, scene, driver } = layout;
  const { spines } = driver.registry;
  const places = placesIn(driver.registry);
  const moved = new Map<string, Place>();
  for (const id of new Set([...homes.keys(), ...places.keys()])) {
    const [home, now = {}] = [homes.get(id), places.get(id)];
    if (!home || !isSamePlace(home, now)) moved.set(id, now);
  }
  const saved = new Map(Array.from(spines, ([id, spine]) => [id, saveSpine(spine)]));
  return {
    layout,
    made: [...spines.values()].flatMap(({ id, sourceId, madeBy }) =>
      madeBy && !declared.has(id) ? { id, sourceId, madeBy } : [],
    ),
    moved,
    spines: saved,
    states: animations.activeStates(),
    orientation: layout.orientation.current,
    input: { disabledButtons: scene.disabledButtons, modal: scene.modal },
    texts: texts.getWritten(),
    emitters: particles.getEmitters(),
    soundLoops: driver.parts.sounds.loops(),
    settle: () => saved.forEach(settleSpine),
  };
}

/** Recreates the spines that code created. */
export function remakeSpines(layout: Layout, { made }: LayoutSnapshot): void {
  const { spines } = layout.driver.registry;
  for (const { id, sourceId, madeBy } of made) {
    const original = madeBy === 'clone' && [...spines.values()].find((spine) => spine.sourceId === sourceId);
    if (original) layout.spine.cloneBySpineID(original.id, id);
    else layout.createInstance(sourceId, id);
  }
}

/** Returns every spine to where code had put it. */
export function restorePlaces(layout: Layout, snapshot: LayoutSnapshot): void {
  const { registry } = layout.driver;
  const moves = [...snapshot.moved].flatMap(([id, to]) => {
    const spine = registry.spines.get(id);
    return spine ? { spine, to } : [];
  });
  for (const { spine } of moves) unplace(spine);
  for (const { spine, to } of moves) {
    // A game's own containers stay with the layout that they were put in.
    const hasParent = to.parent?.node === 'layout' || layout === snapshot.layout;
    place(registry, spine, hasParent ? to : { slot: to.slot });
  }
}

/** Restores animations, skins, texts, emitters and sounds. After a change of files, running states restart. */
export function resume(layout: Layout, snapshot: LayoutSnapshot, hasNewFiles: boolean): void {
  const { animations, texts, particles, skins, orientation, driver } = layout;
  for (const state of snapshot.states) void animations.playState(state);
  Object.assign(layout.scene, snapshot.input);
  for (const [id, spine] of driver.registry.spines) {
    const saved = snapshot.spines.get(id);
    if (saved?.sourceId !== spine.sourceId) continue;
    const { skin } = saved;
    if (skin && skin !== spine.rig.skins[0] && spine.rig.info.skins.includes(skin))
      skins.applyBySpineID(id, skin);
    restoreSpine(spine, saved, hasNewFiles);
  }
  if (orientation.current === snapshot.orientation) orientation.cancelReplay();
  texts.restore(snapshot.texts);
  for (const { spineId, key, emits } of snapshot.emitters) particles[emits ? 'play' : 'stop'](key, spineId);
  // An overlay that is still in the snapshot was not restored, so its sounds end with it.
  const isOfEndedOverlay = ({ spineID, animation }: SoundEvent) =>
    [...(snapshot.spines.get(spineID)?.overlays.playing.values() ?? [])].some(
      ({ playback }) => playback.animation === animation,
    );
  driver.parts.sounds.resumeLoops(snapshot.soundLoops.filter((loop) => !isOfEndedOverlay(loop)));
}
