import type { SoundAdapter, SoundEvent } from './sound-adapter.js';
import { pick, SoundLoader } from './sound-loader.js';
import { DEFAULT_SETTINGS, entryOf, type SoundSettings } from './sound-settings.js';
import { AudioOutput, type Voice } from './audio-output.js';

const REPEAT_MS = 50;
/** A one-shot that cannot start within this time no longer belongs to what is on the screen. */
const LATEST_START_MS = 1000;

/** A sound that should be playing. It gets a voice once it has loaded and the user has acted. */
interface ActiveSound {
  readonly name: string;
  readonly kind: SoundEvent['kind'];
  readonly loop: boolean;
  readonly audio: EventAudio | undefined;
  readonly askedMs?: number;
  buffer?: AudioBuffer;
  voice?: Voice;
}

/** The audio settings that an event has in the Spine editor. */
type EventAudio = Pick<SoundEvent, 'audioPath' | 'volume' | 'balance'>;

/** The built-in sound adapter, on Web Audio. It adds nothing to the page until it is used. */
export class Sounds implements SoundAdapter {
  readonly #playing = new Set<ActiveSound>();
  readonly #lastPlayed = new Map<string, number>();
  readonly #onReady = new Set<() => void>();
  readonly #onActivation = new Set<() => void>();
  #settings: SoundSettings;
  #loader = new SoundLoader(() => this.#settings);
  #output: AudioOutput | undefined;
  #ready = false;
  #lastMusicRequest = 0;
  #lastMusicStarted = 0;

  constructor(settings: Partial<SoundSettings> = {}) {
    this.#settings = { ...DEFAULT_SETTINGS, ...settings };
  }

  get settings(): Readonly<SoundSettings> {
    return this.#settings;
  }

  /** Learns a manifest's sounds, beside any it knows already. Nothing loads until it is asked for. */
  init(manifest?: object, settings: Partial<SoundSettings> = {}): void {
    if (manifest) this.#loader.add(manifest);
    this.updateSettings(settings);
    this.#openOutput();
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
    return this.load(this.#loader.names().filter((name) => !skipped.some((part) => name.includes(part))));
  }

  async load(names: string | readonly string[]): Promise<void> {
    await Promise.all([names].flat().map((name) => this.#loader.get(name)));
  }

  /**
   * Plays an FX, or one of several at random. Resolves once it has loaded, or proved unknown.
   * Before the first gesture a loop waits. A one-shot is dropped then, and whenever it would be late.
   */
  async playFX(names: string | readonly string[], loop = false, audio?: EventAudio): Promise<void> {
    const name = pick([names].flat());
    const { active } = this.#openOutput();
    if (name === undefined) return;
    if (loop ? this.#fxNamed(name).some((fx) => fx.loop) : !active || this.#repeats(name)) return;
    const fx: ActiveSound = { name, kind: 'fx', loop, audio, askedMs: performance.now() };
    this.#playing.add(fx);
    fx.buffer = await this.#loader.get(name, audio?.audioPath);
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
  async playMusic(name: string, audio?: EventAudio): Promise<void> {
    this.#openOutput();
    const request = ++this.#lastMusicRequest;
    const buffer = await this.#loader.get(name, audio?.audioPath);
    // A track that was asked for later may have loaded sooner.
    if (!buffer || request <= this.#lastMusicStarted) return;
    this.#lastMusicStarted = request;
    const present = this.#music();
    if (present?.name === name) return;
    this.#stop(present);
    this.#playing.add({ name, kind: 'music', loop: true, audio, buffer });
    this.#refresh();
  }

  stopMusic(): void {
    this.#lastMusicStarted = this.#lastMusicRequest;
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
    if (this.#openOutput().active) callback();
    else this.#onActivation.add(callback);
  }

  /** @internal Forgets its manifests and what it has loaded. What is playing goes on. `fresh` is for a reload. */
  forgetFiles(fresh = false): void {
    this.#loader.dispose();
    this.#loader = new SoundLoader(() => this.#settings, { fresh });
  }

  /** @internal Starts listening for a gesture. One that has only just been made still opens the audio context. */
  listen(): void {
    const output = this.#openOutput();
    if (navigator.userActivation?.isActive) output.activate();
  }

  /** @internal `dispose`, except that the audio context stays open, and so needs no new gesture. */
  reset(): void {
    this.stopMusic();
    for (const playing of this.#playing) this.#stop(playing);
    for (const memory of [this.#lastPlayed, this.#onReady, this.#onActivation]) memory.clear();
    this.forgetFiles();
    this.#ready = false;
  }

  /** Stops everything and lets go of the page. The settings stay, and `init` starts it again. */
  dispose(): void {
    this.reset();
    this.#output?.dispose();
    this.#output = undefined;
  }

  #openOutput(): AudioOutput {
    return (this.#output ??= new AudioOutput({
      context: () => this.#settings.context,
      activated: () => {
        this.#refresh();
        callOnce(this.#onActivation);
      },
      changed: () => this.#refresh(),
    }));
  }

  #music(): ActiveSound | undefined {
    return [...this.#playing].find(({ kind }) => kind === 'music');
  }

  #fxNamed(name: string): ActiveSound[] {
    return [...this.#playing].filter((playing) => playing.kind === 'fx' && playing.name === name);
  }

  #repeats(name: string): boolean {
    const now = performance.now();
    if (now - (this.#lastPlayed.get(name) ?? -Infinity) < REPEAT_MS) return true;
    this.#lastPlayed.set(name, now);
    return false;
  }

  #stop(playing: ActiveSound | undefined): void {
    if (playing && this.#playing.delete(playing)) playing.voice?.stop();
  }

  /** Starts the sounds that are ready, and updates every volume. */
  #refresh(): void {
    if (!this.#output?.active) return;
    for (const playing of this.#playing) {
      const { buffer, loop, voice, audio, askedMs = 0 } = playing;
      const volume = this.#volumeOf(playing);
      if (voice) voice.setVolume(volume);
      else if (!loop && performance.now() - askedMs > LATEST_START_MS) this.#stop(playing);
      else if (buffer && (loop || this.#output.open())) {
        const onEnd = () => this.#playing.delete(playing);
        playing.voice = this.#output.play(buffer, { loop, volume, balance: audio?.balance, onEnd });
      }
    }
  }

  #volumeOf({ name, kind, audio }: ActiveSound): number {
    const settings = this.#settings;
    if (document.hidden || settings.muted || settings[`${kind}Muted`]) return 0;
    const own = kind === 'fx' ? entryOf(settings.soundsVolumes, name) : undefined;
    const volume = (own ?? settings[`${kind}Volume`]) * settings[`${kind}Level`] * (audio?.volume ?? 1);
    return Number.isFinite(volume) ? Math.max(volume, 0) : 0;
  }
}

function callOnce(callbacks: Set<() => void>): void {
  for (const callback of callbacks) {
    callbacks.delete(callback);
    callback();
  }
}

/** The default for a layout's `sounds` option. Each `<spine-layout>` has an instance of its own. */
export const sounds = /* @__PURE__ */ new Sounds();
