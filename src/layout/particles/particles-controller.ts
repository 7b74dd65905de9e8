import { clauseOf, messageOf } from '../../shared/errors.js';
import type { Instance } from '../instance.js';
import type { SpineRegistry } from '../spine-registry.js';
import {
  SettingsFile,
  keysBySpine,
  labelOf,
  type SettingsSlot,
  type WrittenEntry,
} from '../settings/settings-file.js';
import { findTextures } from './emitter-textures.js';
import { entryMistake } from './entry-shape.js';
import { particleEntries, type ParticleEntry, type ParticleSettings } from './settings.js';
import { TintedEmitter } from './tinted-emitter.js';

const PREFIX = 'particles_';
const COMMAND = /^particles_(.+)_(start|stop|once)$/;

/** A `particles_` slot. It has an emitter while the settings give it a valid entry. */
interface ParticleSlot extends SettingsSlot {
  written?: WrittenEntry;
  emitter?: TintedEmitter;
}

type FilledSlot = ParticleSlot & { emitter: TintedEmitter };

/** Runs the emitters that `particles.json` describes, on the slots named `particles_<key>`. */
export class ParticlesController {
  /** Textures by alias, which take priority over the engine's cache. Set this before `settings`. */
  assets: ReadonlyMap<string, unknown> | undefined;

  readonly #registry: SpineRegistry;
  readonly #file: SettingsFile<ParticleSlot, ParticleSettings>;

  constructor(registry: SpineRegistry) {
    this.#registry = registry;
    const file = (this.#file = new SettingsFile<ParticleSlot, ParticleSettings>(registry, {
      fileName: 'particles.json',
      slotPrefix: PREFIX,
      example: '{ "textures": [...], "config": {...} }',
      configure: (slot, written) => (written && this.#build(slot, written)) || this.#clear(slot),
      free: (slot) => this.#clear(slot),
    }));
    registry.use({
      wire: (spine) => spine.keyedSlots(PREFIX).forEach(({ key }) => file.add({ spine, key })),
      tinted: () => this.#live().forEach(({ emitter }) => emitter.setTint(registry.tint)),
      advance: (seconds) => this.#advance(seconds),
      isMoving: () => !registry.reducedMotion && file.slots.some(isMoving),
      timelineEvent: (spine, _, { name }) => this.#command(spine, name),
      reset: () => (this.assets = undefined),
    });
  }

  /** Assigning rebuilds the emitters. Those that were there keep emitting, or not, as they were. */
  get settings(): ParticleSettings | undefined {
    return this.#file.settings;
  }

  set settings(settings: ParticleSettings | undefined) {
    this.#file.assign(settings, particleEntries(settings));
    this.#file.apply();
  }

  play(key: string, spineID?: string): void {
    for (const { emitter } of this.#find(key, spineID)) emitter.emit = true;
    this.#registry.wake();
  }

  /** Living particles finish their lifetime. */
  stop(key: string, spineID?: string): void {
    for (const { emitter } of this.#find(key, spineID)) emitter.emit = false;
  }

  /** Emits for the config's `emitterLifetime`, or one wave where it has none. */
  emitOnce(key: string, spineID?: string): void {
    if (this.#registry.reducedMotion) return;
    for (const { emitter } of this.#find(key, spineID)) emitter.playOnce();
    this.#registry.wake();
  }

  isPlaying(key: string, spineID?: string): boolean {
    return this.#find(key, spineID).some(({ emitter }) => emitter.emit);
  }

  /** Rebuilds with another config, and keeps that in `settings`. A config with a mistake is reported, and ignored. */
  setConfig(key: string, config: object, spineID?: string): void {
    for (const slot of this.#find(key, spineID)) {
      const entry = { ...(slot.written?.entry as ParticleEntry), config };
      if (!slot.written || !this.#build(slot, { ...slot.written, entry })) continue;
      // The settings object may be shared with other layouts, so it is copied.
      const section = { ...this.settings?.[slot.spine.id], [slot.key]: entry };
      const settings = { ...this.settings, [slot.spine.id]: section };
      this.#file.assign(settings, particleEntries(settings));
    }
  }

  /** Every emitter's name: its key, or `<spineId>_<key>` on a multiple instance or where the key is taken. */
  getAll(): string[] {
    return this.#live().map((slot) => this.#nameOf(slot));
  }

  /** The keys of each spine's `particles_` slots, whether or not they have an entry. */
  getBySpine(): Map<string, string[]> {
    return keysBySpine(this.#file.slots);
  }

  /** @internal For a snapshot. */
  getEmitters(): { spineId: string; key: string; emits: boolean }[] {
    return this.#live().map(({ spine, key, emitter }) => ({ spineId: spine.id, key, emits: emitter.emit }));
  }

  #live(): FilledSlot[] {
    return this.#file.slots.filter((slot): slot is FilledSlot => slot.emitter !== undefined);
  }

  #nameOf(slot: ParticleSlot): string {
    const first = this.#file.slots.find(
      ({ spine, key, emitter }) => emitter && !spine.multiple && key === slot.key,
    );
    return slot === first ? slot.key : `${slot.spine.id}_${slot.key}`;
  }

  #find(name: string, spineID: string | undefined): FilledSlot[] {
    return this.#live().filter(
      ({ spine, key }) => (spineID ?? spine.id) === spine.id && [key, `${spine.id}_${key}`].includes(name),
    );
  }

  #command(spine: Instance, event: string): boolean {
    const [, key, verb] = COMMAND.exec(event) ?? [];
    if (key === undefined) return false;
    const target = this.#find(key, spine.id).length ? spine.id : undefined;
    if (verb === 'start') this.play(key, target);
    else if (verb === 'stop') this.stop(key, target);
    else this.emitOnce(key, target);
    return true;
  }

  /** Replaces the slot's emitter if the entry gives one, and says whether it did. */
  #build(slot: ParticleSlot, written: WrittenEntry): boolean {
    const { engine } = this.#registry;
    if (!engine.particles) {
      const remedy = 'Load pixi-particles 4 (Pixi 4 to 6) or @pixi/particle-emitter 5 (Pixi 6 and 7) first';
      this.#file.report('no-particles', `this Pixi ${engine.pixi} engine has no particles. ${remedy}`);
      return false;
    }
    const mistake = entryMistake(written.entry);
    if (mistake) return this.#reportInvalid(written, mistake);

    const entry = written.entry as ParticleEntry;
    const lookUp = (alias: string) => this.assets?.get(alias) ?? engine.assets.get(alias);
    const { textures, config, missing } = findTextures(lookUp, entry);
    for (const alias of missing) {
      const remedy = 'Check its spelling, and that it loads before the layout is built';
      this.#file.report('missing-texture', `${labelOf(written)}: there is no texture "${alias}". ${remedy}`);
    }
    if (!textures.length) {
      return !missing.length && this.#reportInvalid(written, 'it has no "textures". List an image there');
    }

    try {
      const emitter = new TintedEmitter(engine.particles, new engine.display.Container(), textures, config);
      emitter.emit = slot.emitter?.emit ?? entry.autoplay ?? false;
      emitter.setTint(this.#registry.tint);
      this.#clear(slot);
      Object.assign(slot, { emitter, written });
      this.#registry.attach(slot.spine, PREFIX + slot.key, emitter.node);
      return true;
    } catch (error) {
      return this.#reportInvalid(written, messageOf(error));
    }
  }

  #advance(seconds: number): void {
    if (this.#registry.reducedMotion) return;
    for (const slot of this.#file.slots) {
      if (!isMoving(slot)) continue;
      try {
        slot.emitter?.update(seconds * slot.spine.timeScale);
      } catch (error) {
        if (slot.written)
          this.#reportInvalid(slot.written, `its emitter failed (${clauseOf(error)}). Check its config`);
        this.#clear(slot);
      }
    }
  }

  #clear(slot: ParticleSlot): void {
    const { spine, key, emitter } = slot;
    if (!emitter) return;
    if (spine.rig.attached(PREFIX + key) === emitter.node) spine.rig.detach(PREFIX + key);
    emitter.destroy();
    slot.written = slot.emitter = undefined;
    this.#registry.wake();
  }

  #reportInvalid(written: WrittenEntry, cause: string): false {
    this.#file.report('bad-settings', `${labelOf(written)} is left out: ${cause}`);
    return false;
  }
}

function isMoving({ emitter, spine }: ParticleSlot): boolean {
  return emitter !== undefined && spine.timeScale > 0 && emitter.moving;
}
