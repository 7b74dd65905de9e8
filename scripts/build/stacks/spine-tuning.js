import { script } from './spine-patches.js';

/** What makes the runtimes pose bones faster in the stacks, with the same result to a millionth. */

/** @type {import('./patches.js').Patch[]} */
export const SPINE_TUNING = [
  {
    file: /(\/spine-p[78]-42\/.*\/dist\/Bone|\/spine-core\/dist\/BonePose)\.js$/,
    find: /(?<=case Inherit\.Normal: \{\s+const rx = .*;\s+const ry = .*;\s+)const la = [^]*?const ld = .*;/,
    replace: `const cos = Math.cos(rx), sin = Math.sin(rx), isSquare = shearX === shearY;
      const la = cos * scaleX, lb = (isSquare ? -sin : Math.cos(ry)) * scaleY;
      const lc = sin * scaleX, ld = (isSquare ? cos : Math.sin(ry)) * scaleY;`,
    why: "An unsheared bone's axes are at right angles, so one sine and one cosine give both.",
  },
  {
    file: new RegExp(script('45')),
    find: /(?<=case core\.TransformMode\.Normal: \{\s+var rotationY = .*;\s+)var la = [^]*?var ld = .*;/,
    replace: `var cos = core.MathUtils.cosDeg(rotation + shearX), sin = core.MathUtils.sinDeg(rotation + shearX);
      var isSquare = shearX === shearY;
      var la = cos * scaleX, lb = (isSquare ? -sin : core.MathUtils.cosDeg(rotationY)) * scaleY;
      var lc = sin * scaleX, ld = (isSquare ? cos : core.MathUtils.sinDeg(rotationY)) * scaleY;`,
    why: 'One sine and one cosine give both axes of an unsheared bone, in pixi-spine 1 and 2 as well.',
  },
  {
    file: /\/spine-p[78]-42\/.*\/dist\/Bone\.js$/,
    find: /^ {4}update\(physics\) \{\n.*\n {4}\}\n([^]*?this\.ashearY = shearY;)/m,
    replace: `$1 this.update(); }
      update() {
        let { ax: x, ay: y, arotation: rotation, ascaleX: scaleX, ascaleY: scaleY, ashearX: shearX, ashearY: shearY } = this;`,
    why: 'Each bone hands itself its own seven numbers in every frame, and each of them is boxed on the way.',
  },
];
