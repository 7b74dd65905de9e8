const RADIANS = Math.PI / 180;

/** Carries a point out of a bone's or a region's own space, into its parent's. */
export function applyTransform({ x = 0, y = 0, rotation = 0, scaleX = 1, scaleY = 1 }, point) {
  const [cos, sin] = [Math.cos(rotation * RADIANS), Math.sin(rotation * RADIANS)];
  const [u, v] = [point[0] * scaleX, point[1] * scaleY];
  return [x + u * cos - v * sin, y + u * sin + v * cos];
}

function undoTransform({ x = 0, y = 0, rotation = 0, scaleX = 1, scaleY = 1 }, point) {
  const [u, v] = applyTransform({ rotation: -rotation }, [point[0] - x, point[1] - y]);
  return [u / scaleX, v / scaleY];
}

/** Converts points between bones in the setup pose, leaving shear and constraints aside. */
export function setupPose(bones) {
  function indexOf(name) {
    const index = bones.findIndex((bone) => bone.name === name);
    if (index < 0) throw new Error(`There is no bone "${name}".`);
    return index;
  }
  function lineage(name) {
    const bone = bones[indexOf(name)];
    return bone.parent ? [bone, ...lineage(bone.parent)] : [bone];
  }
  return {
    indexOf,
    toWorld: (name, point) => lineage(name).reduce((at, bone) => applyTransform(bone, at), point),
    toLocal: (name, point) => lineage(name).reduceRight((at, bone) => undoTransform(bone, at), point),
  };
}
