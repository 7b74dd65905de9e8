import type { DisplayPort, Matrix, Rect, SpriteNode } from '../../ports/index.js';
import { packTint, WHITE } from '../../shared/color.js';
import { createTextures } from '../shared/textures.js';
import type { Pen } from './pen.js';
import { applyMatrix, IDENTITY, SceneNode, Vector } from './scene-node.js';
import { imageTextures, type ImageTexture } from './texture.js';

const quad = { ...IDENTITY };

class SceneSprite extends SceneNode implements SpriteNode {
  readonly anchor = new Vector();
  tint = WHITE;

  constructor(public texture: ImageTexture) {
    super();
  }

  override ownBounds(): Rect {
    const { width, height } = this.texture;
    return { x: -this.anchor.x * width || 0, y: -this.anchor.y * height || 0, width, height };
  }

  protected override draw(pen: Pen, matrix: Matrix, alpha: number): void {
    const { texture, anchor } = this;
    const { trim } = texture;
    const { a, b, c, d } = matrix;
    const x = trim.x - anchor.x * texture.width;
    const y = trim.y - anchor.y * texture.height;
    quad.a = a * trim.width;
    quad.b = b * trim.width;
    quad.c = c * trim.height;
    quad.d = d * trim.height;
    quad.tx = a * x + c * y + matrix.tx;
    quad.ty = b * x + d * y + matrix.ty;
    pen.image(texture, quad, packTint(this.tint, alpha));
    super.draw(pen, matrix, alpha);
  }
}

export const sceneDisplay: DisplayPort<SceneNode> = {
  Container: SceneNode,
  ...createTextures(imageTextures),
  createSprite: (texture: ImageTexture) => new SceneSprite(texture),
  setLabel(node: SceneNode, label) {
    node.label = label;
  },
  toGlobal: (node: SceneNode, point) => applyMatrix(node.worldMatrix, point),
  toLocal(node: SceneNode, point) {
    const { a, b, c, d, tx, ty } = node.worldMatrix;
    const [x, y, determinant] = [point.x - tx, point.y - ty, a * d - b * c];
    return { x: (d * x - c * y) / determinant, y: (a * y - b * x) / determinant };
  },
  localBounds: (node: SceneNode) => node.boundsIn(IDENTITY),
  isEmpty: (node: SceneNode) => !node.ownBounds,
};
