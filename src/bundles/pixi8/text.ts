export { createPixi8Text as createText } from '../../renderers/pixi8/text.js';
