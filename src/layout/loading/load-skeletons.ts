import { enforceLimit } from '../../shared/content-limits.js';
import { cached } from '../../shared/memo.js';
import { oneSpineVersion } from '../../versions/one-spine-version.js';
import { isSkeletonJson, skeletonVersion } from '../../versions/skeleton-version.js';
import { speculative } from '../../loading/lease.js';
import { loadExport, type ExportOptions, type LoadedExport } from '../../loading/load-export.js';
import type { FoundFile, LoadedFile } from '../../loading/load-file.js';
import { readSkeletonFile, type SkeletonFile } from '../../loading/skeleton-file.js';
import type { PageUrls } from '../../loading/urls.js';
import type { Catalog } from './catalog.js';
import { firstUsable, type ProjectFiles } from './project-files.js';
import { isNesting, skeletonIdsFor, slotNamesOf } from '../../loading/slot-names.js';

/** A manifest lists other JSON among its skeletons, such as sprite sheets and translations. */
async function isOtherJson(file: LoadedFile): Promise<boolean> {
  if (skeletonVersion(file.bytes)) return false;
  const json = await file.json('bad-skeleton').catch(() => undefined);
  return json !== undefined && !isSkeletonJson(json);
}

interface FoundSkeleton extends SkeletonFile, FoundFile {
  slots: string[];
  loading: Promise<LoadedExport | undefined>;
}

/** Follows `spine_` slots from file to file. A skeleton's children do not wait for its images. */
export class SkeletonSearch {
  readonly #results = new Map<string, Promise<FoundSkeleton | 'missing' | undefined>>();
  readonly #skeletons = new Map<string, FoundSkeleton>();
  readonly #followed = new Set<string>();
  /** The slots with no skeleton, by the last id tried, so that a pool of 25 slots makes one warning. */
  readonly #unfilled = new Map<string, { slot: string; parent: FoundFile; ids: string[] }>();

  constructor(
    private readonly catalog: Catalog,
    private readonly files: ProjectFiles,
    private readonly pages: PageUrls | undefined,
    private readonly onSkeleton: (skeleton: FoundSkeleton) => void,
  ) {}

  /** The exports by id: the root's first, then by name. Only the root's failure is the project's. */
  async run(others: readonly string[] = []): Promise<Map<string, LoadedExport>> {
    const { root, listed } = this.catalog;
    await Promise.all([root, ...listed, ...others].map((id) => this.#follow(id, 0)));
    const byName = [...this.#skeletons].sort(
      ([a], [b]) => Number(b === root) - Number(a === root) || (a < b ? -1 : 1),
    );
    oneSpineVersion(byName.map(([, { file, minor }]) => ({ file: file.name, version: minor })));
    this.#warnOfUnfilled();

    const exports = new Map<string, LoadedExport>();
    for (const [id, { loading }] of byName) {
      const loaded = await loading;
      if (loaded) exports.set(id, loaded);
    }
    return exports;
  }

  /** Resolves with whether the file exists. Each skeleton's slots are followed once, so cycles end. */
  async #follow(id: string, depth: number): Promise<boolean> {
    const skeleton = await cached(this.#results, id, () => this.#unlessRootFails(id, this.#read(id)));
    // A broken skeleton has been reported already, so no other name is tried.
    if (!skeleton) return true;
    if (skeleton === 'missing') return false;
    if (this.#followed.has(id)) return true;
    this.#followed.add(id);

    const { file, url, slots } = skeleton;
    const nesting = slots.filter(isNesting);
    const subject = `The layout around ${file.name}`;
    enforceLimit('nestingDepth', depth, subject, url);
    enforceLimit('spinesPerLayout', Math.max(nesting.length, this.#followed.size), subject, url);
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

  #unlessRootFails<T>(id: string, part: Promise<T>): Promise<T | undefined> {
    return id === this.catalog.root ? part : this.files.orReport(part);
  }

  async #read(id: string): Promise<FoundSkeleton | 'missing'> {
    const catalog = this.catalog;
    const found = await this.files.find(catalog.skeleton(id));
    if (!found) return 'missing';
    if (catalog.manifest && id !== catalog.root && (await isOtherJson(found.file))) return 'missing';

    const read = await readSkeletonFile(found.file);
    const loading = speculative(this.#unlessRootFails(id, this.#loadExport(id, found.url, read)));
    const skeleton = { ...found, ...read, slots: slotNamesOf(read), loading };
    this.#skeletons.set(id, skeleton);
    this.onSkeleton(skeleton);
    return skeleton;
  }

  #loadExport(id: string, url: string, { needsImages }: SkeletonFile): Promise<LoadedExport> {
    const listed = this.catalog.atlases(id);
    const ways: ExportOptions[] = needsImages === false ? [{ atlas: false }] : listed.length ? listed : [{}];
    return firstUsable(ways, (way) => {
      const pages = this.pages ? { ...way.pages, ...this.pages } : way.pages;
      return this.files.hold((options) => loadExport(url, { ...options, ...way, pages }));
    });
  }

  #warnOfUnfilled(): void {
    const where = this.catalog.manifest ? 'in the manifest' : 'beside the root';
    for (const [, { slot, parent, ids }] of [...this.#unfilled].sort(([a], [b]) => (a < b ? -1 : 1))) {
      const names = ids.map((id) => `"${id}"`).join(' or ') || 'without a name';
      const message =
        `The slot "${slot}" of ${parent.file.name} stays empty: there is no skeleton ${names} ${where}. ` +
        'Export it there, or rename the slot.';
      this.files.problems.push({
        problem: { code: 'not-found', message, url: parent.url },
        level: 'warning',
      });
    }
  }
}
