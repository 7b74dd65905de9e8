import { atlasStems } from '../../loading/atlas-names.js';
import { jsonOf } from '../../loading/file-json.js';
import type { LoadedFile } from '../../loading/load-file.js';
import { assetsOf, type Manifest, type ManifestAsset } from '../../loading/manifest.js';
import {
  ManifestParser,
  atlasFilesOf,
  filesOf,
  skeletonFilesOf,
  type ManifestFile,
} from '../../loading/manifest-parser.js';
import { unlessMissing } from '../../loading/misses.js';
import { absoluteUrl, fileNameOf, isOpaque, siblingUrl, withQueryOf } from '../../loading/urls.js';
import { IMAGE, bareName, type Catalog } from './catalog.js';
import type { ProjectFiles } from './project-files.js';
import { byPreference } from './file-preference.js';

const pathsOf = ({ sources, aliases }: ManifestAsset) => (sources.length ? sources : aliases);
const urlFrom = (base: string, path: string) => withQueryOf(base, absoluteUrl(path, base));

/** Paths start from the manifest's folder. Failing that, from where Pixi would start: the page, or `assets/`. */
async function findBase(url: string, file: LoadedFile, sample: string, load: ProjectFiles): Promise<string> {
  const own = siblingUrl(file.bases(url)[0], '');
  const others = [siblingUrl(url, ''), absoluteUrl('./'), siblingUrl(url, 'assets/')];
  for (const base of new Set([own, ...others])) {
    // A failure other than a miss is reported when the file is asked for in earnest.
    if (await unlessMissing(load.file(urlFrom(base, sample))).catch(() => true)) return base;
  }
  return own;
}

/** A project that a Pixi or AssetPack manifest lists. */
export async function manifestCatalog(
  url: string,
  file: LoadedFile,
  { root = 'root', resolution }: { root?: string; resolution: number },
  load: ProjectFiles,
): Promise<Catalog> {
  const manifest = jsonOf(file, 'bad-settings') as Manifest;
  const assets = assetsOf(manifest);
  const atlases = atlasFilesOf(manifest);
  const images = filesOf(manifest, IMAGE);
  const paired = new Map(ManifestParser.skeletons(manifest).map((entry) => [entry.id, entry]));
  const unpaired = new Map(
    skeletonFilesOf(manifest)
      .reverse()
      .map((skeleton) => [skeleton.id, skeleton]),
  );
  const skeletonOf = (id: string) => paired.get(id)?.skeleton ?? unpaired.get(id);

  // With no atlas listed, only their content tells skeletons from other JSON.
  const listed = [...(paired.size || unpaired.has(root) ? paired : unpaired).keys()];
  const sample = skeletonOf(root) ?? skeletonOf(listed[0] ?? '');
  if (!sample) {
    throw file.error(
      'bad-settings',
      'lists no Spine export. Add the .json or .skel files, with their atlases.',
    );
  }
  const base = await findBase(url, file, pathsOf(sample.asset)[0] ?? '', load);
  const urlsOf = (paths: string[]) => byPreference(paths, resolution).map((path) => urlFrom(base, path));
  const placesOf = (found: ManifestFile | undefined) => ({
    urls: found ? urlsOf(pathsOf(found.asset)) : [],
    promised: true,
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
        const { urls } = placesOf(image);
        const isAsNamed = urls.some((url) => !isOpaque(url) && fileNameOf(url) === image.fileName);
        return isAsNamed ? [] : urls.slice(0, 1).map((url) => [image.fileName, url]);
      }),
    );
  }

  const ofKind = (kind: RegExp) =>
    assets.flatMap((asset) => {
      const paths = pathsOf(asset).filter((path) => kind.test(path.replace(/\?.*/, '')));
      return paths.length ? [{ aliases: asset.aliases, urls: urlsOf(paths) }] : [];
    });

  return {
    root,
    base,
    manifest,
    listed,
    skeleton: (id) => placesOf(skeletonOf(id)),
    atlases(id) {
      const found = atlasOf(id);
      const pages = found && renamedPages(found);
      return placesOf(found).urls.map((atlas) => ({ atlas, pages }));
    },
    settings: (name) => placesOf(ManifestParser.settings(manifest, name)),
    asset(alias, kind) {
      const candidates = ofKind(kind);
      const exact = candidates.find(({ aliases }) => aliases.includes(alias));
      const loose = candidates.find(({ aliases }) => aliases.map(bareName).includes(bareName(alias)));
      return (exact ?? loose)?.urls ?? [];
    },
    assets: ofKind,
  };
}
