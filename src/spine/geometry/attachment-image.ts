import type { AtlasRegion, RunImage } from '../../ports/index.js';
import type * as spine from '../spine-ts.js';

export type ImageAttachment = spine.RegionAttachment | spine.MeshAttachment;

const QUAD_INDICES = new Uint16Array([0, 1, 2, 2, 3, 0]);

/** The corners of what packing kept of a region's image, in that image's pixels from its top left. */
function keptCorners({ width, height, offsetX, offsetY, originalHeight }: AtlasRegion): number[] {
  const bottom = originalHeight - offsetY;
  return [
    offsetX,
    bottom,
    offsetX,
    bottom - height,
    offsetX + width,
    bottom - height,
    offsetX + width,
    bottom,
  ];
}

/** Maps points of a region's image, in its pixels before packing, to the page. */
function uvsOf(region: AtlasRegion, pixels: ArrayLike<number>): Float32Array {
  const { page, width, height, degrees } = region;
  const uvs = new Float32Array(pixels.length);
  for (let at = 0; at < uvs.length; at += 2) {
    let x = (pixels[at] as number) - region.offsetX;
    let y = (pixels[at + 1] as number) - (region.originalHeight - region.offsetY - height);
    if (degrees === 90) [x, y] = [y, width - x];
    else if (degrees === 180) [x, y] = [width - x, height - y];
    else if (degrees === 270) [x, y] = [height - y, x];
    uvs[at] = (region.x + x) / page.width;
    uvs[at + 1] = (region.y + y) / page.height;
  }
  return uvs;
}

/** Rounding in an export moves a vertex by less than this many pixels. */
const SLACK = 0.5;

/** `pixels` are points of the region's image, and `uvs` the same points on the page. */
function beyondOf(region: AtlasRegion, pixels: number[], uvs: Float32Array): RunImage['beyond'] {
  const { page, width, height, originalWidth, originalHeight } = region;
  if (page.repeat && uvs.some((share) => share < 0 || share > 1)) return 'page';
  const [left = 0, bottom = 0, , top = 0, right = 0] = keptCorners(region);
  const isOutside = (pixel: number, at: number) =>
    at % 2 ? pixel < top - SLACK || pixel > bottom + SLACK : pixel < left - SLACK || pixel > right + SLACK;
  if (!pixels.some(isOutside)) return undefined;
  return width < originalWidth || height < originalHeight ? 'clear' : 'page';
}

/** Where a region attachment's corners are on its bone. */
function cornersOnBone(attachment: spine.RegionAttachment, region: AtlasRegion): Float32Array {
  const radians = (attachment.rotation * Math.PI) / 180;
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  const corners = new Float32Array(keptCorners(region));
  for (let at = 0; at < corners.length; at += 2) {
    const across = (corners[at] as number) / (region.originalWidth || 1) - 0.5;
    const up = 0.5 - (corners[at + 1] as number) / (region.originalHeight || 1);
    const x = across * attachment.width * attachment.scaleX;
    const y = up * attachment.height * attachment.scaleY;
    corners[at] = attachment.x + x * cos - y * sin;
    corners[at + 1] = attachment.y + x * sin + y * cos;
  }
  return corners;
}

/** What never changes about an attachment that shows a region. */
export class AttachmentImage implements RunImage {
  readonly region: AtlasRegion;
  /** For a region attachment. A mesh's vertices are the core's to place. */
  readonly corners: Float32Array | undefined;
  readonly uvs: Float32Array;
  readonly indices: Uint16Array;
  readonly beyond: RunImage['beyond'];

  constructor(attachment: ImageAttachment, region: AtlasRegion) {
    const { originalWidth, originalHeight } = (this.region = region);
    let pixels = keptCorners(region);
    if ('triangles' in attachment) {
      pixels = Array.from(
        attachment.regionUVs,
        (share, at) => share * (at % 2 ? originalHeight : originalWidth),
      );
      this.indices = new Uint16Array(attachment.triangles);
    } else {
      this.corners = cornersOnBone(attachment, region);
      this.indices = QUAD_INDICES;
    }
    this.uvs = uvsOf(region, pixels);
    this.beyond = beyondOf(region, pixels, this.uvs);
  }
}
