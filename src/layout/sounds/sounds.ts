import type { SoundAdapter, SoundEvent } from './sound-adapter.js';
import { pick, SoundLoader } from './sound-loader.js';
import { DEFAULT_SETTINGS, entryOf, type SoundSettings } from './sound-settings.js';
import { AudioOutput, type Voice } from './audio-output.js';

const LOOP_SUFFIX = /_loop$/;
const REPEAT_MS = 50;
/** A one-shot that cannot start within this time no longer belongs to what is on the screen. */
const LATEST_START_MS = 1000;

/** A sound that should be playing. It gets a voice once it has loaded and the user has acted. */
interface ActiveSound {
  readonly name: string;
  readonly kind: SoundEvent['kind'];
  readonly loop: boolean;
  readonly audio: EventAudio | undefined;
  /** The layouts that asked for the sound. The `Sounds` object itself stands for the game. */
  readonly owners: Set<object>;
  readonly askedMs?: number;
  buffer?: AudioBuffer;
  voice?: Voice;
}

/** The audio settings that an event has in the Spine editor. */
type EventAudio = Pick<SoundEvent, 'audioPath' | 'volume' | 'balance'>;

/** The layout that each request came from. A request that is not here is the game's own. */
export const requesters = /* @__PURE__ */ new WeakMap<EventAudio, object>();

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
  #isMuted = false;
  #isUsedByGame = false;
  readonly #released = new WeakSet<object>();
  #lastMusicRequest = 0;
  #lastMusicStarted = 0;

  constructor(settings: Partial<SoundSettings> = {}) {
    this.#settings = { ...DEFAULT_SETTINGS, ...settings };
  }

  get settings(): Readonly<SoundSettings> {
    return this.#settings;
  }

  /** Whether sound may start: the user has made a gesture, or the game has called `onUserInteraction`. */
  get activated(): boolean {
    return this.#openOutput().active;
  }

  /** Learns a manifest's sounds, beside any it knows already. Nothing loads until it is asked for. */
  init(manifest?: object, settings: Partial<SoundSettings> = {}): void {
    this.#isUsedByGame = true;
    this.updateSettings(settings);
    this.addManifest(manifest);
  }

  /** @internal `init` for a layout. */
  addManifest(manifest: object | undefined): void {
    if (manifest) this.#loader.add(manifest);
    this.#openOutput();
    this.#ready = true;
    callOnce(this.#onReady);
  }

  /** Changes only the settings given. Volumes apply to what is playing too. */
  updateSettings(settings: Partial<SoundSettings>): void {
    this.#settings = { ...this.#settings, ...settings };
    if (settings.muted === false) this.#isMuted = false;
    this.#refresh();
  }

  /** Loads every sound of the bundle, but for those whose name contains one of `except`. */
  preload({ except = [] }: { except?: string | readonly string[] } = {}): Promise<void> {
    const skipped = [except].flat();
    return this.load(this.#loader.names().filter((name) => !skipped.some((part) => name.includes(part))));
  }

  async load(names: string | readonly string[]): Promise<void> {
    this.#isUsedByGame = true;
    await Promise.all([names].flat().map((name) => this.#loader.get(name)));
  }

  /** Gives a name to a file that is in memory, such as one that the user picked. */
  async loadSoundFile(name: string, file: Blob): Promise<void> {
    this.#isUsedByGame = true;
    await this.#loader.addFile(name, file);
  }

  /**
   * Plays an FX, or one of several at random. `hum_loop` loops `hum`. Resolves once it has loaded, or proved unknown.
   * Before the first gesture a loop waits. A one-shot is dropped then, and whenever it would be late.
   */
  async playFX(names: string | readonly string[] = [], loops = false, audio?: EventAudio): Promise<void> {
    const picked = pick([names].flat());
    const owner = this.#ownerOf(audio);
    const { active } = this.#openOutput();
    if (picked === undefined) return;
    const name = loops ? picked : picked.replace(LOOP_SUFFIX, '');
    const loop = loops || name !== picked;
    const running = loop && this.#fxNamed(name).find((fx) => fx.loop);
    if (running) running.owners.add(owner);
    if (loop ? running : !active || this.#repeats(name)) return;
    const owners = new Set([owner]);
    const fx: ActiveSound = { name, kind: 'fx', loop, audio, owners, askedMs: performance.now() };
    this.#playing.add(fx);
    fx.buffer = await this.#loader.get(name, audio?.audioPath);
    if (fx.buffer) this.#refresh();
    else this.#playing.delete(fx);
  }

  /** A layout's request stops only what that layout alone asked for. */
  stopFX(name: string, audio?: EventAudio): void {
    const layout = audio && requesters.get(audio);
    this.#lastPlayed.delete(name);
    for (const fx of [name, name.replace(LOOP_SUFFIX, '')].flatMap((each) => this.#fxNamed(each))) {
      if (layout) this.#disown(fx, layout);
      else this.#stop(fx);
    }
  }

  /** An FX's volume before `fxLevel`. */
  authoredFXVolume(name: string): number {
    return entryOf(this.#settings.soundsVolumes, name) ?? this.#settings.fxVolume;
  }

  setFXVolume(name: string, volume: number): void {
    this.updateSettings({ soundsVolumes: { ...this.#settings.soundsVolumes, [name]: volume } });
  }

  /** Loops a track in place of the present one. An unknown track, or the present one, changes nothing. */
  async playMusic(name: string, audio?: EventAudio): Promise<void> {
    this.#openOutput();
    const owner = this.#ownerOf(audio);
    const request = ++this.#lastMusicRequest;
    const buffer = await this.#loader.get(name, audio?.audioPath);
    // A track that was asked for later may have loaded sooner.
    if (!buffer || request <= this.#lastMusicStarted || this.#released.has(owner)) return;
    this.#lastMusicStarted = request;
    const present = this.#music();
    if (present?.name === name) return void present.owners.add(owner);
    this.#stop(present);
    this.#playing.add({ name, kind: 'music', loop: true, audio, buffer, owners: new Set([owner]) });
    this.#refresh();
  }

  stopMusic(): void {
    this.#lastMusicStarted = this.#lastMusicRequest;
    this.#stop(this.#music());
  }

  mute(): void {
    this.#isMuted = true;
    this.#refresh();
  }

  /** Undoes `mute`. The `muted` setting is the user's own choice, and stays in force. */
  unmute(): void {
    this.#isMuted = false;
    this.#refresh();
  }

  /** Lets sound start, for a game that detects gestures itself. Call it inside the gesture's handler. */
  onUserInteraction(): void {
    this.#openOutput().activate();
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
    this.#ready = this.#isUsedByGame = false;
  }

  /** @internal Stops what a destroyed layout began. With `mayDispose`, also disposes, unless the game uses it. */
  release(layout: object, mayDispose: boolean): void {
    this.#released.add(layout);
    for (const playing of this.#playing) this.#disown(playing, layout);
    if (mayDispose && !this.#isUsedByGame) this.dispose();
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

  #ownerOf(audio: EventAudio | undefined): object {
    const layout = audio && requesters.get(audio);
    this.#isUsedByGame ||= !layout;
    return layout ?? this;
  }

  #disown(playing: ActiveSound, layout: object): void {
    if (playing.owners.delete(layout) && !playing.owners.size) this.#stop(playing);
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
    if (document.hidden || this.#isMuted || settings.muted || settings[`${kind}Muted`]) return 0;
    const authored = kind === 'fx' ? this.authoredFXVolume(name) : settings.musicVolume;
    const volume = authored * settings[`${kind}Level`] * (audio?.volume ?? 1);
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
