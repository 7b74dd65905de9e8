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

/** Makes the branches of some conditions dead, for the minifier to drop. */
function neverTrue(path, conditions, why) {
  return conditions.map((condition) => ({
    file: pixi(path),
    find: new RegExp(`if \\(${condition.replace(/[^\w ]/g, '\\$&')}.*?\\)(?= \\{| return)`, 'g'),
    replace: 'if (false)',
    why,
  }));
}

const standIn = (name) => JSON.stringify(join(ROOT, `src/bundles/pixi8/${name}.ts`));

const NO_EVAL = 'The stack runs the forms that need no `eval`, so those that generate code are dead.';
const NO_WEBGPU = 'The stack draws with WebGL or Canvas 2D, never WebGPU.';
const NO_OFFSCREEN = 'The stack draws to its canvas alone, never into a texture.';
const NO_SPRITE_MASKS = 'Spine clips with polygons, which use the stencil.';
const NO_FILTERS = 'The stack holds no filter, and nothing that draws with one.';
const NO_UNIFORM_BLOCKS = 'No shader of the stack has a uniform block.';
const NO_GRAPHICS = 'Nothing in the stack draws with `Graphics` or `Mesh`.';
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
    file: pixi('DefaultShader'),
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

  ...withoutMethods('GlRenderTargetAdaptor', ['_initStencil', 'finishRenderPass'], NO_OFFSCREEN),
  ...neverTrue(
    'GlRenderTargetAdaptor',
    ['layer !== 0 &&', 'mipLevel > 0', '!renderTarget.isRoot &&', 'gpuRenderTarget.framebuffer'],
    NO_OFFSCREEN,
  ),
  ...withoutMethods('RenderTargetSystem', ['getBindState', 'finishRenderPass'], NO_OFFSCREEN),
  ...withoutMethods('RenderTarget', ['ensureDepthStencilTexture'], NO_OFFSCREEN),
  ...withoutEntries('container/Container', ['cacheAsTextureMixin'], NO_OFFSCREEN),
  ...withoutMethods(
    'RenderGroupPipe',
    ['_addRenderableCacheAsTexture', '_executeCacheAsTexture'],
    NO_OFFSCREEN,
  ),
  ...neverTrue('RenderGroupSystem', ['renderGroup.isCachedAsTexture', 'renderGroup.texture'], NO_OFFSCREEN),
  withoutImport('RenderGroupSystem', 'TexturePool', NO_OFFSCREEN),
  withoutImport('container/RenderGroup', 'TexturePool', NO_OFFSCREEN),
  ...withoutMethods(
    'container/RenderGroup',
    [
      'enableCacheAsTexture',
      'updateCacheTexture',
      'get textureOffsetInverseTransform',
      'get cacheToLocalTransform',
    ],
    NO_OFFSCREEN,
  ),
  {
    file: pixi('ViewSystem'),
    find: /^import \{ (Canvas|Texture)Pool .*|^ +(Canvas|Texture)Pool\.\w+\(.*\);/gm,
    replace: '',
    why: 'Only text uses the pools, and they need not know the size of the screen.',
  },
  ...withoutMethods(
    'color/Color',
    ['toRgbArray', 'toLittleEndianNumber'],
    'Nothing in the stack calls these.',
  ),
  ...withoutMethods('bounds/Bounds', ['fitBounds', 'fit', 'toString'], 'Nothing in the stack calls these.'),
  withoutImport('texture/Texture', 'TextureMatrix', 'Only meshes and tiling sprites use it.'),
  ...withoutMethods(
    'GlTextureSystem',
    ['_bindSampler', '_initSampler', '_getGlSampler'],
    'Pixi never turns separate samplers on.',
  ),
  ...withoutMethods('AbstractRenderer', ['_unsafeEvalCheck'], NO_EVAL),
  ...withoutMethods('GlContextSystem', ['createContext'], 'The surface makes the context.'),

  ...withoutEntries('container/Container', ['getFastGlobalBoundsMixin'], NO_FILTERS),
  ...withoutMethods('BlendModePipe', ['_beginAdvancedBlendMode', '_ensureFilterEffect'], NO_FILTERS),
  ...withoutMethods('shapes/Rectangle', ['intersects', 'strokeContains', 'containsRect'], NO_FILTERS),

  ...withoutEntries('gl/WebGLRenderer', ['GlUboSystem'], NO_UNIFORM_BLOCKS),
  ...withoutMethods('GlShaderSystem', ['bindUniformBlock'], NO_UNIFORM_BLOCKS),
  ...withoutMethods('GlBufferSystem', ['bindBufferBase', 'bindBufferRange'], NO_UNIFORM_BLOCKS),
  {
    file: pixi('unsafe-eval/init'),
    find: /^import \{ \w*Ubo.*|Object\.assign\(\w*UboSystem\.prototype[^]*?\}\);/gm,
    replace: '',
    why: NO_UNIFORM_BLOCKS,
  },
  {
    file: pixi('generateShaderSyncPolyfill'),
    find: /^import \{ (BufferResource|TextureView) .*| \|\| resource instanceof (BufferResource|TextureView)/gm,
    replace: '',
    why: NO_UNIFORM_BLOCKS,
  },

  {
    file: pixi('gl/WebGLRenderer'),
    find: /^import \{ Gl(Mesh|Graphics)Adaptor .*|, Gl(Mesh|Graphics)Adaptor(?=,|\])/gm,
    replace: '',
    why: NO_GRAPHICS,
  },
  {
    file: pixi('text/TextStyle'),
    find: new RegExp(importOf('GraphicsContext'), 'm'),
    replace: `import { Texture } from '../../rendering/renderers/shared/texture/Texture.mjs';
      const fill = { color: 0xffffff, alpha: 1, texture: Texture.WHITE, matrix: null, fill: null, textureSpace: 'local' };
      const line = { width: 1, alignment: 0.5, miterLimit: 10, cap: 'butt', join: 'miter', pixelLine: false };
      const GraphicsContext = { defaultFillStyle: fill, defaultStrokeStyle: { ...fill, ...line } };`,
    why: 'Text takes two sets of defaults from `Graphics`, and would bring all of it.',
  },
  {
    file: pixi('CanvasStencilMaskPipe'),
    find: /^import \{ Graphics .*|maskContainer instanceof Graphics/gm,
    replace: (found) => (found.startsWith('import') ? '' : 'maskContainer.context'),
    why: NO_GRAPHICS,
  },

  ...withoutEntries('rendering/init', ['AlphaMask'], NO_SPRITE_MASKS),
  ...withoutEntries('SharedSystems', ['AlphaMaskPipe'], NO_SPRITE_MASKS),

  ...withoutEntries('rendering/init', ['ColorMask'], NO_SPRITE_MASKS),
  ...withoutEntries('SharedSystems', ['ColorMaskPipe', 'CustomRenderPipe'], NO_SPRITE_MASKS),
  {
    file: pixi('RenderGroupSystem'),
    find: 'renderPipes.colorMask.buildStart();',
    replace: '',
    why: NO_SPRITE_MASKS,
  },

  ...withoutEntries('rendering/init', ['VideoSource'], IMAGES_ONLY),
  ...withoutEntries(
    'GlTextureSystem',
    ['glUploadVideoResource', 'glUploadCompressedTextureResource', 'createGlUploadCubeTextureResource'],
    IMAGES_ONLY,
  ),
  ...withoutMethods('GlTextureSystem', ['_initEmptyTextureCube', '_initEmptyTexture3D'], IMAGES_ONLY),
  {
    file: pixi('mapFormatToGl(Type|Format|InternalFormat)'),
    find: /^ {4}(?!(rgba8unorm|bgra8unorm|rgba32\w+):)"?[\w-]+"?: .*/gm,
    replace: '',
    why: IMAGES_ONLY,
  },
  {
    file: pixi('GlContextSystem'),
    find: /^ +(s3tc|etc|pvrtc|atc|astc|bptc|rgtc)\w*: .*/gm,
    replace: '',
    why: IMAGES_ONLY,
  },
  {
    file: pixi('rendering/init'),
    find: /^import '.*textureFrom\.mjs';/m,
    replace: '',
    why: 'Textures are made by the display port, never by name from a cache.',
  },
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
    replace: `import { parseColor as colord } from ${standIn('parse-color')};`,
    why: 'The browser already knows every CSS colour.',
  },
  {
    file: pixi('logging/deprecation'),
    find: /^const deprecation = [^]*(?=^export)/m,
    replace: 'function deprecation() {}',
    why: 'No page can act on these warnings: the stack has one fixed version of Pixi.',
  },
  {
    file: pixi('uniformSyncFunctions'),
    find: /^ {2}(u32|bool|"vec\d<(i32|u32|bool)>"|"vec3<f32>"|"mat[24]x\d<f32>")\(.*\n[^]*?^ {2}\},?/gm,
    replace: '',
    why: 'No shader of the stack has a uniform of these types.',
  },
  {
    file: pixi('(getAttributeInfoFromFormat|getGlTypeFromFormat)'),
    find: /^ {2}(s\w+|float16\w+|unorm16\w+): .*/gm,
    replace: '',
    why: 'No shader of the stack has an attribute of these formats.',
  },
  {
    file: pixi(
      '(generateProgram|GlShaderSystem|addMaskLocalBounds|addBits|BindGroup|Shader|BackgroundSystem|BlendModePipe|GlContextSystem|ensureAttributes|RenderTargetSystem|GlRenderTargetAdaptor)',
    ),
    find: /^import \{ warn \}.*/m,
    replace: 'function warn() {}',
    why: 'These are about misuse of the renderer, which no page can mend.',
  },
  {
    file: pixi(
      '(AbstractRenderer|UniformGroup|TextureSource|BindGroup|Shader|RenderTarget|GlGeometrySystem|RenderTargetSystem|GlTextureSystem)',
    ),
    find: /(?<=throw new Error\()\s*(["`]).*\1\s*(?=\);)/g,
    replace: '"Pixi was misused"',
    why: 'These messages are for code that calls the renderer, and the stack trace tells that code enough.',
  },
  {
    file: pixi('(defaultProgramTemplate|colorBit|roundPixelsBit|generateTextureBatchBit|globalUniformsBit)'),
    find: /^ {3,}(\/\/.*)?/gm,
    replace: '',
    why: "A shader's indentation and comments are in a string, which no minifier touches.",
  },
  {
    file: pixi('ticker/Ticker'),
    find: /^[^]+$/,
    replace: `export { Ticker } from ${standIn('ticker')};`,
    why: 'A stage has a clock of its own, and nothing else needs priorities or frame limits.',
  },
  {
    file: pixi('logProgramError'),
    find: /logPrettyShaderError\(gl, (\w+Shader)\)/g,
    replace: 'console.error(gl.getShaderInfoLog($1))',
    why: "The driver's own message is enough for shaders that no page can change.",
  },
];
