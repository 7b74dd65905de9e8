/** The pixels of a canvas or a bitmap. A WebGL canvas must have been drawn in this same task. */
export function pixelsOf(source) {
  const context = new OffscreenCanvas(source.width, source.height).getContext('2d', {
    willReadFrequently: true,
  });
  context.drawImage(source, 0, 0);
  return context.getImageData(0, 0, source.width, source.height);
}

/** `[r, g, b, a]` */
export function pixelAt({ data, width }, x, y) {
  const start = (Math.floor(y) * width + Math.floor(x)) * 4;
  return [...data.subarray(start, start + 4)];
}

const COLORS = {
  red: [255, 0, 0],
  green: [0, 255, 0],
  blue: [0, 0, 255],
  yellow: [255, 255, 0],
  cyan: [0, 255, 255],
  magenta: [255, 0, 255],
  white: [255, 255, 255],
  black: [0, 0, 0],
};

/** A pure colour's name, `clear`, or else the pixel as `r,g,b,a`. */
export function colorAt(pixels, x, y) {
  const pixel = pixelAt(pixels, x, y);
  if (pixel[3] < 8) return 'clear';
  const matches = (rgb) => [...rgb, 255].every((value, channel) => Math.abs(value - pixel[channel]) < 12);
  return Object.keys(COLORS).find((name) => matches(COLORS[name])) ?? pixel.join();
}

/** The box around every pixel that is not transparent, with their `count`. */
export function drawnBox({ data, width, height }) {
  let [left, top, right, bottom, count] = [width, height, 0, 0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (data[(y * width + x) * 4 + 3] < 16) continue;
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x + 1);
      bottom = Math.max(bottom, y + 1);
      count++;
    }
  }
  return count ? { x: left, y: top, width: right - left, height: bottom - top, count } : undefined;
}

/** The mean difference of a channel, 0 to 255, with each colour weighted by its alpha. */
export function meanDifference({ data: a }, { data: b }) {
  if (a.length !== b.length) throw new Error('The two pictures differ in size.');
  let sum = 0;
  for (let i = 0; i < a.length; i += 4) {
    for (let c = 0; c < 3; c++) sum += Math.abs(a[i + c] * a[i + 3] - b[i + c] * b[i + 3]) / 255;
    sum += Math.abs(a[i + 3] - b[i + 3]);
  }
  return sum / a.length;
}

/** The share of the drawn pixels in which a channel differs by more than `visible`, of 255. */
export function differingShare({ data: a }, { data: b }, visible = 32) {
  let [drawn, differing] = [0, 0];
  for (let i = 0; i < a.length; i += 4) {
    if (a[i + 3] || b[i + 3]) drawn++;
    const shade = (data, channel) => (channel === 3 ? data[i + 3] : (data[i + channel] * data[i + 3]) / 255);
    if ([0, 1, 2, 3].some((channel) => Math.abs(shade(a, channel) - shade(b, channel)) > visible))
      differing++;
  }
  return differing / (drawn || 1);
}
