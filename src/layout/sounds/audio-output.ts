// A browser counts a mouse's press as a gesture, but only a finger's release.
const GESTURES = ['pointerdown', 'pointerup', 'keydown'];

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
  visibilityChanged(): void;
}

/** Plays buffers through Web Audio. It opens a context only once the user has acted and something is to play. */
export class AudioOutput {
  /** A gesture made before anything listened counts too. */
  active = navigator.userActivation?.hasBeenActive ?? false;

  readonly #listening = new AbortController();
  #own: AudioContext | undefined;
  #context: BaseAudioContext | undefined;

  constructor(listener: AudioOutputListener) {
    const options = { capture: true, passive: true, signal: this.#listening.signal };
    const onGesture = ({ isTrusted }: Event) => {
      if (!isTrusted) return;
      this.#resume();
      if (this.active) return;
      this.active = true;
      listener.activated();
    };
    for (const type of GESTURES) window.addEventListener(type, onGesture, options);
    document.addEventListener('visibilitychange', () => listener.visibilityChanged(), options);
  }

  play(buffer: AudioBuffer, options: VoiceOptions): Voice {
    const context = (this.#context = options.context ?? (this.#own ??= new AudioContext()));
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
    this.#resume();
    return {
      stop: () => source.stop(),
      setVolume: (volume) => (gain.gain.value = volume),
    };
  }

  dispose(): void {
    this.#listening.abort();
    void this.#own?.close();
  }

  /** Safari suspends a context made outside a gesture, and again after every interruption. */
  #resume(): void {
    const context = this.#context;
    if (context instanceof AudioContext && context.state !== 'running')
      context.resume().catch(() => undefined);
  }
}
