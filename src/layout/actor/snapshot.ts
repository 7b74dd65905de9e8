import { restoreSpine, saveSpine, settleSpine } from '../animations/saved-spines.js';
import { isSamePlace, place, placesIn, unplace, type Place } from '../scene/places.js';
import type { SoundEvent } from '../sounds/sound-adapter.js';
import type { Layout } from '../spine-layout-core.js';
import type { LayoutDeclaration } from './declaration.js';
import type { LayoutReconciler } from './layout-reconciler.js';

/** The state of a layout, from which another build can resume. */
export type LayoutSnapshot = ReturnType<typeof takeSnapshot>;

/** Call it just before the scene is destroyed. It detaches the declared spines, and the game's own objects. */
export function takeSnapshot({ layout, instances, applied, homes }: LayoutReconciler) {
  const { animations, texts, particles, scene, driver } = layout;
  const { spines } = driver.registry;
  instances.unhang();
  // A spine that code has destroyed counts as detached.
  const places = new Map<string, Place>([
    ...Array.from(homes.keys(), (id) => [id, {}] as const),
    ...placesIn(driver.registry),
  ]);
  const saved = new Map(Array.from(spines, ([id, spine]) => [id, saveSpine(spine)]));
  return {
    layout,
    applied,
    /** The spines that code made, in order. Declared ones are made anew from their declaration. */
    made: [...spines.values()].flatMap(({ id, sourceId, madeBy }) =>
      madeBy && !instances.has(id) ? { id, sourceId, madeBy } : [],
    ),
    /** Where code has put spines, by id. */
    moved: [...places].filter(([id, now]) => !isSamePlace(homes.get(id), now)),
    spines: saved,
    states: animations.activeStates(),
    orientation: layout.orientation.current,
    input: { disabledButtons: scene.disabledButtons, modal: scene.modal },
    texts: texts.getWritten(),
    emitters: particles.getEmitters(),
    soundLoops: driver.sounds.loops(),
    slotChildren: scene.releaseSlotChildren(),
    /** Resolves the promises of the animations that no later build has taken over. */
    settle: () => saved.forEach(settleSpine),
  };
}

/** Makes a newly built scene go on from a snapshot. After a change of files, running states restart. */
export function restoreSnapshot(
  { layout, instances }: LayoutReconciler,
  snapshot: LayoutSnapshot,
  declaration: LayoutDeclaration,
  hasNewFiles: boolean,
): void {
  const { spines } = layout.driver.registry;
  for (const { id, sourceId, madeBy } of snapshot.made) {
    const original = madeBy === 'clone' && [...spines.values()].find((spine) => spine.sourceId === sourceId);
    if (original) layout.spine.cloneBySpineID(original.id, id);
    else layout.createInstance(sourceId, id);
  }
  instances.make(declaration.spines);
  restorePlaces(layout, snapshot);
  resume(layout, snapshot, hasNewFiles);
}

/** Returns every spine and slot child to where code had put it. */
function restorePlaces(layout: Layout, snapshot: LayoutSnapshot): void {
  const { registry } = layout.driver;
  const moves = snapshot.moved.flatMap(([id, to]) => {
    const spine = registry.spines.get(id);
    return spine ? { spine, to } : [];
  });
  for (const { spine } of moves) unplace(spine);
  // A game's own objects and containers stay with the layout that they were put in.
  const isSameLayout = layout === snapshot.layout;
  for (const { spine, to } of moves)
    place(registry, spine, isSameLayout || to.parent?.node === 'layout' ? to : { slot: to.slot });
  for (const { spineID, slotName, child } of isSameLayout ? snapshot.slotChildren : [])
    layout.scene.addSlotChild(spineID, slotName, child);
}

/** Restores animations, skins, texts, emitters and sounds. */
function resume(layout: Layout, snapshot: LayoutSnapshot, hasNewFiles: boolean): void {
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
  driver.sounds.resumeLoops(snapshot.soundLoops.filter((loop) => !isOfEndedOverlay(loop)));
}
