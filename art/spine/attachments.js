// Points are `[x, y]` in the space of the slot's bone. Options that are not named here, such as a region's
// `x`, `y`, `rotation`, `scaleX` and `color`, are written as they are. Any shape with points takes `weights`:
// one `{ bone: share }` for each point.
import { applyTransform } from './setup-pose.js';
import { compact, extent, rgba, round } from './values.js';

/** The corners of a rectangle centred on `x`, `y`, counter-clockwise from the bottom left. */
export function rectangle(width, height, { x = 0, y = 0 } = {}) {
  const [left, right, bottom, top] = [x - width / 2, x + width / 2, y - height / 2, y + height / 2];
  return [
    [left, bottom],
    [right, bottom],
    [right, top],
    [left, top],
  ];
}

export const region = (path, width, height = width, options = {}) => ({
  type: 'region',
  path,
  width,
  height,
  ...options,
});

/** Without `triangles` the points are a convex outline. The image is stretched over their extent. */
export function mesh(path, points, options = {}) {
  const { x: left, y: bottom, width, height } = extent(points);
  return {
    type: 'mesh',
    path,
    points,
    uvs: points.flatMap(([x, y]) => [round((x - left) / width), round(1 - (y - bottom) / height)]),
    triangles: points.slice(2).flatMap((_, index) => [0, index + 1, index + 2]),
    hull: points.length,
    width,
    height,
    ...options,
  };
}

const polygon = (type, points, options) => ({ type, points, vertexCount: points.length, ...options });

export const boundingBox = (points, options) => polygon('boundingbox', points, options);

/** Clips the slots that follow its own, up to and including the slot `end`. */
export const clipping = (points, end, options) => polygon('clipping', points, { end, ...options });

export const point = (x = 0, y = 0, rotation = 0) => ({ type: 'point', x, y, rotation });

/** The outline of what an attachment draws. */
export function drawnPoints(attachment) {
  if (attachment?.type === 'mesh') return attachment.points;
  if (attachment?.type !== 'region') return [];
  return rectangle(attachment.width, attachment.height).map((corner) => applyTransform(attachment, corner));
}

export function attachmentJson({ type, points, weights, color, ...rest }, slotBone, pose) {
  function weighted(vertex, index) {
    const world = pose.toWorld(slotBone, vertex);
    const shares = Object.entries(weights[index]);
    const bind = ([bone, share]) => [pose.indexOf(bone), ...pose.toLocal(bone, world), share];
    return [shares.length, ...shares.flatMap(bind)];
  }
  return compact({
    type: type === 'region' ? undefined : type,
    color: rgba(color),
    vertices: (weights ? points.flatMap(weighted) : points?.flat())?.map(round),
    ...rest,
  });
}
