import {
  AlphaMask,
  ColorMask,
  extensions,
  FilterPipe,
  FilterSystem,
  GraphicsContextSystem,
  GraphicsPipe,
  StencilMask,
} from 'pixi.js';
import 'pixi.js/unsafe-eval';
import { createPixi8Display } from '../renderers/pixi8/display.js';
import { createPixi8Surface } from '../renderers/pixi8/surface.js';
import { pixi8Painter } from '../renderers/pixi8/painter.js';
import { lazy } from '../shared/lazy.js';
import type { Stack } from './stack.js';

// A page can set a filter or a mask, or add a shape at any moment, and the next frame has to draw it. Their Canvas 2D halves are lazy.
extensions.add(FilterSystem, FilterPipe, GraphicsContextSystem, GraphicsPipe);
extensions.add(AlphaMask, ColorMask, StencilMask);

const canvas = lazy('Canvas 2D on Pixi 8', () => import('./pixi8-canvas.js'));
const namespace = lazy('all of Pixi 8', () => import('./pixi8-namespace.js'));
const text = lazy('text on Pixi 8', () => import('../renderers/pixi8/text.js'));
const particles = lazy('particles on Pixi 8', () => import('../renderers/pixi8/particles.js'));
const filters = lazy('filters on Pixi 8', () => import('../renderers/pixi8/filters.js'));
const tiles = lazy('tiles on Pixi 8', () => import('../renderers/pixi8/tiles.js'));

export const stack: Stack = {
  pixi: 8,
  display: createPixi8Display(),
  surface: createPixi8Surface(async () => (await canvas.load()).CanvasRenderer),
  painter: () => pixi8Painter,
  loadPixi: () => namespace.load(),
  features: {
    text: async () => (await text.load()).createPixi8Text(),
    particles: async () => (await particles.load()).createPixi8Particles(),
    filters: async () => (await filters.load()).filters,
    tiles: async () => (await tiles.load()).tiles,
  },
};
