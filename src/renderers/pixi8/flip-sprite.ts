import { Sprite, type BatchableSprite, type Texture } from 'pixi.js';

const SHOWN = 0b111;
/** A vertex of Pixi's default batch is x, y, u, v, colour and texture. */
const VERTEX_SIZE = 6;
const U = 2;
const V = 3;

/**
 * A sprite that changes frame by writing four texture coordinates into Pixi's batch. Setting `texture`
 * gives the same bytes there, but validates the sprite, measures it and packs all of it again.
 */
export class FlipSprite extends Sprite {
  /** The sprite's quad in the batch. If a Pixi version keeps it elsewhere, this stays unset and `flip` sets `texture`. */
  #quad: BatchableSprite | undefined;

  override collectRenderablesSimple(...parameters: Parameters<Sprite['collectRenderablesSimple']>): void {
    super.collectRenderablesSimple(...parameters);
    this.#quad = (this._gpuData as Sprite['_gpuData'] | undefined)?.[parameters[1].uid];
  }

  flip(texture: Texture): void {
    const quad = this.#quad;
    const batcher = quad?._batcher;
    const vertices = batcher?.attributeBuffer?.float32View;
    // A sprite that was left out of the batch has lost its place there to another.
    const isBatched = vertices && this.globalDisplayStatus === SHOWN && this.parentRenderGroup;
    if (!quad || !batcher || !isBatched || texture.source !== this._texture.source) {
      this.texture = texture;
      return;
    }
    this._texture = quad.texture = texture;
    const { uvs } = texture;
    let at = quad._attributeStart;
    vertices[at + U] = uvs.x0;
    vertices[at + V] = uvs.y0;
    at += VERTEX_SIZE;
    vertices[at + U] = uvs.x1;
    vertices[at + V] = uvs.y1;
    at += VERTEX_SIZE;
    vertices[at + U] = uvs.x2;
    vertices[at + V] = uvs.y2;
    at += VERTEX_SIZE;
    vertices[at + U] = uvs.x3;
    vertices[at + V] = uvs.y3;
    batcher.dirty = true;
  }
}
