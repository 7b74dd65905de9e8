import type { Emitter } from '../../../ports/index.js';

/** What the emitters of both libraries have in common. */
export interface LibraryEmitter {
  emit: boolean;
  readonly particleCount: number;
  readonly emitterLifetime: number;
  readonly frequency: number;
  update(seconds: number): void;
  destroy(): void;
}

/** Both libraries go through every wave that is due in a step, even those that would be dead by its end. */
const LONGEST_STEP_SECONDS = 60;

/** Keeps an emitter off Pixi's ticker, and quiet until it is played. */
export const MANUAL_UPDATE = { emit: false, autoUpdate: false };

export function wrapEmitter(emitter: LibraryEmitter, emitWave: () => void): Emitter {
  return {
    get emit() {
      return emitter.emit;
    },
    set emit(value) {
      emitter.emit = value;
    },
    get count() {
      return emitter.particleCount;
    },
    update: (seconds) => emitter.update(Math.min(seconds, LONGEST_STEP_SECONDS)),
    playOnce() {
      // Both libraries emit nothing at all in a lifetime that ends before the second wave is due.
      if (emitter.emitterLifetime > emitter.frequency) emitter.emit = true;
      else if (!emitter.emit) emitWave();
    },
    destroy: () => emitter.destroy(),
  };
}
