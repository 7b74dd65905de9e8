import type { Sprite, Texture } from 'pixi.js';
import type { AtlasPage, Drawing, Run, RunImage } from '../../ports/index.js';
import { PACKED_WHITE, WHITE } from '../../shared/color.js';

/** A page with no regions gets no spaced copy, so a sprite is read from its own texture and mipmaps. */
const PAGE: AtlasPage = { name: '', width: 1, height: 1, pma: true, regions: [] };
const IMAGE = { region: { page: PAGE }, beyond: 'page' } as RunImage;
const INDICES = [0, 1, 2, 0, 2, 3];

/** A sprite as one run of triangles, for the painter's batch. */
export class SpriteDrawing implements Drawing, Run {
  readonly ySign = 1;
  readonly tint = WHITE;
  readonly image = IMAGE;
  readonly blend = 'normal';
  readonly light = PACKED_WHITE;
  readonly dark = 0;
  readonly positions = new Float32Array(8);
  readonly offset = 0;
  readonly vertexCount = 4;
  readonly indices = INDICES;
  readonly indexCount = INDICES.length;
  readonly shape = 'quad';
  uvs: number[] = [];

  readonly #sprite: Sprite;
  readonly #runs = [this];

  constructor(sprite: Sprite) {
    this.#sprite = sprite;
  }

  runs(): readonly Run[] {
    const { positions, uvs } = this;
    const { minX, minY, maxX, maxY } = this.#sprite.visualBounds;
    positions[0] = positions[6] = minX;
    positions[1] = positions[3] = minY;
    positions[2] = positions[4] = maxX;
    positions[5] = positions[7] = maxY;
    const { x0, y0, x1, y1, x2, y2, x3, y3 } = this.#sprite.texture.uvs;
    // The batch uploads texture coordinates again only when they are in another array.
    if (x0 !== uvs[0] || y0 !== uvs[1] || x2 !== uvs[4] || y2 !== uvs[5])
      this.uvs = [x0, y0, x1, y1, x2, y2, x3, y3];
    return this.#runs;
  }

  /** Pixi binds a source as it does a texture, and all the frames of a sheet share one. */
  textureOf(): Texture['source'] {
    return this.#sprite.texture.source;
  }
}
