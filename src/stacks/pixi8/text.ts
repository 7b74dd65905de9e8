export { createPixi8Text as createText } from '../../engines/pixi8/text.js';
