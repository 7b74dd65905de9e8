import type { Rect, Size } from '../shared/geometry.js';
import { MOST_OVERHANG, isSameShape, sizeInWords } from '../loading/page-size.js';
import { turned } from '../shared/rects.js';
import { badSheet } from './frames.js';
import type { PackedFrame, PackedPage } from './packed-page.js';

/** How much an image was resized after packing, as by a pipeline that halves it for phones. */
function resizeOf(image: Size, { size = image, isResized = true }: PackedPage): number {
  return isResized && isSameShape(image, size) ? image.width / size.width : 1;
}

function resized({ x, y, width, height }: Rect, ratio: number): Rect {
  const [left, top] = [Math.round(x * ratio), Math.round(y * ratio)];
  const [right, bottom] = [Math.round((x + width) * ratio), Math.round((y + height) * ratio)];
  return { x: left, y: top, width: right - left, height: bottom - top };
}

function outlineOf(
  { corners, indices }: NonNullable<PackedFrame['mesh']>,
  area: Rect,
  ratio: number,
): string {
  const steps = indices.map((corner, step) => {
    const [x = 0, y = 0] = corners.slice(corner * 2, corner * 2 + 2);
    return `${step % 3 ? 'L' : 'M'}${x * ratio - area.x} ${y * ratio - area.y}`;
  });
  return steps.join('');
}

function place(
  url: string,
  { mesh, ...frame }: PackedFrame,
  image: Size,
  stated: Size,
  ratio: number,
): PackedFrame {
  const listed = resized(frame.area, ratio);
  const untrimmed = frame.untrimmed && resized(frame.untrimmed, ratio);
  const width = Math.min(listed.width, image.width - listed.x);
  const height = Math.min(listed.height, image.height - listed.y);
  const overhang = Math.max(listed.width - width, listed.height - height);
  if (Math.min(listed.x, listed.y, width, height) < 0 || !(overhang <= MOST_OVERHANG)) {
    const [actual, packed] = [image, stated].map(sizeInWords);
    throw badSheet(
      url,
      `puts the frame "${frame.name}" outside its image of ${actual}${packed === actual ? '' : `, and states ${packed}`}. ` +
        'Export the sheet and the image again, together.',
    );
  }
  const whole = overhang ? { ...turned(listed, frame.rotated), x: 0, y: 0 } : undefined;
  const outline = mesh?.corners.length ? outlineOf(mesh, listed, ratio) : undefined;
  return { ...frame, area: { ...listed, width, height }, untrimmed: untrimmed ?? whole, outline };
}

/** A page's frames and resolution on its image as that really is. Throws if a frame lies outside it. */
export function placeFrames(url: string, page: PackedPage, image: Size) {
  const { frames, resolution, size = image } = page;
  const ratio = resizeOf(image, page);
  return {
    resolution: resolution * ratio,
    frames: frames.map((frame) => place(url, frame, image, size, ratio)),
  };
}
