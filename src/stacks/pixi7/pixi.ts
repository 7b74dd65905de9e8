import '@pixi/unsafe-eval';
import * as namespace from 'pixi7';
import type { LegacyPixi } from '../../engines/legacy/namespace.js';

export const PIXI = namespace as unknown as LegacyPixi;
