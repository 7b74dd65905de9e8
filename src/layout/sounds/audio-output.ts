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
  context?: BaseAudioContext;
  onEnd: () => void;
}

export interface AudioOutputListener {
  /** The first gesture. */
  activated(): void;
  /** The page was hidden or shown, or the context stopped or started. */
  changed(): void;
}

/** Plays buffers through Web Audio. It opens a context only once the user has acted and something is to play. */
export class AudioOutput {
  readonly #listening = new AbortController();
  readonly #changed: () => void;
  #wasActivated = false;
  #own: AudioContext | undefined;
  #context: BaseAudioContext | undefined;

  constructor(listener: AudioOutputListener) {
    const options = { capture: true, passive: true, signal: this.#listening.signal };
    // A stage swaps the events over it for copies, so any event is only a cue to ask the browser, where it tells.
    const onInput = ({ type }: Event) => {
      if (!(navigator.userActivation?.hasBeenActive ?? (type === 'click' || type === 'keydown'))) return;
      this.#resume();
      if (this.#wasActivated) return;
      this.#wasActivated = true;
      listener.activated();
    };
    this.#changed = () => listener.changed();
    for (const type of INPUTS) window.addEventListener(type, onInput, options);
    document.addEventListener('visibilitychange', this.#changed, options);
  }

  /** Whether the browser allows sound. A gesture made before anything listened counts too, and a scroll is none. */
  get active(): boolean {
    return this.#wasActivated || (navigator.userActivation?.hasBeenActive ?? false);
  }

  /** Readies a context, or its own, and says whether a sound would be heard now. A suspended one saves them up. */
  open(given: BaseAudioContext | undefined): boolean {
    const context = this.#use(given);
    return !(context instanceof AudioContext) || context.state === 'running';
  }

  play(buffer: AudioBuffer, options: VoiceOptions): Voice {
    const context = this.#use(options.context);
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
    void this.#own?.close();
  }

  #use(given: BaseAudioContext | undefined): BaseAudioContext {
    const context = (this.#context = given ?? (this.#own ??= new AudioContext()));
    if (context instanceof AudioContext)
      context.addEventListener('statechange', this.#changed, { signal: this.#listening.signal });
    this.#resume();
    return context;
  }

  /** Safari suspends a context made outside a gesture, and again after every interruption. */
  #resume(): void {
    const context = this.#context;
    if (context instanceof AudioContext && context.state !== 'running')
      context.resume().catch(() => undefined);
  }
}
