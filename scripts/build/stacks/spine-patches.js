import { join } from 'node:path';
import { ROOT } from '../shared.js';

/** What the stacks change in the Spine runtimes. A game's own runtimes are never touched. */

const spinePixi = (majors, file) =>
  new RegExp(`/(spine-pixi-v[${majors}]|spine-p[${majors}]-42)/dist/${file}\\.js$`);
export const script = (majors, minors = '78') => `/spine-p[${majors}]-3[${minors}]/\\w+/pixi-spine\\.js$`;
const BINARY_INPUTS = new RegExp(
  `${script('45', '8')}|/spine-core/dist/SkeletonBinary\\.js$|/base/lib/(base\\.es\\.js|core/BinaryInput\\.mjs)$`,
);
const PATH_CONSTRAINTS_3 = new RegExp(
  `${script('45')}|/runtime-3\\.[78]/lib/(runtime-3\\.[78]\\.es\\.js|core/PathConstraint\\.mjs)$`,
);

/** Of anything in a `.skel`: vertices, keys, letters of a name. */
const MAX_COUNT = 2 ** 20;

/** pixi-spine 1 and 2 are scripts that read a global `PIXI` and write `PIXI.spine`. */
function asModule(major) {
  const pixi = JSON.stringify(join(ROOT, `src/bundles/pixi${major}/pixi.ts`));
  return {
    file: new RegExp(script(major)),
    find: /^[^]*PIXI\.spine = pixi_spine;[^]*$/,
    replace: (text) =>
      `import { PIXI as shared } from ${pixi}; const PIXI = Object.create(shared);` +
      `${text}\nexport { pixi_spine as spine };`,
    why: "Each gets a `PIXI` of its own, so that 3.7 and 3.8 share one Pixi and leave the page's alone.",
  };
}

/** @type {import('./patches.js').Patch[]} */
export const SPINE_PATCHES = [
  asModule(4),
  asModule(5),
  {
    file: spinePixi('78', 'index'),
    find: /^.*'\.\/(require-shim|assets\/\w+|SpineDebugRenderer)\.js';.*$/gm,
    replace: '',
    why: "The shim would set `window.require` on a page with its own Pixi. We use neither Pixi's loaders nor the debug view.",
  },
  {
    file: spinePixi('8', 'Spine'),
    find: /(import \{) Assets,([^;]*;)/,
    replace: '$1$2 const Assets = null;',
    why: "Only `Spine.from` reads Pixi's `Assets`, which would bring every loader with it.",
  },
  {
    file: spinePixi('8', 'SpinePipe'),
    find: /SkeletonRenderer as CanvasSkeletonRenderer,([^;]*;)/,
    replace: '$1 const CanvasSkeletonRenderer = null;',
    why: 'We draw on Canvas 2D in our own way.',
  },
  {
    file: /\/@pixi-spine\/base\/lib\/SpineBase\.mjs$/,
    find: /import \{ utils,([^;]*;)/,
    replace: `import {$1 const utils = {
      rgb2hex: (rgb) => ((rgb[0] * 255) << 16) + ((rgb[1] * 255) << 8) + ((rgb[2] * 255) | 0),
      hex2rgb: (hex) => [16, 8, 0].map((shift) => ((hex >> shift) & 255) / 255),
    };`,
    why: 'Pixi 7 logs a deprecation warning for each of these.',
  },

  {
    file: /\/@pixi-spine\/runtime-3\.[78]\/lib\/core\/PathConstraint\.mjs$/,
    find: /if \(tangents\)\s+if \(tangents\)/,
    replace: 'if (tangents)',
    why: 'The test for tangent rotation is nested in itself, so bones in a chain mode get no angle.',
  },
  {
    file: PATH_CONSTRAINTS_3,
    find: /spaces\[\+\+i\] = (?=\(lengthSpacing \?)/,
    replace: '$&spacingMode == 2 ? spacing : ',
    why: "Percent spacing (mode 2) is a share of the path, and must not follow a bone's scale.",
  },
  {
    file: PATH_CONSTRAINTS_3,
    find: 'if (scale || lengthSpacing)',
    replace: 'if (scale || spacingMode != 2)',
    why: "Fixed spacing follows a bone's scale in every rotate mode, as length spacing does.",
  },

  {
    file: new RegExp(script('45', '8')),
    find: /var b = this\.readByte\(\);\s+switch \(b >> 4\)/,
    replace: 'var b = this.readByte() & 255; switch (b >> 4)',
    why: 'Read as signed, no byte starts a UTF-8 sequence, and every name beyond ASCII is garbled.',
  },
  {
    file: BINARY_INPUTS,
    find: 'switch (b >> 4) {',
    replace: `$& case 15:
      chars += String.fromCodePoint(
        ((b & 7) << 18) | ((this.readByte() & 63) << 12) | ((this.readByte() & 63) << 6) | (this.readByte() & 63));
      i += 4;
      break;`,
    why: 'No reader knows the four-byte sequences of UTF-8, which emoji and rare Chinese characters take.',
  },

  {
    file: BINARY_INPUTS,
    find: 'return optimizePositive ?',
    replace: `if (optimizePositive && result > ${MAX_COUNT}) throw new RangeError('Too large a count.'); $&`,
    why: 'One damaged byte can make a count of billions, which the reader would allocate and fill.',
  },
  {
    file: new RegExp(`${script('45')}|/Skeleton(Binary|Json)\\.m?js$|/runtime-\\d\\.\\d\\.es\\.js$`),
    find: /while \(originalIndex !==? (slotIndex|index)\)/g,
    replace: 'while (originalIndex < $1)',
    why: 'A draw order key with its slots out of order would fill memory for ever.',
  },
  {
    file: new RegExp(`${script('45')}|/base/lib/(base\\.es\\.js|SpineBase\\.mjs)$`),
    find: /(slot\.(sprites|meshes) \|\|) \{\}/g,
    replace: '$1 Object.create(null)',
    why: 'An attachment named `constructor` would be taken for a sprite that is already made.',
  },
];
