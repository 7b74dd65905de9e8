import type { Orientation } from '../orientation-controller.js';

/** What is asked of one spine. What is left out is as the layout has it. */
export interface DeclaredSpine {
  spineId: string;
  skin?: string;
  /** A full name or a base name. */
  animation?: string;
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
  spines: readonly DeclaredSpine[];
  texts: readonly DeclaredText[];
}

export const EMPTY_DECLARATION: LayoutDeclaration = {
  states: [],
  skin: '',
  orientation: 'auto',
  pointerStrength: 1,
  skipAttaching: [],
  spines: [],
  texts: [],
};
