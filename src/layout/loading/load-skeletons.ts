import { enforceLimit } from '../../shared/limits.js';
import { oneSpineVersion } from '../../versions/one-spine-version.js';
import { jsonOf } from '../../loading/file-json.js';
import { speculative } from '../../loading/lease.js';
import { loadExport, type LoadedExport } from '../../loading/load-export.js';
import type { LoadedFile } from '../../loading/load-file.js';
import { firstFound, unlessMissing } from '../../loading/misses.js';
import { readSkeletonFile, type SkeletonFile } from '../../loading/skeleton-file.js';
import { isSkeletonJson } from '../../loading/content.js';
import type { Catalog, Places } from './catalog.js';
import { firstUsable, type ProjectFiles } from './project-files.js';
import { isNesting, skeletonIdsFor, slotNamesOf } from '../../loading/slot-names.js';

export interface FoundFile {
  url: string;
  file: LoadedFile;
}

/** The file at the first of its places, or `undefined` if every guess misses. */
export async function findFile(
  { urls, promised }: Places,
  load: ProjectFiles,
): Promise<FoundFile | undefined> {
  const [first, ...rest] = urls;
  if (first === undefined) return undefined;
  const finding = firstFound([first, ...rest], async (url) => ({ url, file: await load.file(url) }));
  return promised ? finding : unlessMissing(finding);
}

/** A manifest lists other JSON among its skeletons, such as sprite sheets and translations. */
function isOtherJson(file: LoadedFile): boolean {
  try {
    return !isSkeletonJson(jsonOf(file, 'bad-skeleton'));
  } catch {
    return false;
  }
}

interface Skeleton extends SkeletonFile, FoundFile {
  slots: string[];
  loading: Promise<LoadedExport | undefined>;
}

/** One that is `broken` has been reported, and is not looked for under another name. */
type Finding = Skeleton | 'missing' | 'broken';

/** Follows `spine_` slots from file to file. A skeleton's children do not wait for its images. */
export class SkeletonSearch {
  readonly #catalog: Catalog;
  readonly #load: ProjectFiles;
  readonly #onSkeleton: (skeleton: SkeletonFile & { slots: string[] }) => void;
  readonly #findings = new Map<string, Promise<Finding>>();
  readonly #skeletons = new Map<string, Skeleton>();
  readonly #followed = new Set<string>();
  /** By the last name tried, so that a pool of 25 slots makes one warning. */
  readonly #unfilled = new Map<string, { slot: string; parent: FoundFile; ids: string[] }>();

  constructor(
    catalog: Catalog,
    load: ProjectFiles,
    onSkeleton: (skeleton: SkeletonFile & { slots: string[] }) => void,
  ) {
    this.#catalog = catalog;
    this.#load = load;
    this.#onSkeleton = onSkeleton;
  }

  /** The exports by id: the root's first, then by name. Only the root's failure is the project's. */
  async run(): Promise<Map<string, LoadedExport>> {
    const { root, listed } = this.#catalog;
    await Promise.all([root, ...listed].map((id) => this.#follow(id, 0)));
    const byName = [...this.#skeletons].sort(
      ([a], [b]) => Number(b === root) - Number(a === root) || (a < b ? -1 : 1),
    );
    oneSpineVersion(byName.map(([, { file, version }]) => ({ file: file.name, version })));
    this.#warnOfUnfilled();

    const exports = new Map<string, LoadedExport>();
    for (const [id, { loading }] of byName) {
      const loaded = await loading;
      if (loaded) exports.set(id, loaded);
    }
    return exports;
  }

  /** Whether there is such a file. The first to find a skeleton follows its slots, so cycles end. */
  async #follow(id: string, depth: number): Promise<boolean> {
    const skeleton = await this.#find(id);
    if (typeof skeleton === 'string') return skeleton === 'broken';
    if (this.#followed.has(id)) return true;
    this.#followed.add(id);

    const { file, url, slots } = skeleton;
    const nesting = slots.filter(isNesting);
    enforceLimit('nestingDepth', depth, `The layout around ${file.name}`, { url });
    enforceLimit(
      'spinesPerLayout',
      Math.max(nesting.length, this.#followed.size),
      `The layout around ${file.name}`,
      { url },
    );
    await Promise.all(nesting.map((slot) => this.#fill(slot, skeleton, depth + 1)));
    return true;
  }

  async #fill(slot: string, parent: FoundFile, depth: number): Promise<void> {
    const ids = skeletonIdsFor(slot);
    for (const id of ids) if (await this.#follow(id, depth)) return;
    const name = ids.at(-1) ?? '';
    const known = this.#unfilled.get(name);
    if (!known || slot < known.slot) this.#unfilled.set(name, { slot, parent, ids });
  }

  #find(id: string): Promise<Finding> {
    let finding = this.#findings.get(id);
    if (!finding) {
      finding = this.#unlessRootFails(id, this.#read(id)).then((found) => found ?? 'broken');
      this.#findings.set(id, finding);
    }
    return finding;
  }

  #unlessRootFails<T>(id: string, part: Promise<T>): Promise<T | undefined> {
    return id === this.#catalog.root ? part : this.#load.orReport(part);
  }

  async #read(id: string): Promise<Finding> {
    const catalog = this.#catalog;
    const found = await findFile(catalog.skeleton(id), this.#load);
    if (!found) return 'missing';
    if (catalog.manifest && id !== catalog.root && isOtherJson(found.file)) return 'missing';

    const read = readSkeletonFile(found.file);
    const loading = speculative(this.#unlessRootFails(id, this.#loadExport(id, found.url, read)));
    const skeleton = { ...found, ...read, slots: slotNamesOf(read), loading };
    this.#skeletons.set(id, skeleton);
    this.#onSkeleton(skeleton);
    return skeleton;
  }

  #loadExport(id: string, url: string, { needsImages }: SkeletonFile): Promise<LoadedExport> {
    const listed = this.#catalog.atlases(id);
    const ways = needsImages === false ? [{ atlas: false as const }] : listed.length ? listed : [{}];
    return firstUsable(ways, (way) => this.#load.hold((options) => loadExport(url, { ...options, ...way })));
  }

  #warnOfUnfilled(): void {
    const where = this.#catalog.manifest ? 'in the manifest' : 'beside the root';
    for (const [, { slot, parent, ids }] of [...this.#unfilled].sort(([a], [b]) => (a < b ? -1 : 1))) {
      const names = ids.map((id) => `"${id}"`).join(' or ') || 'without a name';
      this.#load.warn({
        code: 'not-found',
        message:
          `The slot "${slot}" of ${parent.file.name} stays empty: there is no skeleton ${names} ${where}. ` +
          'Export it there, or rename the slot.',
        url: parent.url,
      });
    }
  }
}
