import type { Rect, TimelineEvent } from '../ports/index.js';
import type { Problem } from '../shared/errors.js';
import type { SoundEvent } from './sounds/sound-adapter.js';

/** Any event of a layout. A text's has `from` and `to`; one raised from code has its `payload`. */
export interface LayoutEvent extends Partial<Omit<TimelineEvent, 'audioPath'>> {
  name: string;
  source: 'timeline' | 'button' | 'text' | 'code';
  spineId?: string;
  animation?: string;
  from?: string;
  to?: string;
  payload?: object;
}

export interface AnimationRef {
  animation: string;
  track: number;
  spineId: string;
}

/** The owner that drives a layout in place of Pixi's ticker, Pixi's input and the window's size. */
export interface LayoutDelegate {
  /** Something started to move, or the picture changed. */
  wake?(): void;
  /** Whether a box in the layout's own units may be on screen. Spines outside are not posed or drawn. */
  sees?(box: Rect): boolean;
  event?(event: LayoutEvent): void;
  playback?(type: 'start' | 'loop' | 'complete', playback: AnimationRef): void;
  /** Gets each sound request. Returning `false` cancels the sound. */
  sound?(event: SoundEvent): boolean;
}

export type ProblemListener = (problem: Problem, level: 'warning' | 'error') => void;
