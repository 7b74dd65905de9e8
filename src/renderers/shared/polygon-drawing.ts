import type { AtlasPage, Drawing, Polygon, Run, RunImage, Texture } from '../../ports/index.js';
import { PACKED_WHITE, WHITE } from '../../shared/color.js';
import { fanOf } from '../../shared/triangles.js';

const PAGE: AtlasPage = {
  name: '',
  width: 1,
  height: 1,
  pma: true,
  filter: ['Nearest', 'Nearest'],
  regions: [],
};
const IMAGE = { region: { page: PAGE } } as RunImage;
const LOOK = { image: IMAGE, blend: 'normal', light: PACKED_WHITE, dark: 0, shape: 'cut' } as const;

/** Convex polygons as a mask: triangles for a stencil, or a path for Canvas 2D. */
export class PolygonDrawing implements Drawing {
  readonly ySign = 1;
  readonly tint = WHITE;
  #polygons: readonly Polygon[] = [];
  #runs: Run[] | undefined;
  readonly #white: Texture;

  constructor(white: Texture) {
    this.#white = white;
  }

  setPolygons(polygons: readonly Polygon[]): this {
    this.#polygons = polygons;
    this.#runs = undefined;
    return this;
  }

  runs(): Run[] {
    return (this.#runs ??= this.#polygons.map((polygon) => Object.assign(fanOf(polygon), LOOK)));
  }

  textureOf(): Texture {
    return this.#white;
  }

  toPath(): Path2D {
    return new Path2D(this.#polygons.map((polygon) => `M${polygon.join()}Z`).join(''));
  }
}
