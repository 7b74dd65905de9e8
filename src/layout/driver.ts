import type { DisplayNode, Point, PointerInput, PointMap, Rect, Rig } from '../ports/index.js';
import { mapRect, union } from '../shared/rects.js';
import type { AnimationDispatcher } from './animations/dispatcher.js';
import type { Button } from './buttons/button.js';
import type { Buttons } from './buttons/buttons.js';
import type { LayoutPointer } from './delegate.js';
import type { Instance } from './instance.js';
import type { PointerController } from './pointer-controller.js';
import type { SoundsController } from './sounds/sounds-controller.js';
import { boxIn, isClipped, topmost, type SpineSlot } from './spaces.js';
import type { Stepper } from './stepper.js';
import { lineage, type SpineRegistry } from './spine-registry.js';

interface LayoutParts {
  root: string;
  dispatcher: Pick<AnimationDispatcher, 'members' | 'play' | 'start'>;
  stepper: Stepper;
  buttons: Buttons;
  sounds: SoundsController;
  pointer: PointerController;
}

/** The interface through which the elements drive a layout. Points and boxes are in the layout's own units. */
export class LayoutDriver {
  constructor(
    readonly registry: SpineRegistry,
    readonly parts: LayoutParts,
  ) {}

  /** Whether another step would change anything. */
  get moving(): boolean {
    return this.parts.stepper.moving;
  }

  /** Holds loops still and takes one-shots straight to their end. */
  get reducedMotion(): boolean {
    return this.registry.reducedMotion;
  }

  set reducedMotion(reduced: boolean) {
    this.registry.reducedMotion = reduced;
  }

  set baked(baked: boolean | undefined) {
    this.registry.baked = baked;
  }

  /** `advance` for an off-screen layout: it raises the same events, with less posing. */
  skip(seconds: number): void {
    this.parts.stepper.step(seconds, false);
  }

  /** Poses the spines without advancing time. */
  show(): void {
    this.parts.stepper.show();
  }

  /** Every spine's rig, by id. */
  rigs(): Map<string, Rig> {
    return new Map(Array.from(this.registry.spines, ([id, { rig }]) => [id, rig]));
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
    return spine !== undefined && isClipped(this.registry, { spine, slot }, this.#global(point));
  }

  /** The size that the editor wrote in the root's export. */
  declaredBounds(): Rect | undefined {
    return this.registry.spines.get(this.parts.root)?.rig.info.declaredBounds;
  }

  /** The topmost slot with a visible triangle at the point. */
  slotAt(point: Point): { spineId: string; slot: string } | undefined {
    const top = this.#topmostAt(point, 'slotAt');
    return top && { spineId: top.spine.id, slot: top.slot };
  }

  /** The name of the topmost bounding-box attachment at the point. */
  areaAt(point: Point): string | undefined {
    const top = this.#topmostAt(point, 'areaAt');
    return top?.spine.rig.slot(top.slot)?.attachment;
  }

  buttonAt(point: Point): Button | undefined {
    return this.parts.buttons.at(this.#global(point));
  }

  buttons(): readonly Button[] {
    return this.parts.buttons.all;
  }

  /** The next four methods drive the buttons. Pointer bones follow `pointAt`. */
  pointerMove(pointer: LayoutPointer): void {
    this.parts.buttons.move(this.#input(pointer));
  }

  pointerDown(pointer: LayoutPointer): void {
    this.parts.buttons.down(this.#input(pointer));
  }

  pointerUp(pointer: LayoutPointer): void {
    this.parts.buttons.up(this.#input(pointer));
  }

  /** The pointer is off the layout, or covered. With `cancel` its press ends too, as a release outside. */
  pointerLeave(id = 0, cancel = false): void {
    this.parts.buttons.leave(id);
    if (cancel) this.parts.buttons.cancel(id);
  }

  pointAt(point: Point): void {
    const { x, y } = this.#global(point);
    this.parts.pointer.setPosition(x, y);
  }

  #topmostAt(point: Point, test: 'slotAt' | 'areaAt'): SpineSlot | undefined {
    const global = this.#global(point);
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

  #global({ x, y }: Point): Point {
    return this.registry.engine.display.toGlobal(this.registry.container, { x, y });
  }

  #input(pointer: LayoutPointer): PointerInput {
    const { x, y } = this.#global(pointer);
    return { x, y, id: pointer.id ?? 0, touch: pointer.touch ?? false };
  }
}
