import { join } from 'node:path';
import { ROOT } from '../shared.js';

/**
 * What the Pixi 8 stack leaves out, to keep the first download small. Pixi registers most of it as it
 * loads, so no bundler can tell that it is unused. A game's own Pixi 8 is never touched.
 */

const pixi = (path) => new RegExp(`/pixi\\.js/lib/(.+/)?${path}\\.mjs$`);
const importOf = (name) => `^import \\{ ${name} \\} from .*`;

/** Drops a module's import of each name, with the lines that list it. */
function withoutEntries(path, names, why) {
  return names.map((name) => ({
    file: pixi(path),
    find: new RegExp(`${importOf(name)}|^ +(\\w+: )?${name}(\\(\\w*\\))?,?$|(?<=, )${name}(?=\\];)`, 'gm'),
    replace: '',
    why,
  }));
}

/** Drops a module's import of a function that nothing calls any more. */
function withoutImport(path, name, why) {
  return { file: pixi(path), find: new RegExp(importOf(name), 'm'), replace: `const ${name} = null;`, why };
}

function withoutMethods(path, names, why) {
  return names.map((name) => ({
    file: pixi(path),
    find: new RegExp(`^ {2}${name}\\(.*\\) \\{\\n[^]*?^ {2}\\}\\n`, 'm'),
    replace: '',
    why,
  }));
}

const PARSE_COLOR = join(ROOT, 'src/stacks/pixi8/parse-color.ts');

const NO_EVAL = 'The stack runs the forms that need no `eval`, so those that generate code are dead.';
const NO_WEBGPU = 'The stack draws with WebGL or Canvas 2D, never WebGPU.';
const NO_OFFSCREEN = 'The stack draws to its canvas alone, never into a texture.';
const NO_SPRITE_MASKS = 'Spine clips with polygons, which use the stencil.';
const IMAGES_ONLY = 'Every texture of the stack is an image, a canvas or a buffer.';

/** @type {import('./patches.js').Patch[]} */
export const PIXI8_PRUNING = [
  {
    file: pixi('unsafe-eval/init'),
    find: /^import \{ (GpuUboSystem|ParticleBuffer|generateParticleUpdatePolyfill) \}.*|Object\.assign\((GpuUboSystem|ParticleBuffer)\.prototype[^}]*\}\);/gm,
    replace: '',
    why: 'The stack draws with neither WebGPU nor particle containers.',
  },
  withoutImport('GlShaderSystem', 'generateShaderSyncCode', NO_EVAL),
  withoutImport('GlUniformGroupSystem', 'generateUniformsSync', NO_EVAL),
  withoutImport('GlUboSystem', 'createUboSyncFunctionSTD40', NO_EVAL),
  { file: pixi('uniformParsers'), find: /^ +(ubo|uniform): `[^`]*`,?/gm, replace: '', why: NO_EVAL },

  withoutImport('shared/shader/Shader', 'GpuProgram', NO_WEBGPU),
  withoutImport('compileHighShaderToProgram', 'GpuProgram', NO_WEBGPU),
  { file: pixi('shared/shader/Shader'), find: 'if (gpu) {', replace: 'if (false) {', why: NO_WEBGPU },
  {
    file: pixi('compileHighShaderToProgram'),
    find: /(?<=^function compileHighShaderGpuProgram)[^]*?^\}/m,
    replace: '() {}',
    why: NO_WEBGPU,
  },
  {
    file: /\/(DefaultShader\.mjs|(spine-pixi-v8|spine-p8-42)\/dist\/darktint\/DarkTintShader\.js)$/,
    find: /compileHighShaderGpuProgram\(\{[^]*?\}\);/,
    replace: 'undefined;',
    why: NO_WEBGPU,
  },

  ...withoutEntries('SharedSystems', ['ExtractSystem', 'GenerateTextureSystem'], NO_OFFSCREEN),
  ...withoutEntries('gl/WebGLRenderer', ['GlBackBufferSystem'], NO_OFFSCREEN),
  ...withoutMethods('GlTextureSystem', ['getMsaaRenderBuffer', 'generateCanvas', 'getPixels'], NO_OFFSCREEN),
  ...withoutMethods('RenderTargetSystem', ['copyToTexture', 'copyDepthTexture'], NO_OFFSCREEN),
  ...withoutMethods(
    'GlRenderTargetAdaptor',
    [
      'copyToTexture',
      'copyDepthTexture',
      '_clearEachAttachment',
      '_setDrawBuffers',
      '_getDrawBuffers',
      '_initColor',
      '_initDepth',
      '_resizeColor',
      '_resizeStencil',
      '_attachMsaaDepthStencil',
      '_attachDepthStencilTexture',
      '_getDepthStencilAttachmentPoint',
    ],
    NO_OFFSCREEN,
  ),

  ...withoutEntries('rendering/init', ['AlphaMask'], NO_SPRITE_MASKS),
  ...withoutEntries('SharedSystems', ['AlphaMaskPipe'], NO_SPRITE_MASKS),

  ...withoutEntries('rendering/init', ['VideoSource'], IMAGES_ONLY),
  ...withoutEntries(
    'GlTextureSystem',
    ['glUploadVideoResource', 'glUploadCompressedTextureResource', 'createGlUploadCubeTextureResource'],
    IMAGES_ONLY,
  ),
  ...withoutMethods('GlTextureSystem', ['_initEmptyTextureCube'], IMAGES_ONLY),
  {
    file: pixi('mapFormatToGlInternalFormat'),
    find: /^ +\.\.\.extensions\.\w+ \? \{[^}]*\} : \{\},?/gm,
    replace: '',
    why: IMAGES_ONLY,
  },

  ...withoutEntries(
    'SharedSystems',
    ['HelloSystem', 'TextureGCSystem', 'RenderableGCSystem'],
    'One prints a greeting. The others are deprecated names for the one garbage collector.',
  ),
  {
    file: pixi('AbstractRenderer'),
    find: /^import '[./]+\/utils\/utils\.mjs';/m,
    replace: '',
    why: 'That import does nothing but put the triangulator, which only clipping needs, in the first chunk.',
  },
  {
    file: pixi('color/Color'),
    find: /^import \{ extend, colord \}[^]*?^extend\(\[namesPlugin\]\);/m,
    replace: `import { parseColor as colord } from ${JSON.stringify(PARSE_COLOR)};`,
    why: 'The browser already knows every CSS colour.',
  },
];
