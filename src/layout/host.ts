import type { Point, Rect, Rig } from '../ports/index.js';
import type { Problem } from '../shared/errors.js';
import type { SavedSpine } from './animations/saved-spines.js';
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

/** What a host drives a layout with, beside `advance`. Points and boxes are in the layout's own units. */
export interface LayoutDriver {
  /** Whether another step would change anything. */
  readonly moving: boolean;
  /** Holds loops still and takes one-shots straight to their end. */
  reducedMotion: boolean;
  /** `advance` for a layout that nobody sees: the same events, with less posing. */
  skip(seconds: number): void;

  /** Every spine's rig, by id. */
  rigs(): Map<string, Rig>;
  /** Has the next step pose every spine, even those at rest: call it after driving a bone. */
  repose(): void;
  /** Where every spine is in its animations, for another build of the same files to go on from. */
  saveSpines(): Map<string, SavedSpine>;
  restoreSpines(saved: ReadonlyMap<string, SavedSpine>): void;

  /** The box around the art that the spines draw now. */
  bounds(): Rect | undefined;
  /** The size that the editor wrote in the root's export. */
  declaredBounds(): Rect | undefined;
  /** The topmost slot with a visible triangle at the point. */
  slotAt(point: Point): { spineId: string; slot: string } | undefined;
  buttonAt(point: Point): LayoutButton | undefined;
  buttons(): readonly LayoutButton[];

  /** These four work the buttons. Pointer bones follow `pointAt`. */
  pointerMove(pointer: LayoutPointer): void;
  pointerDown(pointer: LayoutPointer): void;
  pointerUp(pointer: LayoutPointer): void;
  /** The pointer is off the layout, or covered. With `cancel` its press ends too, as a release outside. */
  pointerLeave(id?: number, cancel?: boolean): void;
  pointAt(point: Point): void;
}
