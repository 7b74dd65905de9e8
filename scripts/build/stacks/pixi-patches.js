/** @type {import('./patches.js').Patch[]} */
export const PIXI_PATCHES = [
  {
    file: /\/pixi4\/lib\/index\.js$/,
    find: 'global.PIXI = exports;',
    replace: '',
    why: "Pixi 4 would overwrite the page's own `window.PIXI`.",
  },
  {
    file: /\/pixi-gl-core\/src\/index\.js$/,
    find: /window\.PIXI = window\.PIXI \|\| \{\};\s*window\.PIXI\.glCore = gl;/,
    replace: '',
    why: "Pixi 4's WebGL layer would add itself to the page's own `window.PIXI`.",
  },
  {
    file: /\/pixi[56]\/node_modules\/@pixi\/core\/(lib\/core\.es\.js|dist\/esm\/core\.mjs)$/,
    find: 'var unsafeEval;',
    replace: 'var unsafeEval = false;',
    why: 'Pixi 5 and 6 find out whether `eval` is allowed by trying it, which a strict policy reports.',
  },
  {
    file: /\/pixi6\/node_modules\/@pixi\/core\/dist\/esm\/core\.mjs$|\/getMaxFragmentPrecision\.mjs$/,
    find: /(var|let) maxFragmentPrecision;/,
    replace: '$1 maxFragmentPrecision = "highp";',
    why: 'Pixi 6 to 8 hold a WebGL context for ever, to ask about a precision that every WebGL 2 device has.',
  },
];
