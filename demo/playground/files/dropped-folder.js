import { Folder } from './folder.js';
import { isImage } from './paths.js';
import { keep, kept } from './store.js';

const USUAL_NAME = 'Your files';
/** More than this is not copied for a reload of the page. */
const MAX_KEPT_BYTES = 256e6;

const isSkipped = (name) => name.startsWith('.') || name === 'node_modules';
const isPart = (path) => isImage(path) || /\.atlas(\.txt)?$/i.test(path);

/** The files that were dropped or picked. They are read in the browser. */
export class DroppedFolder extends Folder {
  #files = new Map();
  #drops = 0;

  constructor() {
    super('dropped', USUAL_NAME);
  }

  locate(path) {
    return this.#files.get(path) ?? false;
  }

  /**
   * Takes pairs of a path and a `File`, and gives the paths that they now have. One folder replaces all before
   * it, unless it has only atlases and images for the scene in `near`. Anything else is added.
   */
  take(files, near, isLacking) {
    const visible = files
      .filter(([path]) => !path.split('/').some(isSkipped))
      .map(([path, file]) => [path.normalize(), file]);
    const paths = visible.map(([path]) => path);
    const isForScene = isLacking || paths.some((path) => this.#files.has(near + path));
    const top = paths[0]?.match(/^[^/]+\//)?.[0];
    const replaces =
      top && paths.every((path) => path.startsWith(top)) && !(isForScene && paths.every(isPart));
    if (replaces) this.#empty(top.slice(0, -1));
    const place = (path) => (replaces ? path.slice(top.length) : isForScene ? near + path : path);
    const placed = visible.map(([path, file]) => [place(path), file]);
    this.#add(placed);
    return placed.map(([path]) => path);
  }

  /** Copies the files into the browser's storage. If they do not fit, a reload asks for them again. */
  async save() {
    const files = [...this.#files];
    const bytes = files.reduce((sum, [, { size }]) => sum + size, 0);
    await keep(undefined);
    if (files.length && bytes <= MAX_KEPT_BYTES) await keep({ name: this.name, files });
  }

  async restore() {
    const { name = USUAL_NAME, files = [] } = (await kept()) ?? {};
    this.#empty(name);
    this.#add(files);
  }

  forget() {
    this.#empty(USUAL_NAME);
    return this.save();
  }

  #add(files) {
    const stamp = ++this.#drops;
    for (const [path, file] of files) {
      this.#files.set(path, file);
      this.stamps.set(path, stamp);
    }
  }

  #empty(name) {
    this.name = name;
    this.#files.clear();
    this.stamps.clear();
  }
}

const promised = (call) => new Promise(call);

async function filesUnder(entry) {
  if (isSkipped(entry.name)) return [];
  if (entry.isFile) return [[entry.fullPath.slice(1), await promised(entry.file.bind(entry))]];
  const reader = entry.createReader();
  const files = [];
  // A reader gives a hundred entries at a time.
  for (let batch; (batch = await promised(reader.readEntries.bind(reader))).length;) {
    files.push(...(await Promise.all(batch.map(filesUnder))).flat());
  }
  return files;
}

export async function droppedFiles({ items, files }) {
  const entries = Array.from(items, (item) => item.webkitGetAsEntry()).filter(Boolean);
  return entries.length ? (await Promise.all(entries.map(filesUnder))).flat() : pickedFiles(files);
}

export const pickedFiles = (files) =>
  Array.from(files, (file) => [file.webkitRelativePath || file.name, file]);
