import { SpineStageError } from '../shared/errors.js';
import { isBinarySkeleton } from '../versions/skeleton-version.js';
import type { SkeletonSource, Texture } from '../ports/index.js';
import type { EsotericAtlas } from './game-runtimes/esoteric/atlas.js';

type GetAsset = (alias: string) => unknown;

/** What a loader may leave under an alias: the asset itself, or a resource that holds it. */
interface Resource {
  data?: unknown;
  texture?: unknown;
  spineData?: object;
}

const asResource = (asset: unknown) => (asset ?? {}) as Resource;

/** The skeleton data that a pixi-spine loader built, or that the game put there itself. */
export function builtData(asset: unknown): object | undefined {
  if (typeof asset !== 'object' || !asset) return undefined;
  return asResource(asset).spineData ?? ('findAnimation' in asset ? asset : undefined);
}

const sources = new WeakMap<object, { atlas: unknown; source: SkeletonSource }>();

/** The export that a game's loader fetched. It is the same object while the assets are, to be parsed once. */
export function sourceFromAssets(
  get: GetAsset,
  aliases: { skeleton: string; atlas?: string },
): SkeletonSource {
  const name = aliases.skeleton;
  const skeleton = skeletonIn(get(name), name);
  const atlas = aliases.atlas === undefined ? '' : get(aliases.atlas);
  const known = sources.get(skeleton);
  if (known && known.atlas === atlas) return known.source;

  const source = { name, skeleton, ...atlasIn(atlas, aliases.atlas ?? '', get) };
  sources.set(skeleton, { atlas, source });
  return source;
}

function notLoaded(alias: string, what: string): SpineStageError {
  return new SpineStageError('not-found', `The assets hold no ${what} under "${alias}". Load it first.`);
}

function skeletonIn(asset: unknown, alias: string): object {
  const content = asResource(asset).data ?? asset;
  if (isBinarySkeleton(content)) return content;
  if (content === asset && builtData(asset)) {
    const message = `"${alias}" was read by a Spine runtime that this engine does not have.`;
    throw new SpineStageError(
      'unsupported-version',
      `${message} Give the engine that runtime, or load the raw file.`,
    );
  }
  if (typeof content === 'object' && content) return content;
  throw notLoaded(alias, 'skeleton JSON or bytes');
}

function atlasIn(
  asset: unknown,
  alias: string,
  get: GetAsset,
): Pick<SkeletonSource, 'atlasText' | 'textures'> {
  const content = asResource(asset).data ?? asset;
  if (typeof content === 'string') return { atlasText: content, textures: pagesOf(content, alias, get) };
  const parsed = content as Partial<EsotericAtlas> | undefined;
  if (parsed?.pages?.every((page) => page.regions && page.texture)) return unparse(parsed as EsotericAtlas);
  if (!parsed?.pages) throw notLoaded(alias, 'atlas');
  const remedy = "Load it as text, with `loadParser: 'loadTxt'`, and its pages beside it.";
  throw new SpineStageError('bad-atlas', `"${alias}" was parsed by pixi-spine's loader. ${remedy}`);
}

/** A page is a name that starts the text or follows a blank line. It may be loaded under several aliases. */
function pagesOf(text: string, atlasAlias: string, get: GetAsset): Record<string, Texture> {
  const folder = atlasAlias.slice(0, atlasAlias.lastIndexOf('/') + 1);
  const names = text.split(/\n\s*\n/).map((block) => block.trim().split(/\s*\n/, 1)[0] ?? '');
  return Object.fromEntries(
    names.flatMap((name) => {
      const aliases = [folder + name, `${atlasAlias}_page_${name}`, name];
      const asset = aliases.map(get).find(Boolean);
      return asset ? [[name, (asResource(asset).texture ?? asset) as Texture]] : [];
    }),
  );
}

/** An atlas that one runtime's loader parsed, as text again, which any runtime reads into its own classes. */
function unparse({ pages }: EsotericAtlas): Pick<SkeletonSource, 'atlasText' | 'textures'> {
  const lines = pages.flatMap(({ name, width, height, regions }) => [
    `\n${name}\nsize: ${width},${height}\nformat: RGBA8888\nfilter: Linear,Linear\nrepeat: none`,
    ...regions.flatMap((region) => [
      region.name,
      `  rotate: ${region.degrees === 90 || region.degrees || false}`,
      `  xy: ${region.x},${region.y}`,
      `  size: ${region.width},${region.height}`,
      `  orig: ${region.originalWidth},${region.originalHeight}`,
      `  offset: ${region.offsetX},${region.offsetY}`,
      `  index: ${region.index}`,
    ]),
  ]);
  const textures = Object.fromEntries(pages.map(({ name, texture }) => [name, texture?.texture as Texture]));
  return { atlasText: lines.join('\n'), textures };
}
