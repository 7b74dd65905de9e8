import type { SpriteNode, Texture } from '../../engine/index.js';
import type { Crowd } from '../stage/actor.js';
import { EPSILON, stepAt, type Clip } from './clips.js';
import type { Flipbook } from './frame-textures.js';
import type { SpriteActor } from './sprite-actor.js';

/** A list for each thing known of a sprite, by its place. Reading them in order touches little memory. */
class Columns {
  readonly actors: (SpriteActor | undefined)[] = [];
  /** Seconds into the clip. The sprite's animation keeps its own time here. */
  readonly times: number[] = [];
  /** Clip seconds for each of the parent's. 0 unless coasting. */
  readonly rates: number[] = [];
  /** The time at which the sprite next needs attention. */
  readonly deadlines: number[] = [];
  readonly flipbooks: (Flipbook | undefined)[] = [];
  readonly sprites: (SpriteNode | undefined)[] = [];
}

/** How a sprite tells its crowd how long it can be left alone. */
export class Seat {
  readonly place: number;
  readonly #columns: Columns;

  constructor(columns: Columns, place: number) {
    this.#columns = columns;
    this.place = place;
  }

  /** Asks for an `update` in every step. */
  wake(): void {
    this.#set(0, -Infinity);
  }

  /** Asks for none. */
  rest(): void {
    this.#set(0, Infinity);
  }

  /** Lets the crowd run its time until the frame ends, or with a flipbook until the clip does. */
  coast(rate: number, clip: Clip, sprite: SpriteNode, flipbook: Flipbook | undefined): void {
    const step = stepAt(clip, this.#columns.times[this.place] as number);
    this.#set(rate, (clip.ends[step] as number) - EPSILON, sprite, flipbook);
  }

  #set(rate: number, deadline: number, sprite?: SpriteNode, flipbook?: Flipbook): void {
    const { rates, deadlines, sprites, flipbooks } = this.#columns;
    rates[this.place] = rate;
    deadlines[this.place] = deadline;
    sprites[this.place] = sprite;
    flipbooks[this.place] = flipbook;
  }
}

/**
 * Steps the sprites of one parent. In most steps nothing happens to a sprite, and merely visiting ten
 * thousand costs more than drawing them. So a sprite gets an `update` only when it has been changed or
 * its clip ends. In between, the crowd moves its time on and turns its frames.
 */
export class SpriteCrowd implements Crowd {
  #columns = new Columns();
  readonly #vacant: number[] = [];

  add(actor: SpriteActor): void {
    const { actors, times } = this.#columns;
    const place = this.#vacant.pop() ?? actors.length;
    actors[place] = actor;
    actor.anim.keepTimeIn(times, place);
    actor.seat = new Seat(this.#columns, place);
    actor.seat.wake();
  }

  delete(actor: SpriteActor): void {
    const { actors } = this.#columns;
    const seat = actor.seat as Seat;
    seat.rest();
    actor.seat = actors[seat.place] = undefined;
    actor.anim.keepTimeIn();
    if (this.#vacant.push(seat.place) < actors.length) return;
    this.#vacant.length = 0;
    this.#columns = new Columns();
  }

  update(seconds: number, seen: boolean): boolean {
    const { actors, times, rates, deadlines, flipbooks, sprites } = this.#columns;
    let moving = false;
    let flipped: SpriteActor | undefined;
    for (let place = 0; place < actors.length; place++) {
      const rate = rates[place] as number;
      const time = (times[place] as number) + seconds * rate;
      if (time >= (deadlines[place] as number)) {
        const flipbook = flipbooks[place];
        if (!flipbook || time >= flipbook.clip.duration - EPSILON) {
          if (actors[place]?.update(seconds, seen)) moving = true;
          continue;
        }
        const step = stepAt(flipbook.clip, time);
        deadlines[place] = (flipbook.clip.ends[step] as number) - EPSILON;
        flip(sprites[place] as SpriteNode, flipbook.textures[step] as Texture);
        flipped = actors[place];
      }
      times[place] = time;
      if (rate > 0) moving = true;
    }
    flipped?.stage?.invalidate();
    return moving;
  }
}

function flip(sprite: SpriteNode, texture: Texture): void {
  if (sprite.flip) sprite.flip(texture);
  else sprite.texture = texture;
}
