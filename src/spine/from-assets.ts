import { SpineStageError } from '../shared/errors.js';
import { isBinarySkeleton } from '../versions/skeleton-version.js';
import { parseAtlasText } from '../loading/atlas.js';
import type { AtlasPage, SkeletonSource, Texture } from '../ports/index.js';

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

/** A page of an atlas that spine-pixi's loader parsed. Its regions have the shape of ours. */
interface LoadedPage extends AtlasPage {
  readonly texture: { texture: Texture } | null;
}

function atlasIn(asset: unknown, alias: string, get: GetAsset): Omit<SkeletonSource, 'name' | 'skeleton'> {
  const content = asResource(asset).data ?? asset;
  if (typeof content === 'string') {
    const pages = parseAtlasText(content, (flaw) => new SpineStageError('bad-atlas', `"${alias}" ${flaw}`));
    return { atlasText: content, pages, textures: texturesOf(pages, (page) => findPage(page, alias, get)) };
  }
  const { pages } = (content ?? {}) as { pages?: LoadedPage[] };
  if (!pages) throw notLoaded(alias, 'atlas');
  if (pages.every((page) => 'regions' in page && page.texture)) {
    return { atlasText: '', pages, textures: texturesOf(pages, (page) => page.texture?.texture) };
  }
  const remedy = "Load it as text, with `loadParser: 'loadTxt'`, and its pages beside it.";
  throw new SpineStageError('bad-atlas', `"${alias}" was parsed by pixi-spine's loader. ${remedy}`);
}

function texturesOf<Page extends AtlasPage>(pages: readonly Page[], find: (page: Page) => unknown) {
  const found = pages.map((page) => [page.name, find(page)]).filter(([, texture]) => texture);
  return Object.fromEntries(found) as Record<string, Texture>;
}

/** A page may be loaded under several aliases. */
function findPage({ name }: AtlasPage, atlasAlias: string, get: GetAsset): unknown {
  const folder = atlasAlias.slice(0, atlasAlias.lastIndexOf('/') + 1);
  const asset = [folder + name, `${atlasAlias}_page_${name}`, name].map(get).find(Boolean);
  return asResource(asset).texture ?? asset;
}
