// Fetched with the first layout.
export { FocusableButtons } from './focusable-buttons.js';
export { PointerInput } from './pointer-input.js';
