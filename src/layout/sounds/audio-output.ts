// A browser counts a mouse's press as a gesture, but only a finger's release.
const INPUTS = ['pointerdown', 'pointerup', 'touchend', 'click', 'keydown'];

/** One sound while it plays. */
export interface Voice {
  /** Silences it and frees it. */
  stop(): void;
  setVolume(volume: number): void;
}

interface VoiceOptions {
  loop: boolean;
  volume: number;
  balance?: number;
  onEnd: () => void;
}

/** The callbacks from an output to its `Sounds`. */
export interface AudioOwner {
  /** A game's own context, if it gave one. */
  context(): BaseAudioContext | undefined;
  /** Called for the first gesture. */
  activated(): void;
  /** The page was hidden or shown, or the context stopped or started. */
  changed(): void;
}

/** All outputs share one context: browsers allow only a few, and one gesture then unlocks every layout. */
let shared: { context: AudioContext; users: Set<AudioOutput> } | undefined;

/** Plays buffers through Web Audio. It opens its context in a gesture, since WebKit starts audio only then. */
export class AudioOutput {
  readonly #listening = new AbortController();
  readonly #owner: AudioOwner;
  readonly #changed = () => this.#owner.changed();
  #wasActivated = false;

  constructor(owner: AudioOwner) {
    this.#owner = owner;
    const options = { capture: true, passive: true, signal: this.#listening.signal };
    // A stage replaces the events over it with copies, so only the browser can say whether one was a gesture.
    const onInput = ({ type }: Event) => {
      if (navigator.userActivation?.hasBeenActive ?? (type === 'click' || type === 'keydown'))
        this.activate();
    };
    for (const type of INPUTS) window.addEventListener(type, onInput, options);
    document.addEventListener('visibilitychange', this.#changed, options);
    if (shared) this.#join();
  }

  /** Whether the browser allows sound. A gesture made before anything listened counts too, and a scroll is none. */
  get active(): boolean {
    return this.#wasActivated || (navigator.userActivation?.hasBeenActive ?? false);
  }

  /** Opens or resumes the context, as a gesture allows. */
  activate(): void {
    this.#context();
    if (this.#wasActivated) return;
    this.#wasActivated = true;
    this.#owner.activated();
  }

  /** Readies the context, and says whether a sound would be heard now. A suspended context would play it late. */
  open(): boolean {
    const context = this.#context();
    return !(context instanceof AudioContext) || context.state === 'running';
  }

  play(buffer: AudioBuffer, options: VoiceOptions): Voice {
    const context = this.#context();
    const source = new AudioBufferSourceNode(context, { buffer, loop: options.loop });
    const gain = new GainNode(context, { gain: options.volume });
    // A panner would make even a centred sound quieter.
    const pan = options.balance;
    const placed = pan ? source.connect(new StereoPannerNode(context, { pan })) : source;
    placed.connect(gain).connect(context.destination);
    source.onended = () => {
      gain.disconnect();
      options.onEnd();
    };
    source.start();
    return {
      stop: () => source.stop(),
      setVolume: (volume) => (gain.gain.value = volume),
    };
  }

  dispose(): void {
    this.#listening.abort();
    if (!shared?.users.delete(this) || shared.users.size) return;
    void shared.context.close();
    shared = undefined;
  }

  #join(): AudioContext {
    shared ??= { context: new AudioContext(), users: new Set() };
    shared.users.add(this);
    return shared.context;
  }

  #context(): BaseAudioContext {
    const context = this.#owner.context() ?? this.#join();
    if (!(context instanceof AudioContext)) return context;
    context.addEventListener('statechange', this.#changed, { signal: this.#listening.signal });
    // Safari suspends a context made outside a gesture, and again after every interruption.
    if (context.state !== 'running') context.resume().catch(() => undefined);
    return context;
  }
}
