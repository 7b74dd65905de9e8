import type { Orientation } from '../orientation-controller.js';

/** What is asked of one spine. What is left out is as the layout has it. */
export interface DeclaredSpine {
  spineId: string;
  /** The skeleton to make it from, for a spine that the project does not have. */
  of?: string;
  /** The slot to hang it on, as `spineId/slot`. */
  attach?: string;
  skin?: string;
  /** A full name or a base name. */
  animation?: string;
  /** Whether that loops, whatever its name says. */
  loop?: boolean;
  speed?: number;
}

/** What one text is to say. */
export interface DeclaredText {
  key: string;
  value: string;
  /** Seconds in which it counts to a new number. Without them, as its entry says. */
  seconds?: number;
}

/** All that is declared of a layout. It belongs to no source and no engine. Among parts, later ones win. */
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
