import { Player } from '../playback/player.js';
import type { Engine, Rig } from '../ports/index.js';
import { Overlays } from './animations/overlays.js';
import { TrackClaims, type ClaimedPlayback } from './animations/track-claims.js';

export type InstanceName = Pick<Instance, 'id' | 'sourceId' | 'madeBy'>;

/** One skeleton instance in a layout. The manual calls it a spine. */
export class Instance {
  readonly id: string;
  /** The skeleton that this is an instance of: `reel` for `reel_2`. */
  readonly sourceId: string;
  /** Whether this is a shared, numbered or pooled instance. */
  readonly multiple: boolean;
  readonly player: Player<ClaimedPlayback>;
  readonly tracks: TrackClaims;
  readonly overlays: Overlays;
  /** The spine's own speed, which nested spines do not inherit. */
  speed = 1;
  paused = false;
  /** Whether the spine is off screen, and so is not drawn. */
  culled = false;
  /** Whether a skin has been applied. Otherwise the layout chooses one. */
  dressed = false;
  /** The method that created the spine, unless a slot asked for it. */
  readonly madeBy?: 'createInstance' | 'clone';

  constructor(
    private readonly layout: { readonly engine: Engine; readonly speed: number },
    { id, sourceId, madeBy }: InstanceName,
    readonly rig: Rig,
    onLeave: (animation: string, displaced?: boolean) => void,
  ) {
    this.id = id;
    this.sourceId = sourceId;
    this.madeBy = madeBy;
    this.multiple = id !== sourceId && madeBy !== 'clone';
    this.player = new Player(rig, layout.engine.spine);
    this.tracks = new TrackClaims(this.player, onLeave);
    this.overlays = new Overlays(this.player, this.tracks, onLeave);
  }

  /** The layout's speed times the spine's own, or 0 while the spine is paused. */
  get timeScale(): number {
    return this.paused ? 0 : this.layout.speed * this.speed;
  }

  /** The slots named `<prefix><key>`, such as those of `text_`. */
  keyedSlots(prefix: string): { slot: string; key: string }[] {
    return this.rig.info.slots.flatMap(({ name }) =>
      name.startsWith(prefix) ? { slot: name, key: name.slice(prefix.length) } : [],
    );
  }
}
