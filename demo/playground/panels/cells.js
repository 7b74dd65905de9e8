// What an image's pixels say about its grid.

const MIN_SIDE = 8;
/** The first digit of a size that is still being typed would make millions. */
const MAX_CELLS = 10_000;
/** Larger images are cut with no look at their pixels. */
const MAX_PIXELS = 4096 * 4096;

/** Gives a function that says whether a rectangle of an image has anything in it. */
export function inkIn(image) {
  const { width, height } = image;
  if (width * height > MAX_PIXELS) return () => true;
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  return (area) => {
    for (let y = area.y; y < area.y + area.height; y++) {
      for (let x = area.x; x < area.x + area.width; x++) if (data[4 * (y * width + x) + 3]) return true;
    }
    return false;
  };
}

/** The shortest side that divides a length into bands with art in each, and none across their borders. */
function sideAlong(length, lineHasInk) {
  const inked = Array.from({ length }, (_, at) => lineHasInk(at));
  for (let side = MIN_SIDE; side < length; side++) {
    if (length % side) continue;
    const starts = Array.from({ length: length / side }, (_, index) => index * side);
    const isBand = (start) =>
      !(inked[start] && inked[start - 1]) && inked.slice(start, start + side).includes(true);
    if (starts.every(isBand)) return side;
  }
  return length;
}

const greatestDivisor = (a, b) => (b ? greatestDivisor(b, a % b) : a);

/** The likeliest size of a cell, if the image seems to have more than one. */
export function guessCell({ width, height }, hasInk) {
  const across = sideAlong(width, (x) => hasInk({ x, y: 0, width: 1, height }));
  const down = sideAlong(height, (y) => hasInk({ x: 0, y, width, height: 1 }));
  // Where the art leaves no gaps, the largest squares that fit are the best bet.
  const side = greatestDivisor(width, height);
  const cell = across === width && down === height && side >= MIN_SIDE ? [side, side] : [across, down];
  return cell[0] < width || cell[1] < height ? cell : undefined;
}

/** The cells that a `<sprite-anim>` cuts from an image, row by row. */
export function cellsOf({ size, cols, origin: [left, top], spacing: [gapX, gapY] }, image) {
  if (!size?.every((side) => Number.isInteger(side) && side > 0)) return [];
  const [width, height] = size;
  const fitting = (room, side, gap) => Math.max(0, Math.floor((room + gap) / (side + gap)));
  const across = Math.min(cols ?? Infinity, fitting(image.width - left, width, gapX));
  const down = fitting(image.height - top, height, gapY);
  if (!across || across * down > MAX_CELLS) return [];
  return Array.from({ length: down }, (_, row) =>
    Array.from({ length: across }, (_, column) => ({
      index: row * across + column,
      x: left + column * (width + gapX),
      y: top + row * (height + gapY),
      width,
      height,
    })),
  );
}

/** A `clips` attribute: one clip of every cell and one for each row, less the empty cells that end them. */
export function clipsFor(rows, hasInk) {
  const clip = (name, cells) => {
    const last = cells.findLast(hasInk);
    return last ? [`${name}: ${cells[0].index}-${last.index}`] : [];
  };
  const isTable = rows.length > 1 && rows[0].length > 1;
  return [
    ...clip('all', rows.flat()),
    ...(isTable ? rows : []).flatMap((cells, row) => clip(`row${row + 1}`, cells)),
  ].join('; ');
}
