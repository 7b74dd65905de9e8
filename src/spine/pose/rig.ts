import type {
  DisplayNode,
  PlayOptions,
  Point,
  PointMap,
  Rect,
  Rig,
  RigBone,
  RigSlot,
  SkeletonData,
  SkeletonInfo,
  TrackEntry,
} from '../../ports/index.js';
import type { Core } from '../core.js';
import { Shapes } from '../geometry/shapes.js';
import type { SkeletonDisplay } from './skeleton-display.js';
import { describe, findNamed } from '../describe.js';
import type * as spine from '../spine-ts.js';
import { BoneHandle, SlotHandle } from './parts.js';
import type { RigContext } from './rig-context.js';
import { Pose } from './pose.js';
import { skinOf } from './skins.js';
import { BEFORE_EVERY_KEY, RigTracks, secondsToEvent } from './rig-tracks.js';

/** The one rig of every runtime. */
export class SpineRig<Node extends DisplayNode> implements Rig<Node> {
  view: Node;
  data: SkeletonData;
  readonly info: SkeletonInfo;
  /** For the features that load later. See `contextOf`. */
  readonly context: RigContext;
  skins: readonly string[] = [];
  baked: boolean | undefined;
  hasLeftovers = false;
  readonly #display: SkeletonDisplay<Node>;
  readonly #pose: Pose;
  readonly #tracks: RigTracks;
  readonly #bones = new Map<string, BoneHandle>();
  readonly #slots = new Map<string, SlotHandle>();
  #isDestroyed = false;

  constructor(core: Core, display: SkeletonDisplay<Node>, data: SkeletonData) {
    this.#display = display;
    this.view = display.node;
    this.data = data;
    this.info = describe(core.classes, display.skeleton.data);
    this.#pose = new Pose(display);
    this.#tracks = new RigTracks(display.state, display.skeleton, core.dialect);
    this.context = { core, display, pose: this.#pose, shapes: new Shapes(core, display.skeleton) };
    // Our own display asks for the pose when it draws. A game's runtime draws whatever it has.
    if (display.showShared && !this.info.hasPhysics) this.#pose.postpone();
    else this.#pose.advance(0);
    this.#endWithNode();
  }

  /** Takes the new node that `repaint` makes, and destroys the old one. The skeleton and the tracks stay. */
  replaceNode(data: SkeletonData, repaint: () => void): void {
    const old = this.view;
    this.context.slotObjects?.detachAll();
    repaint();
    this.view = this.#display.node;
    this.data = data;
    this.#endWithNode();
    old.destroy();
  }

  get isDriven(): boolean {
    return this.#pose.isDriven;
  }

  get onEvent(): Rig['onEvent'] {
    return this.#tracks.onEvent;
  }

  set onEvent(listener: Rig['onEvent']) {
    this.#tracks.onEvent = listener;
  }

  get uneventfulSeconds(): number {
    return this.#pose.shared ? secondsToEvent(this.#pose.shared) : 0;
  }

  advance(seconds: number): void {
    if (this.#isDestroyed) return;
    this.#pose.undo();
    const isPlain = !this.info.hasPhysics && !this.isDriven && !this.hasLeftovers;
    if (isPlain && this.#display.mayShare?.(this.baked === true) && this.#tracks.sole) {
      this.#tracks.skip(seconds);
      this.#showShared(this.#tracks.sole);
      this.#pose.postpone();
    } else {
      this.#showShared(undefined);
      this.#pose.advance(seconds);
    }
  }

  advanceTime(seconds: number): boolean {
    const entry = this.#pose.shared;
    if (!entry || this.isDriven) return false;
    entry.nextTrackLast = entry.trackTime += seconds * entry.timeScale;
    entry.nextAnimationLast = entry.getAnimationTime();
    this.#showShared(entry);
    this.#pose.postpone();
    return true;
  }

  skip(seconds: number): void {
    if (this.#isDestroyed) return;
    this.#pose.shared = undefined;
    this.#pose.undo();
    this.#tracks.skip(seconds);
    this.#pose.postponeAndResetPhysics();
  }

  play(track: number, animation: string, options?: PlayOptions): TrackEntry {
    return this.#tracks.play(track, animation, options);
  }

  fadeOut(track: number, mix: number): void {
    this.#tracks.fadeOut(track, mix);
  }

  clearTrack(track: number): void {
    this.#pose.settle();
    this.#tracks.clear(track);
  }

  current(track: number): TrackEntry | undefined {
    return this.#tracks.current(track);
  }

  setSkins(names: readonly string[]): void {
    const { skeleton } = this.#display;
    this.skins = names;
    skeleton.setSkin(skinOf(this.context.core.classes, skeleton.data, names));
    this.#pose.beginReset();
    this.context.core.dialect.slotsToSetup(skeleton);
  }

  toSetup(): void {
    const { skeleton } = this.#display;
    const { dialect } = this.context.core;
    this.#pose.beginReset();
    dialect.bonesToSetup(skeleton);
    dialect.slotsToSetup(skeleton);
  }

  restore(animation: string): void {
    const { dialect } = this.context.core;
    this.#pose.beginReset();
    for (const timeline of findNamed(this.#display.skeleton.data.animations, 'animation', animation)
      .timelines) {
      dialect.applyTimeline(timeline, this.#display.skeleton, BEFORE_EVERY_KEY, BEFORE_EVERY_KEY, null);
    }
  }

  resetPhysics(): void {
    this.#pose.resetPhysics();
  }

  setTint(color: number): void {
    this.#display.setTint(color);
  }

  addPoseCallback(callback: () => void): () => void {
    const { callbacks } = this.#pose;
    callbacks.add(callback);
    return () => void callbacks.delete(callback);
  }

  bone(name: string): RigBone | undefined {
    const known = this.#bones.get(name);
    const bone = known ? undefined : this.#display.skeleton.bones.find(({ data }) => data.name === name);
    return known ?? (bone && this.#boneOf(bone));
  }

  slot(name: string): RigSlot | undefined {
    const known = this.#slots.get(name);
    const slot = known ? undefined : this.#display.skeleton.slots.find(({ data }) => data.name === name);
    return known ?? (slot && this.#slotOf(slot));
  }

  drawOrder(): readonly RigSlot[] {
    this.#pose.settleWorld();
    return this.context.core.dialect.drawOrder(this.#display.skeleton).map((slot) => this.#slotOf(slot));
  }

  bounds(map?: PointMap): Rect | undefined {
    this.#pose.settleWorld();
    return this.context.shapes.bounds(map);
  }

  boundingBoxes(name?: string): Point[][] {
    this.#pose.settleWorld();
    return this.#display.skeleton.slots.flatMap((slot) => this.context.shapes.boundingBox(slot, name));
  }

  slotAt(x: number, y: number): RigSlot | undefined {
    this.#pose.settleWorld();
    const slot = this.context.shapes.slotAt(x, y);
    return slot && this.#slotOf(slot);
  }

  areaAt(x: number, y: number): RigSlot | undefined {
    this.#pose.settleWorld();
    const slot = this.context.shapes.areaAt(x, y);
    return slot && this.#slotOf(slot);
  }

  detach(slot: string): DisplayNode | undefined {
    return this.context.slotObjects?.detach(slot);
  }

  attached(slot: string): DisplayNode | undefined {
    return this.context.slotObjects?.get(slot);
  }

  destroy(): void {
    this.view.destroy();
  }

  /** A game may destroy the node directly, or along with its parent. */
  #endWithNode(): void {
    const node = this.view as { destroy(options?: unknown): void };
    const destroyNode = node.destroy.bind(node);
    node.destroy = (options) => {
      if (node !== this.view) return destroyNode(options);
      if (this.#isDestroyed) return;
      this.#isDestroyed = true;
      this.#pose.shared = undefined;
      this.#pose.stop();
      this.#tracks.destroy();
      this.context.slotObjects?.detachAll();
      this.#display.release?.();
      destroyNode(options);
    };
  }

  #showShared(entry: spine.TrackEntry | undefined): void {
    this.#pose.shared = entry;
    this.#display.showShared?.(entry, this.baked);
  }

  #boneOf(bone: spine.Bone): BoneHandle {
    const { data, parent } = bone;
    const part =
      this.#bones.get(data.name) ??
      new BoneHandle(this.context, bone, parent ? this.#boneOf(parent) : undefined);
    this.#bones.set(data.name, part);
    return part;
  }

  #slotOf(slot: spine.Slot): SlotHandle {
    const part =
      this.#slots.get(slot.data.name) ?? new SlotHandle(this.context, slot, this.#boneOf(slot.bone));
    this.#slots.set(slot.data.name, part);
    return part;
  }
}
