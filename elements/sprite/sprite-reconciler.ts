import { isSpineStageError, messageOf, unknownName, type Problem } from '../../src/shared/errors.js';
import type { Direction } from '../../src/sprite/directions.js';
import type { SpriteActor } from '../../src/sprite/sprite-actor.js';
import type { SpriteAnimationOptions } from '../../src/sprite/sprite-animation.js';
import type { SpriteSheet } from '../../src/sprite/sprite-sheet.js';
import { fitSheet } from './fit-sheet.js';

/** The properties that go to the animation under their own names. */
const CUTTING = ['size', 'cols', 'origin', 'spacing'] as const;
export const OPTIONS = [...CUTTING, 'clips', 'fps', 'directions', 'directionsIn', 'perDirection'] as const;

/** What the reconciler reads of its element. */
interface SpriteElement extends Pick<SpriteAnimationOptions, (typeof OPTIONS)[number]> {
  readonly actor: SpriteActor;
  readonly given: { frame?: unknown; time?: unknown };
  readonly clip: string;
  readonly once: boolean;
  readonly yUp: boolean;
  readonly awaitsSheet: boolean;
  warn(problem: Problem): void;
}

/** The calls made on a sprite before its sheet loaded. Only the latest of each kind is kept. */
interface PendingRequests {
  /** A clip's name, or the index of a still frame. */
  showing?: string | number;
  direction?: Direction;
  time?: number;
  stopped?: boolean;
}

/** Passes an element's attributes and calls on to its animation once there is a sheet, and warns of mistakes. */
export class SpriteReconciler {
  readonly #element: SpriteElement;
  #sheet: SpriteSheet | undefined;
  #pending: PendingRequests | undefined;

  constructor(element: SpriteElement) {
    this.#element = element;
  }

  /** A new sheet goes on with the clip, the facing and the time of the one before. */
  show(sheet: SpriteSheet | undefined): void {
    this.#sheet = sheet;
    if (sheet) return this.define();
    const { actor, given } = this.#element;
    actor.anim.show(0);
    actor.sheet = undefined;
    this.#pending ??= { time: given.time as number | undefined };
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
    const pending = this.#pending;
    this.#pending = undefined;
    if (pending?.showing !== undefined) this.#show(pending.showing);
    if (!anim.clip && pending?.showing !== this.#declared) this.showDeclared();
    if (pending?.direction !== undefined) this.face(pending.direction);
    if (pending?.time !== undefined) anim.time = pending.time;
    if (pending?.stopped) anim.stop();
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
    if (this.#mustWait) {
      if (!isZero(direction)) this.#defer({ direction });
      return;
    }
    try {
      actor.anim.face(direction, yUp ? 1 : -1);
    } catch (error) {
      this.#element.warn({ code: 'unknown-direction', message: `${actor.name}: ${messageOf(error)}` });
    }
  }

  seek(time: number): void {
    if (this.#mustWait) this.#defer({ time });
    else this.#element.actor.anim.time = time;
  }

  stop(): void {
    if (this.#mustWait) this.#defer({ stopped: true });
    this.#element.actor.anim.stop();
  }

  get #declared(): string | number {
    const { clip, given } = this.#element;
    return clip || ((given.frame as number | undefined) ?? 0);
  }

  get #mustWait(): boolean {
    return !this.#element.actor.sheet || this.#element.awaitsSheet;
  }

  #defer(pending: PendingRequests): void {
    this.#pending = { ...this.#pending, ...pending };
  }

  #show(showing: string | number): void {
    if (this.#mustWait) {
      const time = showing === this.#pending?.showing ? this.#pending.time : undefined;
      return this.#defer({ showing, time, stopped: false });
    }
    const { actor } = this.#element;
    const { anim } = actor;
    try {
      if (typeof showing === 'string') anim.play(showing);
      else anim.show(showing);
    } catch (error) {
      this.#element.warn(
        typeof showing === 'string'
          ? unknownName('clip', showing, anim.clipNames, actor.name)
          : { code: 'unknown-frame', message: messageOf(error) },
      );
    }
  }

  /** If the attributes do not fit, a sheet that is showing stays as it was, and a new one is an error. */
  #cut(sheet: SpriteSheet): boolean {
    const element = this.#element;
    const { actor } = element;
    const options = {
      ...Object.fromEntries(OPTIONS.map((name) => [name, element[name]])),
      loop: !element.once,
    };
    try {
      const fitting = fitSheet(sheet, options, actor.anim, (problem) => element.warn(problem));
      Object.assign(actor.anim, fitting);
      actor.sheet = sheet;
      return true;
    } catch (error) {
      if (!isSpineStageError(error)) throw error;
      if (actor.sheet === sheet) element.warn(error);
      else actor.fail(error);
      return false;
    }
  }
}

function isZero(direction: Direction): boolean {
  return typeof direction === 'object' && Object.values(direction).every((value) => value === 0);
}
