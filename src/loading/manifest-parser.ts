import { isRecord } from '../shared/is-record.js';
import { assetsOf, type Manifest, type ManifestAsset } from './manifest.js';
import { splitFileName, withoutFolder, withoutQuery } from './urls.js';

/** An asset, by the alias that shows what kind of file it is. */
export interface ManifestFile {
  /** The file name, without folder or extension. */
  id: string;
  /** Empty, or ending in a slash. */
  folder: string;
  fileName: string;
  asset: ManifestAsset;
}

export interface ManifestSkeleton {
  id: string;
  skeleton: ManifestFile;
  /** `undefined` for a skeleton with no images. */
  atlas: ManifestFile | undefined;
}

/** The file names of one export. A skeleton with no images has only `skel`. */
export interface SpineAssetData {
  skel: string;
  atlas?: string;
  texture?: string;
}

export type SettingsName = 'texts' | 'particles';

const ATLAS = /\.atlas(\.txt)?$/i;
// TexturePacker's `sheet.png.json` is never a skeleton.
const SKELETON = /(?<!\.(png|webp|avif|jpe?g))\.(json|skel)(\.bytes|\.txt)?$/i;
const SETTINGS = /^(texts|particles)\.json$/i;

export function filesOf(manifest: Manifest, kind: RegExp): ManifestFile[] {
  return assetsOf(manifest).flatMap((asset) => {
    const paths = [...asset.aliases, ...asset.sources].map(withoutQuery);
    const path = paths.find((candidate) => kind.test(candidate));
    if (!path) return [];
    const folder = path.slice(0, path.lastIndexOf('/') + 1);
    const fileName = path.slice(folder.length);
    return [{ id: splitFileName(fileName)[0], folder, fileName, asset }];
  });
}

export function atlasFilesOf(manifest: Manifest): ManifestFile[] {
  return filesOf(manifest, ATLAS);
}

/** Every file that by its extension could be a skeleton, JSON before binary. */
export function skeletonFilesOf(manifest: Manifest): ManifestFile[] {
  const isBinary = ({ fileName }: ManifestFile) => Number(/\.skel\b/i.test(fileName));
  return filesOf(manifest, SKELETON)
    .filter(({ fileName }) => !SETTINGS.test(fileName))
    .sort((a, b) => isBinary(a) - isBinary(b));
}

/** For `spine/ui/ui.json`, `spine/`. `undefined` for a file whose folder is not named after it. */
function parentOfOwnFolder({ id, folder }: ManifestFile): string | undefined {
  return `/${folder}`.endsWith(`/${id}/`) ? folder.slice(0, -id.length - 1) : undefined;
}

/** Finds the Spine exports and the settings in a manifest. */
export const ManifestParser = {
  /**
   * The skeletons that have an atlas of their name in their bundle, then those that have none but lie
   * among atlases. An id is listed once, and JSON wins over binary.
   */
  skeletons(manifest: Manifest): ManifestSkeleton[] {
    const atlases = atlasFilesOf(manifest);
    const atlasFolders = new Set(atlases.map(({ folder }) => folder));
    const parents = new Set(atlases.flatMap((atlas) => parentOfOwnFolder(atlas) ?? []));
    const isAmongAtlases = (file: ManifestFile) => {
      const parent = parentOfOwnFolder(file);
      return atlasFolders.has(file.folder) || (parent !== undefined && parents.has(parent));
    };

    const paired = skeletonFilesOf(manifest).map((skeleton) => {
      const { id, folder, asset } = skeleton;
      const named = atlases.filter((atlas) => atlas.id === id && atlas.asset.bundle === asset.bundle);
      return { id, skeleton, atlas: named.find((atlas) => atlas.folder === folder) ?? named[0] };
    });
    const byId = new Map<string, ManifestSkeleton>();
    for (const entry of paired) if (entry.atlas && !byId.has(entry.id)) byId.set(entry.id, entry);
    for (const entry of paired)
      if (isAmongAtlases(entry.skeleton) && !byId.has(entry.id)) byId.set(entry.id, entry);
    return [...byId.values()];
  },

  /** `skeletons`, as file names. */
  getSpineAssets(manifest: Manifest): SpineAssetData[] {
    return ManifestParser.skeletons(manifest).map(({ id, skeleton, atlas }) => ({
      skel: skeleton.fileName,
      ...(atlas && { atlas: atlas.fileName, texture: `${id}.png` }),
    }));
  },

  /** The file names of a bundle's assets whose first alias ends in `type`. `undefined` if they are not a list. */
  getAssetByType(bundle: Manifest['bundles'][number], type: string): string[] | undefined {
    if (!Array.isArray(bundle.assets)) return undefined;
    const aliases = assetsOf({ bundles: [bundle] }).map(({ aliases: [first = ''] }) => first);
    return aliases.filter((alias) => alias.endsWith(type)).map(withoutFolder);
  },

  /** The keys that a game's asset cache may hold a file under, likeliest first. */
  cacheKeys({ fileName, asset }: ManifestFile, folder?: string): string[] {
    const key = folder ? `${folder.replace(/\/$/, '')}/${fileName}` : fileName;
    return [...new Set([key, ...asset.aliases])];
  },

  /** `texts.json`, else `settings/texts.json`, else one in any folder; and likewise for particles. */
  settings(manifest: Manifest, name: SettingsName): ManifestFile | undefined {
    const files = filesOf(manifest, new RegExp(`(^|/)${name}\\.json$`, 'i'));
    const aliased = (alias: string) => files.find(({ asset }) => asset.aliases.includes(alias));
    return aliased(`${name}.json`) ?? aliased(`settings/${name}.json`) ?? files[0];
  },

  /** A manifest of what a Pixi 4 to 6 loader has loaded, each resource under its loader name. */
  fromLoaderResources(resources: Readonly<Record<string, unknown>>): Manifest {
    const assets = new Map<string, { alias: string[]; src: string }>();
    const list = (alias: string, src: string) => assets.set(alias, { alias: [alias], src });
    for (const [name, resource] of Object.entries(resources)) {
      const { url, spineData } = isRecord(resource) ? resource : {};
      const src = typeof url === 'string' ? url : name;
      list(name, src);
      if (!spineData) continue;
      // pixi-spine loaded the atlas and its pages under names of its own.
      const [stem] = splitFileName(SKELETON.test(name) ? name : withoutQuery(src));
      for (const alias of [`${stem}.atlas`, `${stem}.png`])
        if (!Object.hasOwn(resources, alias)) list(alias, alias);
    }
    return { bundles: [{ name: 'default', assets: [...assets.values()] }] };
  },
};
