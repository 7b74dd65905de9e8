import { pixelsOf } from '../support/pixels.js';

/** A canvas painted with `[colour, x, y, width, height]` rectangles. */
export function paint(width, height, rectangles) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d');
  for (const [color, ...area] of rectangles) {
    pen.fillStyle = color;
    pen.fillRect(...area);
  }
  return canvas;
}

export function sceneOf({ display }, ...nodes) {
  const root = new display.Container();
  for (const node of nodes) root.addChild(node);
  return root;
}

export function square({ display }, color, size = 16) {
  return display.createSprite(display.createTexture(paint(size, size, [[color, 0, 0, size, size]])));
}

/** Draws a scene over the whole canvas and returns the pixels. */
export function draw(renderer, root, width = 32, height = width) {
  renderer.resize(width, height);
  renderer.render([{ root, x: 0, y: 0, width, height }]);
  return pixelsOf(renderer.canvas);
}
