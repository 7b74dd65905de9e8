import type { DisplayNode, Point, PointerInput, PointMap, Rect, Rig } from '../ports/index.js';
import { mapRect, union } from '../shared/rects.js';
import type { ContentHit } from '../stage/actor.js';
import type { RigPart } from '../stage/rig-parts.js';
import type { AnimationDispatcher } from './animations/dispatcher.js';
import type { Button } from './buttons/button.js';
import type { Buttons } from './buttons/buttons.js';
import type { Instance } from './instance.js';
import type { SkeletonStore } from './scene/skeleton-store.js';
import type { SoundsController } from './sounds/sounds-controller.js';
import { boxIn, isClipped, topmost, type SpineSlot } from './spaces.js';
import type { Stepper } from './stepper.js';
import { lineage, type SpineRegistry } from './spine-registry.js';

/** What the elements reach of a layout beyond its public API. Points and boxes are in the layout's own units. */
export class LayoutDriver {
  constructor(
    readonly registry: SpineRegistry,
    readonly skeletons: SkeletonStore,
    readonly dispatcher: AnimationDispatcher,
    readonly stepper: Stepper,
    readonly buttons: Buttons,
    readonly sounds: SoundsController,
    private readonly rootId: string,
  ) {}

  get root(): Instance | undefined {
    return this.registry.spines.get(this.rootId);
  }

  /** Every spine's rig, by id. */
  rigs(): Map<string, Rig> {
    return new Map(Array.from(this.registry.spines, ([id, { rig }]) => [id, rig]));
  }

  /** A path with no spine id refers to the root. */
  rigPart(path: string): RigPart | undefined {
    const [id = ''] = path.split('/', 1);
    const named = this.registry.spines.get(id);
    if (named && id !== path) return { rig: named.rig, name: path.slice(id.length + 1) };
    return this.root && { rig: this.root.rig, name: path };
  }

  findBone(bone: string, spineId?: string): string {
    const owner = spineId ?? [...this.rigs()].find(([, rig]) => rig.bone(bone))?.[0];
    const path = owner === undefined ? bone : `${owner}/${bone}`;
    const view = this.rigPart(path)?.rig.view;
    if (view) this.registry.poseAncestors(view);
    return path;
  }

  /** Makes the next step pose every spine, even idle ones. Call after moving a bone. */
  repose(): void {
    for (const { player } of this.registry.spines.values()) player.shake();
  }

  /** The box around the art that the spines draw now. */
  bounds(): Rect | undefined {
    const { registry } = this;
    return this.#shown().reduce<Rect | undefined>(
      (box, { rig }) => union(box, boxIn(registry, registry.container, rig.view, rig.bounds())),
      undefined,
    );
  }

  /** The box around the spines' art and their texts, once mapped. */
  drawnBounds(map: PointMap): Rect | undefined {
    const { display } = this.registry.engine;
    const boxes = this.#shown().flatMap(({ rig }) => [
      rig.bounds(this.#outOf(rig.view, map)),
      ...rig.info.slots.map(({ name }) => {
        const text = name.startsWith('text_') ? rig.attached(name) : undefined;
        const box = text?.visible ? display.localBounds(text) : undefined;
        return text && box && mapRect(box, this.#outOf(text, map));
      }),
    ]);
    return boxes.reduce(union, undefined);
  }

  /** The spines' bounding-box attachments as convex polygons, once mapped. */
  boundingBoxes(map: PointMap, name?: string): Point[][] {
    return this.#shown().flatMap(({ rig }) =>
      rig.boundingBoxes(name).map((corners) => corners.map(this.#outOf(rig.view, map))),
    );
  }

  /** Whether a clipping attachment, of that spine or of one that holds it, cuts a point away from a slot. */
  isClippedAt(rig: Rig, slot: string, point: Point): boolean {
    const spine = this.registry.spineOf(rig.view);
    return spine !== undefined && isClipped(this.registry, { spine, slot }, this.toGlobal(point));
  }

  /** The topmost slot with a visible triangle at the point, and the cursor of the button there. */
  hit(point: Point): ContentHit | undefined {
    const [art, button] = [this.#topmostAt(point, 'slotAt'), this.buttonAt(point)];
    if (!art && !button) return undefined;
    return { slot: art && `${art.spine.id}/${art.slot}`, cursor: button?.takesInput ? 'pointer' : undefined };
  }

  /** The name of the topmost bounding-box attachment at the point. */
  areaAt(point: Point): string | undefined {
    const top = this.#topmostAt(point, 'areaAt');
    return top?.spine.rig.slot(top.slot)?.attachment;
  }

  buttonAt(point: Point): Button | undefined {
    return this.buttons.at(this.toGlobal(point));
  }

  /** Passes a pointer's move, press or release to the buttons. */
  pointer(type: 'move' | 'down' | 'up', pointer: Point & Partial<PointerInput>): void {
    const { x, y } = this.toGlobal(pointer);
    this.buttons[type]({ id: 0, touch: false, ...pointer, x, y });
  }

  toGlobal({ x, y }: Point): Point {
    return this.registry.engine.display.toGlobal(this.registry.container, { x, y });
  }

  #topmostAt(point: Point, test: 'slotAt' | 'areaAt'): SpineSlot | undefined {
    const global = this.toGlobal(point);
    const hits = this.#shown().flatMap((spine) => {
      const { x, y } = this.registry.engine.display.toLocal(spine.rig.view, global);
      const slot = spine.rig[test](x, y)?.name;
      return slot === undefined || isClipped(this.registry, { spine, slot }, global) ? [] : [{ spine, slot }];
    });
    return topmost(this.registry, hits);
  }

  #shown(): Instance[] {
    const { spines, container } = this.registry;
    return [...spines.values()].filter(({ rig: { view } }) => {
      const nodes = lineage(view);
      const depth = nodes.indexOf(container);
      return depth > 0 && nodes.slice(0, depth).every(({ visible, alpha }) => visible && alpha > 0);
    });
  }

  /** Maps from a node's units to the layout's, and on from there. */
  #outOf(node: DisplayNode, map: PointMap): PointMap {
    const { container, engine } = this.registry;
    return (point) => map(engine.display.toLocal(container, engine.display.toGlobal(node, point)));
  }
}
