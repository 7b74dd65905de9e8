import type { SpriteNode, Texture } from '../ports/index.js';
import type { Actor, Crowd } from '../stage/actor.js';
import { EPSILON, stepAt, type Clip } from './clips.js';
import type { Flipbook } from './frame-textures.js';
import type { SpriteActor } from './sprite-actor.js';
import type { SpriteAnimation } from './sprite-animation.js';

/** A list for each thing known of a sprite, by its place. Reading them in order touches little memory. */
class Columns {
  readonly actors: (SpriteActor | undefined)[] = [];
  readonly anims: (SpriteAnimation | undefined)[] = [];
  /** Seconds into the clip. The sprite's animation keeps its own time here. */
  readonly times: number[] = [];
  /** Clip seconds for each of the parent's. 0 unless coasting. */
  readonly rates: number[] = [];
  /** The time at which the sprite next needs attention. */
  readonly deadlines: number[] = [];
  readonly flipbooks: (Flipbook | undefined)[] = [];
  readonly sprites: (SpriteNode | undefined)[] = [];
  /** The page of its flipbook that the sprite is at. */
  readonly pages: number[] = [];
  flipped = false;

  /** Finds the page for a sprite's time. */
  turnPage(place: number): void {
    const { clip } = this.flipbooks[place] as Flipbook;
    const page = stepAt(clip, this.times, place);
    this.pages[place] = page;
    this.deadlines[place] = (clip.ends[page] as number) - EPSILON;
  }

  /** Shows that page. */
  flip(place: number): void {
    const sprite = this.sprites[place] as SpriteNode;
    const texture = this.flipbooks[place]?.textures[this.pages[place] as number] as Texture;
    if (sprite.flip) sprite.flip(texture);
    else sprite.texture = texture;
    this.flipped = true;
  }
}

/** A list that keeps its memory when it is emptied. */
class Places {
  count = 0;
  readonly #places: number[] = [];

  push(place: number): void {
    this.#places[this.count++] = place;
  }

  at(index: number): number {
    return this.#places[index] as number;
  }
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
    const step = stepAt(clip, this.#columns.times, this.place);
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
 * finishes. In between, the crowd moves its time on and turns its frames.
 */
export class SpriteCrowd implements Crowd {
  readonly #parent: Actor;
  #columns = new Columns();
  readonly #vacant: number[] = [];
  readonly #flips = new Places();
  readonly #visits = new Places();

  constructor(parent: Actor) {
    this.#parent = parent;
  }

  add(actor: SpriteActor): void {
    const { actors, anims, times, pages } = this.#columns;
    const place = this.#vacant.pop() ?? actors.length;
    actors[place] = actor;
    anims[place] = actor.anim;
    pages[place] = 0;
    actor.anim.keepTimeIn(times, place);
    actor.seat = new Seat(this.#columns, place);
    actor.seat.wake();
  }

  delete(actor: SpriteActor): void {
    const { actors, anims } = this.#columns;
    const seat = actor.seat as Seat;
    seat.rest();
    actor.seat = actors[seat.place] = anims[seat.place] = undefined;
    actor.anim.keepTimeIn();
    if (this.#vacant.push(seat.place) < actors.length) return;
    this.#vacant.length = 0;
    this.#columns = new Columns();
  }

  update(seconds: number, seen: boolean): boolean {
    const columns = this.#columns;
    let moving = this.#scan(seconds);
    // Flips wait on memory. In a loop of their own, with no branch to miss, the processor overlaps the waits.
    for (let index = 0; index < this.#flips.count; index++) columns.flip(this.#flips.at(index));
    // Last, as these call listeners, which may change any sprite.
    for (let index = 0; index < this.#visits.count; index++) {
      if (this.#visit(columns, this.#visits.at(index), seconds, seen)) moving = true;
    }
    if (columns.flipped) this.#parent.invalidate();
    columns.flipped = false;
    return moving;
  }

  /** Moves on the time of every sprite that needs no visit, and says whether any of them is playing. */
  #scan(seconds: number): boolean {
    const columns = this.#columns;
    const { times, rates, deadlines, flipbooks } = columns;
    let moving = false;
    this.#flips.count = this.#visits.count = 0;
    for (let place = 0; place < times.length; place++) {
      const rate = rates[place] as number;
      const time = (times[place] as number) + seconds * rate;
      const isDue = time >= (deadlines[place] as number);
      const flipbook = isDue ? flipbooks[place] : undefined;
      if (isDue && (!flipbook || time >= flipbook.clip.duration - EPSILON)) {
        this.#visits.push(place);
        continue;
      }
      times[place] = time;
      if (rate > 0) moving = true;
      if (!flipbook) continue;
      columns.turnPage(place);
      this.#flips.push(place);
    }
    return moving;
  }

  #visit(columns: Columns, place: number, seconds: number, seen: boolean): boolean {
    const { actors, anims, times, rates, flipbooks } = columns;
    if (!flipbooks[place]?.clip.loop) return actors[place]?.update(seconds, seen) ?? false;
    // A loop comes round, and the sprite coasts on unless a listener has changed it.
    times[place] = (times[place] as number) + seconds * (rates[place] as number);
    anims[place]?.catchUp();
    if (!flipbooks[place]) return actors[place]?.update(0, seen) ?? false;
    columns.turnPage(place);
    columns.flip(place);
    return true;
  }
}
