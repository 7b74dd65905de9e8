import type { SpriteNode, Texture } from '../ports/index.js';
import type { Actor } from '../stage/actor.js';
import type { Crowd } from '../stage/child-set.js';
import { EPSILON, stepAt, type CompiledClip } from './compiled-clip.js';
import type { UniformClip } from './frame-textures.js';
import type { SpriteAnimation } from './sprite-animation.js';

/** What a crowd needs of a sprite. `timer` is set while the sprite is in a crowd. */
type CrowdSprite = Actor & { readonly anim: SpriteAnimation; timer: CrowdTimer | undefined };

/** The sprites' state as a structure of arrays, so that a pass over all sprites reads little memory. */
class SpriteColumns {
  readonly actors: (CrowdSprite | undefined)[] = [];
  readonly anims: (SpriteAnimation | undefined)[] = [];
  /** Seconds into the clip. The sprite's animation keeps its own time here. */
  readonly times: number[] = [];
  /** Seconds of the clip for each second of the parent's. 0 unless the crowd advances the sprite's time. */
  readonly rates: number[] = [];
  /** The time at which the sprite next needs attention. */
  readonly deadlines: number[] = [];
  readonly uniforms: (UniformClip | undefined)[] = [];
  readonly sprites: (SpriteNode | undefined)[] = [];
  /** The step of its uniform clip that the sprite is at. */
  readonly steps: number[] = [];
  hasChanged = false;

  /** Finds the step of the clip that a sprite's time falls in. */
  findStep(place: number): void {
    const { clip } = this.uniforms[place] as UniformClip;
    const step = stepAt(clip, this.times, place);
    this.steps[place] = step;
    this.deadlines[place] = (clip.ends[step] as number) - EPSILON;
  }

  showStep(place: number): void {
    const sprite = this.sprites[place] as SpriteNode;
    const texture = this.uniforms[place]?.textures[this.steps[place] as number] as Texture;
    if (sprite.flip) sprite.flip(texture);
    else sprite.texture = texture;
    this.hasChanged = true;
  }
}

/** Lets a sprite tell its crowd when it next needs an `update`. */
export class CrowdTimer {
  readonly place: number;
  readonly #columns: SpriteColumns;

  constructor(columns: SpriteColumns, place: number) {
    this.#columns = columns;
    this.place = place;
  }

  /** Asks for an `update` in every step. */
  wake(): void {
    this.#set(0, -Infinity);
  }

  /** Asks for no `update` until `wake` is called. */
  rest(): void {
    this.#set(0, Infinity);
  }

  /** Lets the crowd advance the sprite's time until the frame ends, or for a uniform clip until the clip ends. */
  delegate(rate: number, clip: CompiledClip, sprite: SpriteNode, uniform: UniformClip | undefined): void {
    const step = stepAt(clip, this.#columns.times, this.place);
    this.#set(rate, (clip.ends[step] as number) - EPSILON, sprite, uniform);
  }

  #set(rate: number, deadline: number, sprite?: SpriteNode, uniform?: UniformClip): void {
    const { rates, deadlines, sprites, uniforms } = this.#columns;
    rates[this.place] = rate;
    deadlines[this.place] = deadline;
    sprites[this.place] = sprite;
    uniforms[this.place] = uniform;
  }
}

/**
 * Steps the sprites of one parent. In most steps nothing happens to a sprite, and merely visiting ten
 * thousand costs more than drawing them. So a sprite gets an `update` only when it has been changed or
 * finishes. In between, the crowd moves its time on and changes its frames.
 */
export class SpriteCrowd implements Crowd<Actor> {
  readonly #parent: Actor;
  #columns = new SpriteColumns();
  readonly #vacant: number[] = [];
  /** The places that are due in this step. The arrays keep their memory, so only the counts say how much is in use. */
  readonly #dueFrames: number[] = [];
  readonly #dueUpdates: number[] = [];
  #frameCount = 0;
  #updateCount = 0;

  constructor(parent: Actor) {
    this.#parent = parent;
  }

  add(actor: CrowdSprite): void {
    const { actors, anims, times, steps } = this.#columns;
    const place = this.#vacant.pop() ?? actors.length;
    actors[place] = actor;
    anims[place] = actor.anim;
    steps[place] = 0;
    actor.anim.keepTimeIn(times, place);
    actor.timer = new CrowdTimer(this.#columns, place);
    actor.timer.wake();
  }

  delete(actor: CrowdSprite): void {
    const { actors, anims } = this.#columns;
    const timer = actor.timer as CrowdTimer;
    timer.rest();
    actor.timer = actors[timer.place] = anims[timer.place] = undefined;
    actor.anim.keepTimeIn();
    if (this.#vacant.push(timer.place) < actors.length) return;
    this.#vacant.length = 0;
    this.#columns = new SpriteColumns();
  }

  update(seconds: number, seen: boolean): boolean {
    const columns = this.#columns;
    let moving = this.#scan(seconds);
    // Changing a texture waits on memory. In a loop of their own, the processor overlaps those waits.
    for (let index = 0; index < this.#frameCount; index++) columns.showStep(this.#dueFrames[index] as number);
    // Last, as these call listeners, which may change any sprite.
    for (let index = 0; index < this.#updateCount; index++) {
      if (this.#updateSprite(columns, this.#dueUpdates[index] as number, seconds, seen)) moving = true;
    }
    if (columns.hasChanged) this.#parent.invalidate();
    columns.hasChanged = false;
    return moving;
  }

  /** Moves on the time of every sprite that needs no `update`, and says whether any of them is playing. */
  #scan(seconds: number): boolean {
    const columns = this.#columns;
    const { times, rates, deadlines, uniforms } = columns;
    let moving = false;
    this.#frameCount = this.#updateCount = 0;
    for (let place = 0; place < times.length; place++) {
      const rate = rates[place] as number;
      const time = (times[place] as number) + seconds * rate;
      const isDue = time >= (deadlines[place] as number);
      const uniform = isDue ? uniforms[place] : undefined;
      if (isDue && (!uniform || time >= uniform.clip.duration - EPSILON)) {
        this.#dueUpdates[this.#updateCount++] = place;
        continue;
      }
      times[place] = time;
      if (rate > 0) moving = true;
      if (!uniform) continue;
      columns.findStep(place);
      this.#dueFrames[this.#frameCount++] = place;
    }
    return moving;
  }

  #updateSprite(columns: SpriteColumns, place: number, seconds: number, seen: boolean): boolean {
    const { actors, anims, times, rates, uniforms } = columns;
    if (!uniforms[place]?.clip.loop) return actors[place]?.update(seconds, seen) ?? false;
    // A looping clip has wrapped round. The crowd keeps advancing the clip, unless a listener changes the sprite.
    times[place] = (times[place] as number) + seconds * (rates[place] as number);
    anims[place]?.catchUp();
    if (!uniforms[place]) return actors[place]?.update(0, seen) ?? false;
    columns.findStep(place);
    columns.showStep(place);
    return true;
  }
}
