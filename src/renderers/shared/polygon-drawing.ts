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

/** Convex polygons as a mask: triangles for a stencil, or a path for Canvas 2D. */
export class PolygonDrawing implements Drawing {
  readonly ySign = 1;
  readonly tint = WHITE;
  polygons: readonly Polygon[] = [];
  readonly #white: Texture;

  constructor(white: Texture) {
    this.#white = white;
  }

  runs(): Run[] {
    const look = { image: IMAGE, blend: 'normal', light: PACKED_WHITE, dark: 0, shape: 'cut' } as const;
    return this.polygons.map((polygon) => ({ ...look, ...fanOf(polygon) }));
  }

  textureOf(): Texture {
    return this.#white;
  }

  toPath(): Path2D {
    return new Path2D(this.polygons.map((polygon) => `M${polygon.join()}Z`).join(''));
  }
}
