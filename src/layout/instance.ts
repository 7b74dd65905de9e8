import type { DisplayNode, Rig } from '../ports/index.js';
import { ClaimedTracks } from './animations/claimed-tracks.js';
import type { LayoutSpine } from './context.js';
import type { World } from './world.js';

export type InstanceName = Pick<LayoutSpine, 'id' | 'sourceId' | 'multiple'>;

/** A layout's spine, with what only the layout's own controllers need of it. */
export class Instance<View extends DisplayNode = DisplayNode> implements LayoutSpine<View> {
  readonly id: string;
  readonly sourceId: string;
  readonly multiple: boolean;
  readonly rig: Rig<View>;
  readonly tracks: ClaimedTracks;
  /** Its own multiplier, which its children do not inherit. */
  speed = 1;
  paused = false;
  readonly #world: World;

  constructor(world: World, { id, sourceId, multiple }: InstanceName, rig: Rig<View>) {
    this.#world = world;
    this.id = id;
    this.sourceId = sourceId;
    this.multiple = multiple;
    this.rig = rig;
    this.tracks = new ClaimedTracks(rig, world.engine.spine, (animation, displaced) => {
      for (const hooks of world.hooks) hooks.animationStopped?.(this, animation, displaced);
    });
  }

  get timeScale(): number {
    return this.paused ? 0 : this.#world.speed * this.speed;
  }
}
