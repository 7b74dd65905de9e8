import { isSpineStageError, messageOf, unknownName } from '../../src/shared/errors.js';
import type { Direction } from '../../src/sprite/directions.js';
import type { SpriteSheet } from '../../src/sprite/sprite-sheet.js';
import type { SpriteAnimElement } from '../sprite-anim.js';
import { fitSheet } from './fit-sheet.js';

/** What was asked of a sprite before its sheet came. The latest of each kind counts. */
interface Wishes {
  /** A clip's name, or the index of a still frame. */
  showing?: string | number;
  direction?: Direction;
  time?: number;
  stopped?: boolean;
}

/** Passes an element's attributes and calls on to its animation once there is a sheet, and warns of mistakes. */
export class Director {
  readonly #element: SpriteAnimElement;
  #sheet: SpriteSheet | undefined;
  #wishes: Wishes | undefined;

  constructor(element: SpriteAnimElement) {
    this.#element = element;
  }

  /** A new sheet takes up the clip, facing and time of the one before, as a change of costume should. */
  show(sheet: SpriteSheet | undefined): void {
    this.#sheet = sheet;
    if (sheet) return this.define();
    const { actor, given } = this.#element;
    actor.anim.show(0);
    actor.sheet = undefined;
    this.#wishes ??= { time: given.time as number | undefined };
  }

  /** Cuts the sheet and builds the clips, as the attributes now say. */
  define(): void {
    const sheet = this.#sheet;
    if (!sheet || this.#element.awaitsSheet) return;
    const { actor } = this.#element;
    const { anim } = actor;
    const { frames, clip: before } = anim;
    if (!this.#cut(sheet)) return;

    if (anim.directions?.length && anim.clipNames.length && !anim.directional) {
      const message = `No clip of ${actor.name} uses its directions. Set per-direction, or "perDirection" on a clip.`;
      this.#element.warn({ code: 'bad-attribute', message });
    }
    if (anim.frames !== frames) actor.stage?.reframe();
    // A clip that had ended, and has now been made a loop.
    if (anim.finished && anim.clip?.loop && !before?.loop) anim.time = 0;
    const wishes = this.#wishes;
    this.#wishes = undefined;
    if (wishes?.showing !== undefined) this.#show(wishes.showing);
    if (!anim.clip && wishes?.showing !== this.#declared) this.showDeclared();
    if (wishes?.direction !== undefined) this.face(wishes.direction);
    if (wishes?.time !== undefined) anim.time = wishes.time;
    if (wishes?.stopped) anim.stop();
  }

  /** Plays `clip`, or with none shows `frame`. */
  showDeclared(): void {
    this.#show(this.#declared);
  }

  play(name: string): void {
    this.#show(String(name));
  }

  face(direction: Direction): void {
    const { actor, yUp } = this.#element;
    if (this.#waits) {
      if (!isZero(direction)) this.#wish({ direction });
      return;
    }
    try {
      actor.anim.face(direction, yUp ? 1 : -1);
    } catch (error) {
      this.#element.warn({ code: 'unknown-direction', message: `${actor.name}: ${messageOf(error)}` });
    }
  }

  seek(time: number): void {
    if (this.#waits) this.#wish({ time });
    else this.#element.actor.anim.time = time;
  }

  stop(): void {
    if (this.#waits) this.#wish({ stopped: true });
    this.#element.actor.anim.stop();
  }

  get #declared(): string | number {
    const { clip, given } = this.#element;
    return clip || ((given.frame as number | undefined) ?? 0);
  }

  get #waits(): boolean {
    return !this.#element.actor.sheet || this.#element.awaitsSheet;
  }

  #wish(wishes: Wishes): void {
    this.#wishes = { ...this.#wishes, ...wishes };
  }

  #show(showing: string | number): void {
    if (this.#waits) {
      const time = showing === this.#wishes?.showing ? this.#wishes.time : undefined;
      return this.#wish({ showing, time, stopped: false });
    }
    const { anim, name } = this.#element.actor;
    try {
      if (typeof showing === 'string') anim.play(showing);
      else anim.show(showing);
    } catch (error) {
      this.#element.warn(
        typeof showing === 'string'
          ? unknownName('clip', showing, anim.clipNames, name)
          : { code: 'unknown-frame', message: messageOf(error) },
      );
    }
  }

  /** A sheet that is showing stays as it was if the attributes do not fit it. Any other fails. */
  #cut(sheet: SpriteSheet): boolean {
    const element = this.#element;
    const { actor, size, cols, origin, spacing, clips, fps, directions, directionsIn, perDirection } =
      element;
    const options = {
      size,
      cols,
      origin,
      spacing,
      clips,
      fps,
      directions,
      directionsIn,
      perDirection,
      loop: !element.once,
    };
    try {
      Object.assign(
        actor.anim,
        fitSheet(sheet, options, actor.anim, (problem) => element.warn(problem)),
      );
      actor.sheet = sheet;
      return true;
    } catch (error) {
      if (!isSpineStageError(error)) throw error;
      if (actor.sheet === sheet) element.warn(error);
      else actor.refuse(error);
      return false;
    }
  }
}

function isZero(direction: Direction): boolean {
  return typeof direction === 'object' && Object.values(direction).every((value) => value === 0);
}
