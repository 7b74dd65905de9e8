import type { Orientation } from '../orientation-controller.js';

/** The declared state of one spine. An omitted field keeps the layout's value. */
export interface DeclaredSpine {
  spineId: string;
  /** The skeleton to make it from, for a spine that the project does not have. */
  of?: string;
  /** The slot to hang it on, as `spineId/slot`. */
  attach?: string;
  skin?: string;
  /** A full name or a base name. */
  animation?: string;
  /** Overrides a `_loop` in the animation's name. */
  loop?: boolean;
  speed?: number;
}

/** The declared value of one text. */
export interface DeclaredText {
  key: string;
  value: string;
  /** The duration of a count to a new number. By default the text's entry decides. */
  seconds?: number;
}

/** A layout's attributes and children, independent of source and engine. Later spines and texts win. */
export interface LayoutDeclaration {
  states: readonly string[];
  skin: string;
  orientation: Orientation | 'auto' | 'off';
  pointerStrength: number;
  /** Slots that start with `spine_<pattern>` stay empty. Changing it builds the scene again. */
  skipAttaching: readonly string[];
  disabledButtons: readonly string[];
  /** The id of the spine whose buttons alone take input, or empty. */
  modal: string;
  spines: readonly DeclaredSpine[];
  texts: readonly DeclaredText[];
}

export const EMPTY_DECLARATION: LayoutDeclaration = {
  states: [],
  skin: '',
  orientation: 'auto',
  pointerStrength: 1,
  skipAttaching: [],
  disabledButtons: [],
  modal: '',
  spines: [],
  texts: [],
};
