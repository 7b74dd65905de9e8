import type { SoundAdapter, SoundEvent } from './sound-adapter.js';
import { pick, SoundLibrary } from './sound-library.js';
import { DEFAULT_SETTINGS, entryOf, type SoundSettings } from './sound-settings.js';
import { Speaker, type Voice } from './speaker.js';

const REPEAT_MS = 50;

/** A sound that should be playing. It gets a voice once it has loaded and the user has acted. */
interface Playing {
  readonly name: string;
  readonly kind: SoundEvent['kind'];
  readonly loop: boolean;
  readonly hint: Hint | undefined;
  buffer?: AudioBuffer;
  voice?: Voice;
}

type Hint = Pick<SoundEvent, 'audioPath' | 'volume' | 'balance'>;

/** The built-in player, on Web Audio. It touches nothing on the page until it is used. */
export class Sounds implements SoundAdapter {
  readonly #playing = new Set<Playing>();
  readonly #lastPlayed = new Map<string, number>();
  readonly #onReady = new Set<() => void>();
  readonly #onActivation = new Set<() => void>();
  #settings: SoundSettings;
  #library = new SoundLibrary(() => this.#settings);
  #speaker: Speaker | undefined;
  #ready = false;
  #musicAsked = 0;
  #musicGranted = 0;

  constructor(settings: Partial<SoundSettings> = {}) {
    this.#settings = { ...DEFAULT_SETTINGS, ...settings };
  }

  get settings(): Readonly<SoundSettings> {
    return this.#settings;
  }

  /** Learns a manifest's sounds, beside any it knows already. Nothing loads until it is asked for. */
  init(manifest?: object, settings: Partial<SoundSettings> = {}): void {
    if (manifest) this.#library.add(manifest);
    this.updateSettings(settings);
    this.#listen();
    this.#ready = true;
    callOnce(this.#onReady);
  }

  /** Changes only the settings given. Volumes apply to what is playing too. */
  updateSettings(settings: Partial<SoundSettings>): void {
    this.#settings = { ...this.#settings, ...settings };
    this.#refresh();
  }

  /** Loads every sound of the bundle, but for those whose name contains one of `except`. */
  preload({ except = [] }: { except?: string | readonly string[] } = {}): Promise<void> {
    const skipped = [except].flat();
    return this.load(this.#library.names().filter((name) => !skipped.some((part) => name.includes(part))));
  }

  async load(names: string | readonly string[]): Promise<void> {
    await Promise.all([names].flat().map((name) => this.#library.get(name)));
  }

  /**
   * Plays an FX, or one of several at random. Resolves once it has loaded, or proved unknown.
   * Before the first gesture a loop waits, and a one-shot is dropped.
   */
  async playFX(names: string | readonly string[], loop = false, hint?: Hint): Promise<void> {
    const name = pick([names].flat());
    const { active } = this.#listen();
    if (name === undefined) return;
    if (loop ? this.#fxNamed(name).some((fx) => fx.loop) : !active || this.#repeats(name)) return;
    const fx: Playing = { name, kind: 'fx', loop, hint };
    this.#playing.add(fx);
    fx.buffer = await this.#library.get(name, hint?.audioPath);
    if (fx.buffer) this.#refresh();
    else this.#playing.delete(fx);
  }

  stopFX(name: string): void {
    this.#lastPlayed.delete(name);
    for (const fx of this.#fxNamed(name)) this.#stop(fx);
  }

  setFXVolume(name: string, volume: number): void {
    this.updateSettings({ soundsVolumes: { ...this.#settings.soundsVolumes, [name]: volume } });
  }

  /** Loops a track in place of the present one. An unknown track, or the present one, changes nothing. */
  async playMusic(name: string, hint?: Hint): Promise<void> {
    this.#listen();
    const turn = ++this.#musicAsked;
    const buffer = await this.#library.get(name, hint?.audioPath);
    // A track that was asked for later may have loaded sooner.
    if (!buffer || turn <= this.#musicGranted) return;
    this.#musicGranted = turn;
    const present = this.#music();
    if (present?.name === name) return;
    this.#stop(present);
    this.#playing.add({ name, kind: 'music', loop: true, hint, buffer });
    this.#refresh();
  }

  stopMusic(): void {
    this.#musicGranted = this.#musicAsked;
    this.#stop(this.#music());
  }

  mute(): void {
    this.updateSettings({ muted: true });
  }

  unmute(): void {
    this.updateSettings({ muted: false });
  }

  /** Calls back once `init` has run: at once, if it has. */
  onReady(callback: () => void): void {
    if (this.#ready) callback();
    else this.#onReady.add(callback);
  }

  /** Calls back at the user's first gesture: at once, if there has been one. */
  onActivation(callback: () => void): void {
    if (this.#listen().active) callback();
    else this.#onActivation.add(callback);
  }

  /** Stops everything and lets go of the page. The settings stay, and `init` starts it again. */
  dispose(): void {
    this.stopMusic();
    for (const playing of this.#playing) this.#stop(playing);
    for (const memory of [this.#lastPlayed, this.#onReady, this.#onActivation]) memory.clear();
    this.#library.dispose();
    this.#library = new SoundLibrary(() => this.#settings);
    this.#speaker?.dispose();
    this.#speaker = undefined;
    this.#ready = false;
  }

  #listen(): Speaker {
    return (this.#speaker ??= new Speaker({
      activated: () => {
        this.#refresh();
        callOnce(this.#onActivation);
      },
      visibilityChanged: () => this.#refresh(),
    }));
  }

  #music(): Playing | undefined {
    return [...this.#playing].find(({ kind }) => kind === 'music');
  }

  #fxNamed(name: string): Playing[] {
    return [...this.#playing].filter((playing) => playing.kind === 'fx' && playing.name === name);
  }

  #repeats(name: string): boolean {
    const now = performance.now();
    if (now - (this.#lastPlayed.get(name) ?? -Infinity) < REPEAT_MS) return true;
    this.#lastPlayed.set(name, now);
    return false;
  }

  #stop(playing: Playing | undefined): void {
    if (playing && this.#playing.delete(playing)) playing.voice?.stop();
  }

  /** Starts what can start, and gives everything its present volume. */
  #refresh(): void {
    if (!this.#speaker?.active) return;
    for (const playing of this.#playing) {
      const { buffer, loop, voice, hint } = playing;
      const volume = this.#volumeOf(playing);
      if (voice) voice.setVolume(volume);
      else if (buffer) {
        const onEnd = () => this.#playing.delete(playing);
        playing.voice = this.#speaker.play(buffer, {
          loop,
          volume,
          balance: hint?.balance,
          context: this.#settings.context,
          onEnd,
        });
      }
    }
  }

  #volumeOf({ name, kind, hint }: Playing): number {
    const settings = this.#settings;
    if (document.hidden || settings.muted || settings[`${kind}Muted`]) return 0;
    const own = kind === 'fx' ? entryOf(settings.soundsVolumes, name) : undefined;
    const volume = (own ?? settings[`${kind}Volume`]) * settings[`${kind}Level`] * (hint?.volume ?? 1);
    return Number.isFinite(volume) ? Math.max(volume, 0) : 0;
  }
}

function callOnce(callbacks: Set<() => void>): void {
  for (const callback of callbacks) {
    callbacks.delete(callback);
    callback();
  }
}

/** A player for a game that wants one for the whole page. Pass it as a layout's `sounds`. */
export const sounds = /* @__PURE__ */ new Sounds();
