let count = 0;

/** Files by path, under a base URL. */
export class Folder {
  /** By path, something that changes whenever the file does. */
  stamps;
  #base;
  #contents;

  /** `contents` has the files themselves, where no server does. */
  constructor(name, base, stamps, contents) {
    this.name = name;
    this.stamps = new Map(stamps.map(([path, stamp]) => [path.normalize(), stamp]));
    this.#base = new URL(base, location.href).href;
    this.#contents = contents;
  }

  /** From pairs of a path and a `File`. A folder that holds all of them is taken as the top. */
  static of(files) {
    const visible = files.filter(([path]) => !path.split('/').some(isSkipped));
    const top = visible[0]?.[0].match(/^[^/]+\//)?.[0];
    const shared = top && visible.every(([path]) => path.startsWith(top)) ? top : '';
    const contents = new Map(visible.map(([path, file]) => [path.slice(shared.length).normalize(), file]));
    const stamps = Array.from(contents, ([path, file]) => [path, file.lastModified]);
    return new Folder(shared.slice(0, -1) || 'Your files', `files/${++count}/`, stamps, contents);
  }

  urlOf(path) {
    return this.#base + encodePath(path);
  }

  /** `undefined` for a URL outside the folder. */
  pathOf(url) {
    if (!url.startsWith(this.#base)) return undefined;
    return decodeURIComponent(url.slice(this.#base.length).split('?')[0]).normalize();
  }

  /** A `resolveUrl` that reaches this folder's files and nothing else. */
  resolve(url) {
    const path = this.pathOf(url);
    return this.stamps.has(path) && (this.#contents?.get(path) ?? url);
  }
}

const isSkipped = (name) => name.startsWith('.') || name === 'node_modules';

/** Escapes only what a URL would misread, so that the path stays readable in markup. */
export function encodePath(path) {
  return path.replace(/[%#?:]/g, encodeURIComponent);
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

export async function droppedFolder({ items, files }) {
  const entries = Array.from(items, (item) => item.webkitGetAsEntry()).filter(Boolean);
  if (!entries.length) return chosenFolder(files);
  return Folder.of((await Promise.all(entries.map(filesUnder))).flat());
}

export function chosenFolder(files) {
  return Folder.of(Array.from(files, (file) => [file.webkitRelativePath || file.name, file]));
}
