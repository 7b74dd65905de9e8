import {
  ExtensionType,
  Texture,
  ViewContainer,
  extensions,
  type BatchableMeshElement,
  type InstructionSet,
  type Renderer,
} from 'pixi.js';

interface Triangulator {
  /** Takes a clockwise polygon. */
  triangulate(vertices: number[]): ArrayLike<number>;
}

function clockwise(points: number[]): number[] {
  const at = (index: number) => points[index % points.length] as number;
  let area = 0;
  for (let i = 0; i < points.length; i += 2) area += at(i) * at(i + 3) - at(i + 2) * at(i + 1);
  return area < 0 ? points : points.map((_, i) => at(points.length - 2 - i + 2 * (i % 2)));
}

/**
 * Stands in for the `Graphics` with which spine-pixi-v8 clips slot objects, and which is a tenth of all that
 * a page downloads. The build points the runtime here.
 */
export class PolygonMask extends ViewContainer {
  override readonly renderPipeId = 'polygonMask';
  override batched = true;
  /** Three corners to a triangle. */
  corners = new Float32Array(0);
  /** One for each object that it masks, as of the render numbered `collectedIn`. */
  elements: BatchableMeshElement[] = [];
  collectedIn = -1;

  readonly #shape = { type: 'polygon', closePath: true, points: [] as number[] };
  readonly #triangulator: Triangulator;

  /** The polygon, where Pixi's Canvas 2D renderer looks for that of a `Graphics`. */
  readonly context = {
    instructions: [
      { action: 'fill', data: { path: { shapePath: { shapePrimitives: [{ shape: this.#shape }] } } } },
    ],
  };

  constructor(triangulator: Triangulator) {
    super({});
    this.#triangulator = triangulator;
  }

  trace(vertices: readonly number[]): void {
    const { points } = this.#shape;
    if (vertices.length === points.length && vertices.every((value, i) => value === points[i])) return;
    const polygon = clockwise((this.#shape.points = [...vertices]));
    const indices = this.#triangulator.triangulate(polygon);
    if (this.corners.length !== indices.length * 2) this.corners = new Float32Array(indices.length * 2);
    for (let i = 0; i < this.corners.length; i++) {
      this.corners[i] = polygon[(indices[i >> 1] as number) * 2 + (i % 2)] as number;
    }
    this.onViewUpdate();
  }

  protected override updateBounds(): void {
    this._bounds.clear().addVertexData(this.corners, 0, this.corners.length);
  }
}

let renders = 0;

class PolygonMaskPipe {
  static extension = { type: [ExtensionType.WebGLPipes, ExtensionType.CanvasPipes], name: 'polygonMask' };

  readonly #renderer: Renderer;

  constructor(renderer: Renderer) {
    this.#renderer = renderer;
    renderer.runners.prerender.add({ prerender: () => renders++ });
  }

  addRenderable(mask: PolygonMask, instructions: InstructionSet): void {
    if (mask.collectedIn !== renders) mask.elements = [];
    mask.collectedIn = renders;
    if (this.#renderer.name === 'canvas') return;
    const count = mask.corners.length / 2;
    const element = {
      batcherName: 'default',
      topology: 'triangle-list',
      texture: Texture.WHITE,
      blendMode: 'normal',
      transform: mask.groupTransform,
      positions: mask.corners,
      uvs: mask.corners,
      indices: Array.from({ length: count }, (_, index) => index),
      attributeSize: count,
      indexSize: count,
      attributeOffset: 0,
      indexOffset: 0,
      roundPixels: 0,
      color: 0,
    } as unknown as BatchableMeshElement;
    mask.elements.push(element);
    this.#renderer.renderPipes.batch.addToBatch(element, instructions);
  }

  validateRenderable({ elements, corners }: PolygonMask): boolean {
    return elements.some(({ positions }) => positions !== corners);
  }

  updateRenderable({ elements }: PolygonMask): void {
    if (this.#renderer.name === 'canvas') return;
    for (const element of elements) element._batcher.updateElement(element);
  }
}

extensions.add(PolygonMaskPipe);
