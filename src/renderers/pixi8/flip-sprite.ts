import {
  Sprite,
  type BatchableSprite,
  type InstructionSet,
  type Renderer,
  type RenderLayer,
  type Texture,
} from 'pixi.js';
import { addNode, openInstructionOf, PIPE } from './paint-instruction.js';
import { SpriteDrawing } from './sprite-drawing.js';

/** A longer row of sprites is cheaper in Pixi's batch, which keeps their vertices from frame to frame. */
const LONGEST_PAINTED_ROW = 16;
const SHOWN = 0b111;
/** A vertex of Pixi's default batch is x, y, u, v, colour and texture. */
const VERTEX_SIZE = 6;
const U = 2;
const V = 3;
/** Pixi 8.6 never calls that method, so there a sprite cannot leave Pixi's batch. */
const CAN_JOIN = Reflect.has(Sprite.prototype, 'collectRenderablesSimple');

/**
 * A sprite that joins the batch of a skeleton that it follows in the draw order, which saves two draw calls.
 * In Pixi's own batch, `flip` changes its frame by writing four texture coordinates. Setting `texture` gives the
 * same bytes there, but validates the sprite, measures it and packs all of it again.
 */
export class FlipSprite extends Sprite {
  declare renderPipeId: string;
  /** The sprite's quad in Pixi's batch. If a Pixi version keeps it elsewhere, this stays unset and `flip` sets `texture`. */
  #quad: BatchableSprite | undefined;
  #drawing: SpriteDrawing | undefined;

  get drawing(): SpriteDrawing {
    return (this.#drawing ??= new SpriteDrawing(this));
  }

  override collectRenderablesSimple(
    instructions: InstructionSet,
    renderer: Renderer,
    layer: RenderLayer,
  ): void {
    if (this.#joinsSkeletons(instructions, renderer)) {
      this.renderPipeId = PIPE;
      this.#quad = undefined;
      return;
    }
    if (this.renderPipeId === PIPE) Object.assign(this, { renderPipeId: 'sprite', didViewUpdate: true });
    super.collectRenderablesSimple(instructions, renderer, layer);
    this.#quad = (this._gpuData as Sprite['_gpuData'] | undefined)?.[renderer.uid];
  }

  /** Whether our painter draws the sprite just as Pixi would. */
  isPaintable(renderer: Renderer): boolean {
    const isPlain = this.groupBlendMode === 'normal' && !this.children.length;
    return CAN_JOIN && isPlain && renderer.name === 'webgl' && !(this._roundPixels | renderer._roundPixels);
  }

  #joinsSkeletons(instructions: InstructionSet, renderer: Renderer): boolean {
    const open = openInstructionOf(instructions);
    if (!open || !this.isPaintable(renderer)) return false;
    const isLongRow =
      open.nodes.length > LONGEST_PAINTED_ROW &&
      open.nodes.slice(-LONGEST_PAINTED_ROW).every((node) => node instanceof Sprite);
    if (isLongRow && !open.openMask) return false;
    // Something else may be waiting in Pixi's batch, and then comes between.
    renderer.renderPipes.batch.break(instructions);
    if (openInstructionOf(instructions) !== open) return false;
    addNode(open, this);
    return true;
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
