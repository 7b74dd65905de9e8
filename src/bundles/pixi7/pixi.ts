import '@pixi/unsafe-eval';
import * as namespace from 'pixi7';
import type { LegacyPixi } from '../../renderers/legacy/namespace.js';

export const PIXI = namespace as unknown as LegacyPixi;
