import * as namespace from 'pixi4';
import type { LegacyPixi } from '../../renderers/legacy/namespace.js';

export const PIXI = namespace as unknown as LegacyPixi;
