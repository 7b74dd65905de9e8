import type { Point, Rect } from '../ports/index.js';
import type { Problem } from '../shared/errors.js';
import type { EventSource } from './context.js';
import type { SoundEvent } from './sounds/sound-adapter.js';

/** Any event of a layout. A text's has `from` and `to`; one raised from code has its `payload`. */
export interface LayoutEvent {
  name: string;
  source: EventSource;
  spineId?: string;
  animation?: string;
  int?: number;
  float?: number;
  string?: string;
  /** For an event that has audio: its volume from 0 to 1, and its balance from -1 (left) to 1 (right). */
  volume?: number;
  balance?: number;
  from?: string;
  to?: string;
  payload?: object;
}

export interface LayoutPlayback {
  animation: string;
  track: number;
  spineId: string;
}

/** Whoever runs a layout in place of Pixi's ticker, Pixi's input and the window's size. */
export interface LayoutHost {
  /** Something started to move, or the picture changed. */
  wake?(): void;
  /** Whether a box in the layout's own units may be in view. A spine that is not is left unposed and undrawn. */
  sees?(box: Rect): boolean;
  event?(event: LayoutEvent): void;
  playback?(type: 'start' | 'loop' | 'complete', playback: LayoutPlayback): void;
  /** Hears each sound request. `false` keeps the player from playing it. */
  sound?(event: SoundEvent): boolean;
}

export type ProblemListener = (problem: Problem, level: 'warning' | 'error') => void;

/** A pointer at a point in the layout's own units. */
export interface LayoutPointer extends Point {
  /** Tells fingers apart. */
  id?: number;
  touch?: boolean;
}

/** All the hit areas with one key on one spine. It stays the same object until the layout is reset. */
export interface LayoutButton {
  readonly key: string;
  readonly spineId: string;
  readonly disabled: boolean;
  readonly isOutsideModal: boolean;
  /** Whether it is neither disabled nor outside the modal spine. */
  readonly takesInput: boolean;
  /** Whether the name is its key, or its `spineId/key`. */
  isNamed(name: string): boolean;
  /** In the layout's own units. `undefined` while the button is hidden or has no shape. */
  bounds(): Rect | undefined;
  /** What the texts inside it say. */
  text(): string;
  /** The keyboard's way in: it counts as one more pointer. */
  hover(over: boolean): void;
  down(): void;
  /** Clicks, unless it is released outside. Does nothing without an earlier `down`. */
  up(inside?: boolean): void;
}
