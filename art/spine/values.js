export const mapValues = (object = {}, map) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value, key)]));

/** Drops what the editor would not write: absent values and empty collections. */
export const compact = (object) =>
  Object.fromEntries(
    Object.entries(object).filter(
      ([, value]) => value !== undefined && (typeof value !== 'object' || Object.keys(value ?? {}).length),
    ),
  );

export const round = (value) => Math.round(value * 1e4) / 1e4 || 0;

/** `rrggbb` or `rrggbbaa`, with or without `#`, as Spine's `rrggbbaa`. */
export const rgba = (color) => color?.replace('#', '').padEnd(8, 'f');

export const rgb = (color) => rgba(color)?.slice(0, 6);

/** The rectangle around some `[x, y]` points. */
export function extent(points) {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}
