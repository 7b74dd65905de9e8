import type { DisplayNode, DisplayPort, Point, RenderView, Size, SpriteNode } from '../ports/index.js';
import { createPen } from '../shared/create-pen.js';

/** What a renderer draws for a stage: its background, then its scene scaled to device pixels. */
export class Picture implements RenderView {
  readonly root: DisplayNode;
  x = 0;
  y = 0;
  width = 0;
  height = 0;
  readonly #display: DisplayPort;
  readonly #scaled: DisplayNode;
  #color: string | undefined;
  #backdrop: SpriteNode | undefined;

  constructor(display: DisplayPort) {
    this.#display = display;
    this.root = new display.Container();
    this.#scaled = new display.Container();
    this.root.addChild(this.#scaled);
  }

  show(scene: DisplayNode | undefined): void {
    if (scene && scene.parent !== this.#scaled) this.#scaled.addChild(scene);
  }

  /** Takes a size in CSS pixels, and says whether the size in device pixels changed. */
  resize(cssWidth: number, cssHeight: number, ratio: number): boolean {
    const width = cssWidth && Math.max(1, Math.round(cssWidth * ratio));
    const height = cssHeight && Math.max(1, Math.round(cssHeight * ratio));
    const changed = width !== this.width || height !== this.height;
    this.width = width;
    this.height = height;
    this.#scaled.scale.set(width / cssWidth || 1, height / cssHeight || 1);
    return changed;
  }

  /** Starts the picture at a point on screen, and fills the box with the background. Call it after `resize`. */
  place({ x, y }: Point, box: Size): void {
    const { position, scale } = this.#scaled;
    position.set(-x * scale.x, -y * scale.y);
    this.#backdrop?.position.set(position.x, position.y);
    this.#backdrop?.scale.set(box.width * scale.x, box.height * scale.y);
  }

  /** Any CSS colour. It is drawn, and not left to CSS, so that blend modes have it to blend with. */
  setBackground(color: string | undefined): void {
    if (color === this.#color) return;
    this.#color = color;
    if (this.#backdrop) {
      const { texture } = this.#backdrop;
      this.root.removeChild(this.#backdrop);
      this.#backdrop.destroy();
      this.#display.destroyTexture(texture);
    }
    this.#backdrop = color === undefined ? undefined : this.#createBackdrop(color);
  }

  /** The scene is the stage's, and is left whole. */
  destroy(): void {
    this.setBackground(undefined);
    this.#scaled.removeChildren();
    this.#scaled.destroy();
    this.root.destroy();
  }

  #createBackdrop(color: string): SpriteNode {
    const pen = createPen({ width: 1, height: 1 });
    pen.fillStyle = color;
    pen.fillRect(0, 0, 1, 1);
    const sprite = this.#display.createSprite(this.#display.createTexture(pen.canvas, { pixelated: true }));
    this.root.addChildAt(sprite, 0);
    return sprite;
  }
}
