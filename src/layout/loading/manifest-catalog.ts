import { atlasStems } from '../../loading/atlas-names.js';
import type { FoundFile } from '../../loading/load-file.js';
import { assetsOf, type Manifest, type ManifestAsset } from '../../loading/manifest.js';
import {
  ManifestParser,
  atlasFilesOf,
  filesOf,
  skeletonFilesOf,
  type ManifestFile,
} from '../../loading/manifest-parser.js';
import { unlessMissing } from '../../loading/missing-files.js';
import {
  absoluteUrl,
  fileNameOf,
  isOpaque,
  siblingUrl,
  withQueryOf,
  withoutQuery,
} from '../../loading/urls.js';
import { IMAGE, type Catalog } from './catalog.js';
import type { ProjectFiles } from './project-files.js';
import { byPreference } from './file-preference.js';

const pathsOf = ({ sources, aliases }: ManifestAsset) => (sources.length ? sources : aliases);

/** Paths start from the manifest's folder. Failing that, from where Pixi would start: the page, or `assets/`. */
async function findBase({ url, file }: FoundFile, sample: string, files: ProjectFiles): Promise<string> {
  const own = siblingUrl(file.bases(url)[0], '');
  const others = [siblingUrl(url, ''), absoluteUrl('./'), siblingUrl(url, 'assets/')];
  for (const base of new Set([own, ...others])) {
    // A failure other than a missing file is reported when the skeleton is loaded.
    if (await unlessMissing(files.file(withQueryOf(base, sample, base))).catch(() => true)) return base;
  }
  return own;
}

/** A project that a Pixi or AssetPack manifest lists. */
export async function manifestCatalog(
  source: FoundFile,
  manifest: Manifest,
  { root = 'root', resolution }: { root?: string; resolution: number },
  files: ProjectFiles,
): Promise<Catalog> {
  const assets = assetsOf(manifest);
  const atlases = atlasFilesOf(manifest);
  const images = filesOf(manifest, IMAGE);
  const paired = new Map(ManifestParser.skeletons(manifest).map((entry) => [entry.id, entry]));
  // Reversed, so that the first file of an id wins.
  const skeletonFiles = skeletonFilesOf(manifest).reverse();
  const unpaired = new Map(skeletonFiles.map((skeleton) => [skeleton.id, skeleton]));
  const skeletonOf = (id: string) => paired.get(id)?.skeleton ?? unpaired.get(id);

  // With no atlas listed, only their content tells skeletons from other JSON.
  const listed = [...(paired.size || unpaired.has(root) ? paired : unpaired).keys()];
  const sample = skeletonOf(root) ?? skeletonOf(listed[0] ?? '');
  if (!sample) {
    const remedy = 'Add the .json or .skel files, with their atlases.';
    throw source.file.error('bad-settings', `lists no Spine export. ${remedy}`);
  }
  const base = await findBase(source, pathsOf(sample.asset)[0] ?? '', files);
  const urlsOf = (paths: string[]) =>
    byPreference(paths, resolution).map((path) => withQueryOf(base, path, base));
  const candidatesOf = (found: ManifestFile | undefined) => ({
    urls: found ? urlsOf(pathsOf(found.asset)) : [],
    required: true,
  });

  function atlasOf(id: string): ManifestFile | undefined {
    const near = atlases.filter(({ folder }) => folder === skeletonOf(id)?.folder);
    const named = atlasStems(id).flatMap((stem) => near.filter((atlas) => atlas.id === stem));
    // Spine packs the skeletons of one project into one atlas, named after the project.
    const shared = near.filter((atlas) => !skeletonOf(atlas.id));
    return paired.get(id)?.atlas ?? named[0] ?? (shared.length === 1 ? shared[0] : undefined);
  }

  /** A bundler may hash an image's name and leave the old one in the atlas. */
  function renamedPages({ folder }: ManifestFile): Record<string, string> {
    const near = images.filter((image) => image.folder === folder || !image.folder);
    return Object.fromEntries(
      near.flatMap((image) => {
        const { urls } = candidatesOf(image);
        const isAsNamed = urls.some((url) => !isOpaque(url) && fileNameOf(url) === image.fileName);
        return isAsNamed ? [] : urls.slice(0, 1).map((url) => [image.fileName, url]);
      }),
    );
  }

  return {
    root,
    base,
    manifest,
    listed,
    skeleton: (id) => candidatesOf(skeletonOf(id)),
    atlases(id) {
      const found = atlasOf(id);
      const pages = found && renamedPages(found);
      return candidatesOf(found).urls.map((atlas) => ({ atlas, pages }));
    },
    settings: (name) => candidatesOf(ManifestParser.settings(manifest, name)),
    assets: (kind) =>
      assets.flatMap((asset) => {
        const paths = pathsOf(asset).filter((path) => kind.test(withoutQuery(path)));
        return paths.length ? [{ aliases: asset.aliases, urls: urlsOf(paths) }] : [];
      }),
  };
}
