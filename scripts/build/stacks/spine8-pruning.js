import { standIn } from './pixi8-pruning.js';

/** What the Pixi 8 stack leaves out of spine-pixi-v8. A game's own runtime is never touched. */

const spinePixi = (file) => new RegExp(`/(spine-pixi-v8|spine-p8-42)/dist/${file}\\.js$`);
const spineCore = (file) =>
  new RegExp(`(?<!spine-pixi-v7|spine-p7-42)/node_modules/@esotericsoftware/spine-core/dist/${file}\\.js$`);

/** The classes of spine-core that `src/runtimes` takes from a runtime's module. */
const USED_CLASSES = [
  'Animation',
  'AtlasAttachmentLoader',
  'Bone',
  'BoundingBoxAttachment',
  'ClippingAttachment',
  'MeshAttachment',
  'PointAttachment',
  'RegionAttachment',
  'Skeleton',
  'SkeletonBinary',
  'SkeletonData',
  'SkeletonJson',
  'Skin',
  'Slot',
  'TextureAtlas',
];

/** @type {import('./patches.js').Patch[]} */
export const SPINE8_PRUNING = [
  {
    file: spinePixi('index'),
    find: /\*(?= from '@esotericsoftware\/spine-core')/,
    replace: `{ ${USED_CLASSES} }`,
    why: 'The module is handed over whole, so a bundler has to keep all that it exports.',
  },
  {
    file: spinePixi('SpinePipe'),
    find: '@esotericsoftware/spine-canvas',
    replace: '@esotericsoftware/spine-core',
    why: 'All that is left of this import is what that package passes on.',
  },
  {
    file: spinePixi('Spine'),
    find: /^export (?=class \w+BoundsProvider)|^ {4}static (from|createOptions)\(.*\{\n[^]*?^ {4}\}\n| Cache,/gm,
    replace: '',
    why: 'The rig measures itself, and is made from data that we have read.',
  },
  {
    file: spinePixi('Spine'),
    find: /^(import \{.*) Graphics,(.*)([^]*?)new Graphics\b([^]*?)mask\.clear\(\)\.poly\(vertices\).*/m,
    replace:
      `$1$2 import { PolygonMask } from ${standIn('polygon-mask')};` +
      "import { Triangulator } from '@esotericsoftware/spine-core';" +
      '$3new PolygonMask(new Triangulator())$4mask.trace(vertices);',
    why: 'The masks of slot objects are all that it draws with `Graphics`.',
  },
  {
    file: spinePixi('SpineTexture'),
    find: /(?<=^export class SpineTexture)[^]*/m,
    replace: ' {}',
    why: 'Pages get our own textures. Only its name is needed, by which a runtime is recognised.',
  },
  {
    file: spineCore('Skeleton(Bounds|Clipping)'),
    find: /^ {4}(clipTrianglesRender|aabb(Contains|Intersects)\w+|(containsPoint|intersectsSegment)\w*)\(.*\{\n[^]*?^ {4}\}\n/gm,
    replace: '',
    why: 'Only other renderers clip that way, and the rig tests for hits itself.',
  },
  {
    file: spineCore('(Animation|AnimationState|Skeleton|SkeletonData|Skin)'),
    find: /^ +if \(!\w+\)\s+throw new Error\("\w+ cannot be null\."\);/gm,
    replace: '',
    why: 'The rig checks names itself, and passes no null.',
  },
  {
    file: spineCore('(Skin|attachments/(Mesh|Region|Path|Point|Clipping|BoundingBox)?Attachment)'),
    find: /^ {4}(copy|copyTo|copySkin|newLinkedMesh)\(.*\{\n[^]*?^ {4}\}\n/gm,
    replace: '',
    why: 'Skins are combined with the attachments that they have, never with copies.',
  },
  {
    file: /\/spine-p8-42\/.*\/dist\/Skeleton\.js$/,
    find: /^ {4}updateWorldTransformWith\(.*\{\n[^]*?^ {4}\}\n/m,
    replace: '',
    why: 'A skeleton hangs on another by a slot object, not by a bone.',
  },
];
