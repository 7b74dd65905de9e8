import { TilingSprite, type CanvasRenderer, type Renderer, type Texture } from 'pixi.js';
import { createTilesPort } from '../effects/tiles.js';
import { createPixi8Display } from './display.js';
import { sourceOf } from './texture-source.js';

/** On Canvas 2D, Pixi fills the pattern with whatever smoothing the last sprite had. */
function smoothByTexture(renderer: Renderer): void {
  const pipe = renderer.renderPipes.tilingSprite;
  if (renderer.name !== 'canvas' || Object.hasOwn(pipe, 'execute')) return;
  const execute = pipe.execute.bind(pipe);
  pipe.execute = (sprite) => {
    const pen = (renderer as CanvasRenderer).canvasContext.activeContext;
    pen.imageSmoothingEnabled = sprite.texture.source.scaleMode !== 'nearest';
    execute(sprite);
  };
}

export const tiles = createTilesPort(createPixi8Display(), {
  createSprite: (texture) => new TilingSprite({ texture: texture as Texture, onRender: smoothByTexture }),
  sourceOf,
});
