import type { Problem } from '../../shared/errors.js';
import type { LoadOptions } from '../../loading/options.js';

export interface SoundSettings extends Pick<LoadOptions, 'crossOrigin' | 'resolveUrl'> {
  /** The manifest bundle that holds the sounds. */
  prefix: string;
  /** The folder that the manifest's paths start from. */
  assetBase: string;
  /** A folder of files named after their sounds, for those that no manifest lists. */
  folder?: string;
  /** Where an event's audio path starts from when there is no `folder`. `assetBase` by default. */
  audioBase?: string;
  /** Without a `folder`: paths from `audioBase` to try in its place, each ending in a slash. */
  likelyFolders?: readonly string[];

  muted: boolean;
  musicMuted: boolean;
  fxMuted: boolean;
  musicVolume: number;
  fxVolume: number;
  /** Volumes of single FX, in place of `fxVolume`. */
  soundsVolumes: Readonly<Record<string, number>>;
  /** Multiplies `musicVolume`, for a volume slider. */
  musicLevel: number;
  /** Multiplies the volume of every FX. */
  fxLevel: number;
  /** The files that a name stands for. One is picked at random each time. */
  soundVariants: Readonly<Record<string, readonly string[]>>;

  /** A game's own audio context, to play through instead of a new one. It stays the game's to close. */
  context?: BaseAudioContext;
  /** Reports a listed file that cannot be played. `console.warn` by default. */
  onProblem?: (problem: Problem) => void;
}

export const DEFAULT_SETTINGS: Readonly<SoundSettings> = {
  prefix: 'sounds',
  assetBase: 'assets',
  muted: false,
  musicMuted: false,
  fxMuted: false,
  musicVolume: 0.8,
  fxVolume: 0.8,
  soundsVolumes: {},
  musicLevel: 1,
  fxLevel: 1,
  soundVariants: {},
};

/** A sound may be named `constructor`, so a table is read by its own keys only. */
export function entryOf<T>(table: Readonly<Record<string, T>>, name: string): T | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}
