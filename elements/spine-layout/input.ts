// Fetched with the first layout.
export { buttonStyles } from './button-styles.js';
export { FocusableButtons } from './focusable-buttons.js';
export { routePointers } from './pointer-input.js';
