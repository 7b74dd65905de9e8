import { Player } from '../playback/player.js';
import type { DisplayNode, Rig } from '../ports/index.js';
import { Overlays } from './animations/overlays.js';
import { TrackClaims, type ClaimedPlayback } from './animations/track-claims.js';
import type { LayoutContext, LayoutHooks, LayoutSpine } from './context.js';

export type InstanceName = Pick<LayoutSpine, 'id' | 'sourceId' | 'multiple'>;

type InstanceOwner = Pick<LayoutContext, 'engine'> & {
  readonly hooks: LayoutHooks[];
  readonly speed: number;
};

/** A layout's spine, with what only the layout's own controllers need of it. */
export class Instance<View extends DisplayNode = DisplayNode> implements LayoutSpine<View> {
  readonly id: string;
  readonly sourceId: string;
  readonly multiple: boolean;
  readonly rig: Rig<View>;
  readonly player: Player<ClaimedPlayback>;
  readonly tracks: TrackClaims;
  readonly overlays: Overlays;
  /** Its own multiplier, which its children do not inherit. */
  speed = 1;
  paused = false;
  /** Whether it is left out of the picture, for being out of view. */
  culled = false;
  /** Whether a skin has been applied. Otherwise the layout chooses one. */
  dressed = false;
  /** The call that made it, if no slot asked for it. */
  madeBy: 'createInstance' | 'clone' | undefined;
  readonly #owner: InstanceOwner;

  constructor(owner: InstanceOwner, { id, sourceId, multiple }: InstanceName, rig: Rig<View>) {
    this.#owner = owner;
    this.id = id;
    this.sourceId = sourceId;
    this.multiple = multiple;
    this.rig = rig;
    this.player = new Player(rig, owner.engine.spine);
    const onLeave = (animation: string, displaced = false) => {
      for (const hooks of owner.hooks) hooks.animationStopped?.(this, animation, displaced);
    };
    this.tracks = new TrackClaims(this.player, onLeave);
    this.overlays = new Overlays(this.player, this.tracks, onLeave);
  }

  get timeScale(): number {
    return this.paused ? 0 : this.#owner.speed * this.speed;
  }
}
