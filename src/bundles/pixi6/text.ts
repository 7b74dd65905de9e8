import { createLegacyText } from '../../renderers/legacy/text.js';
import { PIXI } from './pixi.js';

export const createText = () => createLegacyText(PIXI, 6);
