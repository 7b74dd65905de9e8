import * as namespace from 'pixi5';
import { install } from 'unsafe-eval-p5';
import type { LegacyPixi } from '../../renderers/legacy/namespace.js';

export const PIXI = namespace as unknown as LegacyPixi;

// Lets it draw under a Content Security Policy that forbids `eval`.
install(PIXI);
