import type { Rect } from '../ports/index.js';

/** The one canvas in a stage's box: the renderer's own on loan, or else a copy of an area of it. */
export class CanvasSlot {
  readonly #holder: ParentNode;
  #canvas: HTMLCanvasElement | undefined;
  #pen: CanvasRenderingContext2D | undefined;

  constructor(holder: ParentNode) {
    this.#holder = holder;
  }

  get canvas(): HTMLCanvasElement | undefined {
    return this.#canvas;
  }

  /** A WebGL canvas stops drawing when its document is closed, so it is never lent to an iframe or another window. */
  get canBorrow(): boolean {
    return this.#holder.ownerDocument === document;
  }

  /** With no canvas, empties the box. */
  show(canvas: HTMLCanvasElement | undefined): void {
    if (canvas === this.#canvas) return;
    // Removes the canvas, and brings it back if it has moved to another document along with its box.
    if (this.#canvas) document.adoptNode(this.#canvas);
    if (this.#pen) this.#pen.canvas.width = 0;
    this.#pen = undefined;
    this.#canvas = canvas;
    if (!canvas) return;
    canvas.setAttribute('part', 'canvas');
    this.#holder.prepend(canvas);
  }

  copy(sheet: HTMLCanvasElement, { x, y, width, height }: Rect): void {
    const pen = this.#pen ?? this.#showOwn();
    const { canvas } = pen;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    pen.globalCompositeOperation = 'copy';
    pen.drawImage(sheet, x, y, width, height, 0, 0, width, height);
  }

  #showOwn(): CanvasRenderingContext2D {
    const canvas = document.createElement('canvas');
    this.show(canvas);
    return (this.#pen = canvas.getContext('2d') as CanvasRenderingContext2D);
  }
}
