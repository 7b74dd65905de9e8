// Fetched with the first layout.
export { FocusableButtons } from './focusable-buttons.js';
export { LayoutPointers } from './pointer-input.js';
