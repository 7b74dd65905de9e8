import type { DisplayNode, Emitter } from '../../ports/index.js';
import { messageOf } from '../../shared/errors.js';
import { keyedSlots, type LayoutContext, type LayoutSpine } from '../context.js';
import { entryFor, labelOf, misfitsIn, straysIn, type WrittenEntry } from '../settings-file.js';
import { findArt } from './art.js';
import { entryMistake } from './entry-shape.js';
import { particleEntries, type ParticleEntry, type ParticleSettings } from './settings.js';

const PREFIX = 'particles_';
const COMMAND = /^particles_(.+)_(start|stop|once)$/;

/** A `particles_` slot. It has an emitter while the settings give it a sound entry. */
interface Site {
  readonly spine: LayoutSpine;
  readonly key: string;
  written?: WrittenEntry;
  holder?: DisplayNode;
  emitter?: Emitter;
}

type Live = Site & { emitter: Emitter };

/** Runs the emitters that `particles.json` describes, on the slots named `particles_<key>`. */
export class ParticlesController {
  /** Textures by alias for this layout alone, ahead of the engine's cache. Set it before `settings`. */
  art: ReadonlyMap<string, unknown> | undefined;

  readonly #context: LayoutContext;
  readonly #reported = new Set<string>();
  #sites: Site[] = [];
  #settings: ParticleSettings | undefined;
  #written: WrittenEntry[] = [];

  constructor(context: LayoutContext) {
    this.#context = context;
    context.use({
      wire: (spine) => this.#wire(spine),
      built: () => this.#reportStrays(),
      advance: (seconds) => this.#advance(seconds),
      isMoving: () => !context.reducedMotion && this.#sites.some(isMoving),
      timelineEvent: (spine, _, { name }) => this.#command(spine, name),
      removed: (spine) => this.#free((site) => site.spine === spine),
      reset: () => this.#reset(),
    });
  }

  /** Assigning rebuilds the emitters. Those that were there keep emitting, or not, as they were. */
  get settings(): ParticleSettings | undefined {
    return this.#settings;
  }

  set settings(settings: ParticleSettings | undefined) {
    this.#settings = settings;
    this.#written = particleEntries(settings);
    this.#reported.clear();
    this.#reportOutline(settings);
    for (const site of this.#sites) this.#configure(site);
    this.#reportStrays();
  }

  play(key: string, spineID?: string): void {
    for (const { emitter } of this.#find(key, spineID)) emitter.emit = true;
    this.#context.wake();
  }

  /** The particles that are alive live out their time. */
  stop(key: string, spineID?: string): void {
    for (const { emitter } of this.#find(key, spineID)) emitter.emit = false;
  }

  /** Emits for the config's `emitterLifetime`, or one wave where it has none. */
  emitOnce(key: string, spineID?: string): void {
    if (this.#context.reducedMotion) return;
    for (const { emitter } of this.#find(key, spineID)) emitter.playOnce();
    this.#context.wake();
  }

  isPlaying(key: string, spineID?: string): boolean {
    return this.#find(key, spineID).some(({ emitter }) => emitter.emit);
  }

  /** Rebuilds with another config. One with a mistake is reported, and changes nothing. */
  setConfig(key: string, config: object, spineID?: string): void {
    for (const site of this.#find(key, spineID)) {
      if (!site.written) continue;
      this.#build(site, { ...site.written, entry: { ...(site.written.entry as object), config } });
    }
  }

  /** Every emitter's name: its key, or `<spineId>_<key>` on a multiple instance or where the key is taken. */
  getAll(): string[] {
    return this.#live().map((site) => this.#nameOf(site));
  }

  /** The keys of each spine's emitters. */
  getBySpine(): Map<string, string[]> {
    const keys = new Map<string, string[]>();
    for (const { spine, key } of this.#live()) keys.set(spine.id, [...(keys.get(spine.id) ?? []), key]);
    return keys;
  }

  #live(): Live[] {
    return this.#sites.filter((site): site is Live => site.emitter !== undefined);
  }

  #nameOf(site: Site): string {
    const first = this.#sites.find(
      ({ spine, key, emitter }) => emitter && !spine.multiple && key === site.key,
    );
    return site === first ? site.key : `${site.spine.id}_${site.key}`;
  }

  #find(name: string, spineID: string | undefined): Live[] {
    return this.#live().filter(
      ({ spine, key }) => (spineID ?? spine.id) === spine.id && [key, `${spine.id}_${key}`].includes(name),
    );
  }

  #command(spine: LayoutSpine, event: string): boolean {
    const [, key, verb] = COMMAND.exec(event) ?? [];
    if (key === undefined) return false;
    const target = this.#find(key, spine.id).length ? spine.id : undefined;
    if (verb === 'start') this.play(key, target);
    else if (verb === 'stop') this.stop(key, target);
    else this.emitOnce(key, target);
    return true;
  }

  #wire(spine: LayoutSpine): void {
    for (const { key } of keyedSlots(spine, PREFIX)) {
      const site = { spine, key };
      this.#sites.push(site);
      this.#configure(site);
    }
  }

  #configure(site: Site): void {
    const written = entryFor(this.#written, site.spine, site.key);
    if (!written || !this.#build(site, written)) this.#clear(site);
  }

  /** Replaces the site's emitter if the entry gives one, and says whether it did. */
  #build(site: Site, written: WrittenEntry): boolean {
    const { engine } = this.#context;
    if (!engine.particles) {
      const remedy = 'Load pixi-particles 4 (Pixi 4 to 6) or @pixi/particle-emitter 5 (Pixi 6 and 7) first';
      return this.#report('no-particles', `this Pixi ${engine.pixi} engine has no particles. ${remedy}`);
    }
    const mistake = entryMistake(written.entry);
    if (mistake) return this.#refuse(written, mistake);

    const entry = written.entry as ParticleEntry;
    const { textures, config, missing } = findArt(
      (alias) => this.art?.get(alias) ?? engine.assets.get(alias),
      entry,
    );
    for (const alias of missing) {
      const remedy = 'Check its spelling, and that it loads before the layout is built';
      this.#report('missing-texture', `${labelOf(written)}: there is no texture "${alias}". ${remedy}`);
    }
    if (!textures.length) {
      return !missing.length && this.#refuse(written, 'it has no "textures". List an image there');
    }

    try {
      const holder = (site.holder ??= new engine.display.Container());
      const emitter = engine.particles.createEmitter(holder, textures, config);
      emitter.emit = site.emitter?.emit ?? entry.autoplay ?? false;
      site.emitter?.destroy();
      Object.assign(site, { emitter, written });
      if (!holder.parent) this.#context.attach(site.spine, PREFIX + site.key, holder);
    } catch (error) {
      return this.#refuse(written, messageOf(error));
    }
    this.#context.wake();
    return true;
  }

  #advance(seconds: number): void {
    if (this.#context.reducedMotion) return;
    for (const site of this.#sites) {
      if (!isMoving(site)) continue;
      try {
        site.emitter?.update(seconds * site.spine.timeScale);
      } catch (error) {
        if (site.written)
          this.#refuse(site.written, `its emitter failed (${messageOf(error)}). Check its config`);
        this.#clear(site);
      }
    }
  }

  #clear(site: Site): void {
    const { spine, key, holder, emitter } = site;
    if (!holder) return;
    emitter?.destroy();
    if (spine.rig.attached(PREFIX + key) === holder) spine.rig.detach(PREFIX + key);
    holder.destroy();
    site.written = site.holder = site.emitter = undefined;
    this.#context.wake();
  }

  #free(test: (site: Site) => boolean): void {
    for (const site of this.#sites.filter(test)) this.#clear(site);
    this.#sites = this.#sites.filter((site) => !test(site));
  }

  #reset(): void {
    this.#free(() => true);
    this.art = this.#settings = undefined;
    this.#written = [];
    this.#reported.clear();
  }

  #reportOutline(settings: unknown): void {
    const form = '{ "<spineId>": { "<key>": { "textures": [...], "config": {...} } } }';
    for (const name of misfitsIn(settings)) {
      this.#report('bad-settings', `${name} should be an object, as in ${form}`);
    }
  }

  #reportStrays(): void {
    for (const stray of straysIn(this.#written, this.#sites, this.#context.spines, PREFIX)) {
      this.#report('unused-settings', stray);
    }
  }

  #refuse(written: WrittenEntry, cause: string): false {
    return this.#report('bad-settings', `${labelOf(written)} is left out: ${cause}`);
  }

  /** Once, however many instances share the entry. */
  #report(code: string, text: string): false {
    const message = `particles.json: ${text}.`;
    if (!this.#reported.has(message))
      this.#context[code === 'bad-settings' ? 'error' : 'warn']({ code, message });
    this.#reported.add(message);
    return false;
  }
}

function isMoving({ emitter, spine }: Site): boolean {
  return emitter !== undefined && spine.timeScale > 0 && (emitter.emit || emitter.count > 0);
}
