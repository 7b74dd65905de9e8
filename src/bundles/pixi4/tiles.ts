import { createLegacyTiles } from '../../renderers/legacy/tiles.js';
import { PIXI } from './pixi.js';

export const tiles = createLegacyTiles(PIXI, 4);
