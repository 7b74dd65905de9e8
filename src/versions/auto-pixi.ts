import type { PixiMajor } from '../ports/engine.js';
import type { ExportVersion } from './skeleton-version.js';

/** The choice of `pixi="auto"`. The built-in runtimes draw on every Pixi, so it is the newest, whatever the exports. */
export const autoPixi: (exports?: Iterable<ExportVersion>) => PixiMajor = () => 8;
