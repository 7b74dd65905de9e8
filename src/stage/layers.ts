import type { Point } from '../ports/index.js';
import { unknownName } from '../shared/errors.js';
import { Actor } from './actor.js';
import { toLayer, toScreen } from './spaces.js';
import type { View } from './view.js';

export const DEFAULT_LAYERS: readonly string[] = [
  'ground',
  'scenery',
  'npcs',
  'projectiles',
  'players',
  'ui',
];
const UI = 'ui';

/** A stage's layers. Each is a group that carries the camera's transform, or for `ui` only the scale. */
export class Layers {
  /** The layers' parent. Its units are CSS pixels from the stage's top left. */
  readonly scene = new Actor();
  readonly #view: View;
  #layers = new Map<string, Actor>();
  #ySorted: readonly string[] = [];

  constructor(view: View) {
    this.#view = view;
    this.names = DEFAULT_LAYERS;
  }

  /** Back to front. */
  get names(): readonly string[] {
    return [...this.#layers.keys()];
  }
  set names(names: readonly string[]) {
    const before = this.#layers;
    const actors = [...before.values()].flatMap((layer) => [...layer.children]);
    this.#layers = new Map(
      (names.length ? names : DEFAULT_LAYERS).map((name) => [name, before.get(name) ?? new Actor()]),
    );
    [...this.#layers.values()].forEach((layer, order) => {
      layer.order = order;
      this.scene.add(layer);
    });
    for (const actor of actors) this.add(actor);
    for (const [name, layer] of before) if (!this.#layers.has(name)) layer.remove();
    this.ySorted = this.#ySorted;
    this.aim();
  }

  /** The layers whose actors are drawn in order of `y`. */
  get ySorted(): readonly string[] {
    return this.#ySorted;
  }
  set ySorted(names: readonly string[]) {
    this.#ySorted = names;
    for (const [name, layer] of this.#layers) {
      layer.sortsByY = names.includes(name);
      layer.reorder();
    }
  }

  /** Whether the actor is directly in a layer. */
  holds(actor: Actor): boolean {
    return actor.parent?.parent === this.scene;
  }

  /** Maps a point out of an actor's own units, in place. For `ui`, to the point of the world behind it. */
  toWorld(actor: Actor, point: Point): Point {
    let layer = actor;
    while (layer.parent?.parent) layer = layer.parent;
    if (layer !== this.#layers.get(UI)) return toLayer(actor, point);
    const { x, y } = toScreen(actor, point);
    return this.#view.screenToWorld(x, y);
  }

  add(actor: Actor): void {
    const { layer: name } = actor;
    const named = name === undefined ? undefined : this.#layers.get(name);
    const unknown = name !== undefined && !named;
    if (unknown) actor.listener?.warning?.(unknownName('layer', name, this.names, 'The stage'));
    const staysPut = unknown && [...this.#layers.values()].some((layer) => layer === actor.parent);
    if (!staysPut) (named ?? this.#defaultFor(actor))?.add(actor);
  }

  /** The layers that follow the camera. */
  get world(): Actor[] {
    return [...this.#layers].filter(([name]) => name !== UI).map(([, layer]) => layer);
  }

  /** Gives the layers the view's present transform. */
  aim(): void {
    const view = this.#view;
    const ui = this.#layers.get(UI);
    for (const layer of this.#layers.values()) {
      layer.x = layer === ui ? 0 : view.originX;
      layer.y = layer === ui ? 0 : view.originY;
      const scale = layer === ui ? view.scale : view.zoomedScale;
      layer.setScale(scale, scale * view.stretch);
    }
  }

  #defaultFor({ defaultLayer }: Actor): Actor | undefined {
    const isCustom = DEFAULT_LAYERS.some((name) => !this.#layers.has(name));
    const usual = isCustom && defaultLayer !== UI ? undefined : this.#layers.get(defaultLayer);
    return usual ?? this.#layers.values().next().value;
  }
}
