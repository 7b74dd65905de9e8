import type { TextureOptions } from '../ports/display.js';
import type { Point, Rect, Size } from '../shared/geometry.js';
import { turned } from '../shared/rects.js';
import { badSheet, checkFrameCount, type SheetFrame } from './frames.js';

/** One packer's file, of any format. */
export interface PackedFile {
  url: string;
  pages: PackedPage[];
  /** The other files of a multipack. */
  related?: string[];
  /** Frame names by animation, which may lie in the related files. */
  animations?: [string, unknown][];
  tags?: Tag[];
}

/** One of Aseprite's `frameTags`. */
export type Tag = Readonly<Record<string, unknown>>;

/** An image of a packed sheet, and the frames on it. */
export interface PackedPage {
  /** As the file writes it. Aseprite leaves it out when it exports the data alone. */
  image?: string;
  /** The image's size when it was packed. */
  size?: Size;
  /** False once an image of another size is known not to have been scaled. */
  isResized?: boolean;
  /** Only a libGDX sheet says how it is filtered. */
  sampling?: TextureOptions;
  /** Whether the image's colour is premultiplied by its alpha. */
  pma?: boolean;
  /** Pixels to a unit. */
  resolution: number;
  frames: PackedFrame[];
}

export interface PackedFrame extends Omit<SheetFrame, 'page'> {
  /** The packer numbered the frame as part of an animation, so even a single such frame makes a clip. */
  indexed?: boolean;
  /** For a frame packed as a polygon: its corners on the image, and three indices of them for each triangle. */
  mesh?: { corners: number[]; indices: number[] };
}

/** A frame as a file lists it, in pixels. */
export interface ListedFrame extends Omit<PackedFrame, keyof Size | 'area' | 'untrimmed'> {
  /** Where the frame's pixels start on the image, and their size when upright. */
  kept: Rect;
  /** Its size before trimming. */
  sourceSize?: Size;
  /** Where the kept pixels start within that, from the top left. */
  offset?: Point;
}

function measure(url: string, listed: ListedFrame, resolution: number): PackedFrame {
  const { kept, sourceSize, offset: { x, y } = { x: 0, y: 0 }, ...frame } = listed;
  // Tools write zeros for a frame that they did not trim.
  const { width, height } = sourceSize && sourceSize.width > 0 && sourceSize.height > 0 ? sourceSize : kept;
  const numbers = [kept.x, kept.y, kept.width, kept.height, x, y, width / resolution, height / resolution];
  if (!numbers.every(Number.isFinite) || kept.width < 0 || kept.height < 0) {
    throw badSheet(url, `gives the frame "${frame.name}" no valid place and size. Export it again.`);
  }
  const isTrimmed = x !== 0 || y !== 0 || width !== kept.width || height !== kept.height;
  return {
    ...frame,
    width: width / resolution,
    height: height / resolution,
    area: turned(kept, frame.rotated),
    untrimmed: isTrimmed ? { x, y, width, height } : undefined,
    anchor: frame.anchor && Number.isFinite(frame.anchor.x + frame.anchor.y) ? frame.anchor : undefined,
  };
}

/** `@2x` in a name decides, and then the scale that the packer applied. */
function resolutionOf(names: readonly (string | undefined)[], scale: number): number {
  const suffixes = names
    .filter((name) => !name?.startsWith('data:'))
    .map((name) => /(?:@|%40)(\d*\.?\d+)x[^/\\]*$/i.exec(name?.split('?')[0] ?? '')?.[1]);
  return [...suffixes.map(Number), scale].find((value) => value > 0 && value < Infinity) ?? 1;
}

/** Makes a page of what a file says about it. */
export function packedPage(
  url: string,
  frames: readonly ListedFrame[],
  { image, size, pma, scale = 1 }: Pick<PackedPage, 'image' | 'size' | 'pma'> & { scale?: number },
): PackedPage {
  if (!frames.length)
    throw badSheet(url, 'lists no frames. Use the file that the packer wrote with the image.');
  checkFrameCount(url, frames.length);
  const resolution = resolutionOf([image, url], scale);
  return {
    image: image?.trim() || undefined,
    size: size && size.width > 0 && size.height > 0 ? size : undefined,
    pma,
    resolution,
    frames: frames.map((frame) => measure(url, frame, resolution)),
  };
}
