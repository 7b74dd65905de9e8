import { createLegacyDisplay } from '../renderers/legacy/display.js';
import type { LegacyMajor, LegacyPixi } from '../renderers/legacy/namespace.js';
import { createLegacyPainter } from '../renderers/legacy/painter.js';
import { createLegacySurface } from '../renderers/legacy/surface.js';
import { lazy } from '../shared/lazy.js';
import type { Stack } from './stack.js';

const text = lazy('text on Pixi', () => import('../renderers/legacy/text.js'));
const particles = lazy('particles on Pixi', () => import('./legacy-particles.js'));
const filters = lazy('filters on Pixi', () => import('../renderers/legacy/filters.js'));
const tiles = lazy('tiles on Pixi', () => import('../renderers/legacy/tiles.js'));

/** The stack for one of Pixi 4 to 7, from all that its package exports. */
export function legacyStack(namespace: object, major: LegacyMajor): Stack {
  const PIXI = namespace as LegacyPixi;
  const painter = createLegacyPainter(PIXI, major);
  return {
    pixi: major,
    display: createLegacyDisplay(PIXI, major),
    surface: createLegacySurface(PIXI, major),
    painter: () => painter,
    loadPixi: () => Promise.resolve(PIXI),
    features: {
      text: async () => (await text.load()).createLegacyText(PIXI, major),
      particles: async () => (await particles.load()).particles,
      filters: async () => (await filters.load()).createLegacyFilters(PIXI, major),
      tiles: async () => (await tiles.load()).createLegacyTiles(PIXI, major),
    },
  };
}
