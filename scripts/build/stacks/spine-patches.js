/** What the stacks change in the Spine runtimes. A game's own runtimes are never touched. */

const spinePixi8 = (file) => new RegExp(`/(spine-pixi-v8|spine-p8-42)/dist/${file}\\.js$`);

/** @type {import('./patches.js').Patch[]} */
export const SPINE_PATCHES = [
  {
    file: spinePixi8('index'),
    find: /^.*'\.\/(require-shim|assets\/\w+|SpineDebugRenderer)\.js';.*$/gm,
    replace: '',
    why: "The shim would set `window.require` on a page with its own Pixi, and we use neither Pixi's loaders nor the debug view.",
  },
  {
    file: spinePixi8('Spine'),
    find: /(import \{) Assets,([^;]*;)/,
    replace: '$1$2 const Assets = null;',
    why: "Only `Spine.from` reads Pixi's `Assets`, which would bring every loader with it.",
  },
];
