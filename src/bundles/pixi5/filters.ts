import { createLegacyFilters } from '../../renderers/legacy/filters.js';
import { PIXI } from './pixi.js';

export const filters = createLegacyFilters(PIXI, 5);
