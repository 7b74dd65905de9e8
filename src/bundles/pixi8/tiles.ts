export { tiles } from '../../renderers/pixi8/tiles.js';
