export { filters } from '../../renderers/pixi8/filters.js';
