import { posix } from 'node:path';
import { parseAtlasText } from '../../src/loading/atlas.js';
import { folderOf, stemOf } from '../../src/loading/folder/paths.js';
import type { LoadedExport } from '../../src/loading/load-export.js';
import type { AtlasPage, AtlasRegion, SkeletonInfo } from '../../src/ports/index.js';
import type { ImageTexture } from '../../src/renderers/no-pixi/texture.js';
import { cached } from '../../src/shared/memo.js';
import { compareMinors, minorOf } from '../../src/versions/skeleton-version.js';
import { skelToJson } from '../../src/versions/upgrade/skel-to-json.js';
import { nameOf, type OpenInput } from '../files/inputs.js';
import type { Bytes, Files } from '../files/trees.js';
import { rasterOf } from '../headless/browser.js';
import type { Meter } from '../headless/meter.js';
import type { Raster } from '../headless/raster.js';
import { exportsOf, sharedEngine } from '../headless/scene.js';
import { readSkeleton, type Selection } from '../headless/takes.js';
import { baseOf, companionsOf } from './companions.js';
import { keepPages, repack } from './pack.js';
import type { Art, NewPage, NewRegion, Packing, ScaleOf } from './pack.js';
import { HEADROOMS, MOST_SCALED_SHARE, bytesOf, rooted, type Arrangement, type Plan } from './plan.js';
import { pruneJson } from './prune-json.js';
import { pruneSkel } from './prune-skel.js';
import { encode, extensionOf, glows, premultiplied, straightened, type Encoding } from './texels.js';
import { writeAtlas } from './write-atlas.js';

/** With less of the regions' area than this in use, they are packed anew. */
const LEAST_USED_SHARE = 0.85;

interface SpinesOptions {
  selection: Selection;
  lossless: boolean;
  /** For other runtimes, each atlas is in the format of its own Spine version. */
  isPortable: boolean;
  /** How large each region is shown, if they may be scaled to that. */
  meter?: Meter;
}

const areaOf = (regions: readonly AtlasRegion[], scaleOf: ScaleOf = () => 1) =>
  regions.reduce((sum, region) => sum + region.width * region.height * scaleOf(region) ** 2, 0);

const regionsIn = (info: SkeletonInfo) => new Set(info.skins.flatMap((skin) => info.regionsOf(skin)));

/** One skeleton, with what was not asked for taken out, and the regions that the rest shows. */
async function prune(loaded: LoadedExport, input: OpenInput, selection: Selection) {
  const { source } = await readSkeleton(loaded);
  const original = input.files.get(input.folder.pathOf(loaded.url)) as Bytes;
  const { skeleton } = source;
  const pruned =
    skeleton instanceof Uint8Array
      ? await pruneSkel(original, loaded.minor ?? '', selection)
      : pruneJson(skeleton, selection);
  const { spine } = await sharedEngine();
  const used = regionsIn(spine.describe(spine.readSkeleton({ ...source, skeleton: pruned })));
  const all = (source.pages ?? []).flatMap((page) => page.regions);
  const regions = all.filter((region) => used.has(region));
  const as = (extension: string, bytes: Bytes) => ({ loaded, source, all, regions, extension, bytes });
  if (pruned instanceof Uint8Array) return as('.skel', pruned as Bytes);

  // An old export was rewritten for a core as it loaded. What is kept is the file as its own Spine wrote it.
  if (loaded.binary && !(selection.animations ?? selection.skins)) return as('.skel', original);
  const json = loaded.binary
    ? skelToJson(original, minorOf(loaded.version) ?? '2.1')
    : await input.folder.open(loaded.url).json('bad-skeleton');
  return as('.json', bytesOf(JSON.stringify(pruneJson(json as object, selection))));
}

type Pruned = Awaited<ReturnType<typeof prune>>;

/** Other runtimes take one kind of alpha for a whole skeleton. Straight alpha suits AVIF, unless something glows. */
function artOf(skeletons: readonly Pruned[], lossless: boolean): Art & { glows: boolean } {
  const regions = skeletons.flatMap((skeleton) => skeleton.regions);
  const images = new Map<AtlasPage, Raster>();
  for (const { source, regions: own } of skeletons) {
    for (const { page } of own)
      images.set(page, rasterOf((source.textures[page.name] as ImageTexture).source.resource));
  }
  const isGlowing = [...images].some(([{ pma }, image]) => pma && glows(image));
  const isPremultiplied = isGlowing || (lossless && [...images.keys()].every(({ pma }) => pma));
  const convert = isPremultiplied ? premultiplied : straightened;
  const converted = new Map<Raster, Raster>();
  const rasters = new Map(
    Array.from(images, ([page, image]) => [
      page,
      Boolean(page.pma) === isPremultiplied ? image : cached(converted, image, () => convert(image)),
    ]),
  );
  return { regions, rasters, isPremultiplied, glows: isGlowing };
}

/** A region that no pose showed, such as one that code attaches, is taken to be shown as large as most are. */
function magnifier({ magnifications }: Meter, regions: readonly AtlasRegion[]): ScaleOf {
  const seen = regions.flatMap((region) => magnifications.get(region) ?? []).sort((a, b) => a - b);
  const usual = seen[Math.floor(seen.length * 0.75)] ?? 1;
  return (region) =>
    region.page.filter?.[1] === 'Nearest' ? Infinity : (magnifications.get(region) ?? usual);
}

/** The plan for a skeleton, or for those of a layout, which share their pages. */
export async function planSpines(input: OpenInput, options: SpinesOptions): Promise<Plan> {
  const { content, folder } = input;
  const skeletons = new Map<string, Pruned>();
  for (const [id, loaded] of exportsOf(content))
    skeletons.set(id, await prune(loaded, input, options.selection));
  const all = [...skeletons.values()];
  const art = artOf(all, options.lossless);
  const isPixelArt =
    art.regions.length > 0 && art.regions.every(({ page }) => page.filter?.[1] === 'Nearest');

  const isListed = content.kind === 'layout' && content.value.manifest !== undefined;
  const base = baseOf(input);
  /** Where a skeleton is written: with no extension, and beside its original unless a manifest lists it. */
  const placeOf = (id: string, { loaded }: Pruned) => {
    const path = folder.pathOf(loaded.url);
    return isListed ? base + id : folderOf(path) + stemOf(path);
  };

  async function write(packing: Packing, encoding: Encoding) {
    const pages = [...new Set(Array.from(packing.values(), ({ page }) => page))];
    const stem = base + nameOf(input) + (art.isPremultiplied ? '-pma' : '');
    const pathOf = (page: NewPage) =>
      `${stem}${page === pages[0] ? '' : `.${pages.indexOf(page) + 1}`}.${extensionOf(encoding)}`;
    const files: Files = new Map();
    for (const page of pages)
      files.set(pathOf(page), await encode(page.raster, encoding, art.isPremultiplied));
    const listed: string[] = [];
    for (const [id, skeleton] of skeletons) {
      const place = placeOf(id, skeleton);
      const regions = skeleton.regions.map((region) => packing.get(region) as NewRegion);
      const text = writeAtlas(regions, {
        nameOf: (page) => posix.relative(`/${folderOf(place)}`, `/${pathOf(page)}`),
        isPremultiplied: art.isPremultiplied,
        isForSpine3: options.isPortable && compareMinors(skeleton.loaded.minor ?? '4.0', '4.0') < 0,
      });
      const own: [string, Bytes][] = [[place + skeleton.extension, skeleton.bytes]];
      if (skeleton.regions.length) own.push([`${place}.atlas`, bytesOf(text)]);
      for (const [path, bytes] of own) files.set(path, bytes);
      listed.push(...own.map(([path]) => path));
    }
    const companions = await companionsOf(input, listed);
    return rooted(new Map([...companions.files, ...files]), companions.manifest ?? (listed[0] as string));
  }

  async function* arrangements(): AsyncGenerator<Arrangement> {
    const arrange = (label: string, packing: Packing, change?: Arrangement['change']) => ({
      label,
      change,
      write: (encoding: Encoding) => write(packing, encoding),
    });
    const used = areaOf(art.regions);
    const magnification = options.meter && magnifier(options.meter, art.regions);
    for (const headroom of HEADROOMS) {
      const scaleOf: ScaleOf = (region) => {
        const scale = (magnification?.(region) ?? 1) * headroom;
        return scale < MOST_SCALED_SHARE ? scale : 1;
      };
      const share = Math.sqrt(areaOf(art.regions, scaleOf) / used);
      if (share < MOST_SCALED_SHARE)
        yield arrange(`scaled to ${Math.round(share * 100)}%`, await repack(art, scaleOf), 'scaled');
    }
    const isLoose = all.some(
      ({ source, regions }) => regions.length && !parseAtlasText(source.atlasText, Error).length,
    );
    if (isLoose || used < LEAST_USED_SHARE * areaOf(onSameImages(all, art)))
      yield arrange('repacked', await repack(art, () => 1), 'moved');
    yield arrange('as packed', keepPages(art));
  }

  const losslessFor = art.glows ? 'a premultiplied glow' : isPixelArt ? 'pixel art' : undefined;
  return { losslessFor, arrangements: arrangements() };
}

/** Every region of the pages in use. An atlas that several skeletons share counts once. */
function onSameImages(skeletons: readonly Pruned[], { rasters }: Art): AtlasRegion[] {
  const byImage = new Map(
    skeletons.flatMap(({ all }) => all).map(({ page }) => [rasters.get(page), page.regions]),
  );
  byImage.delete(undefined);
  return [...byImage.values()].flat();
}
