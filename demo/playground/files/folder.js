import { encodePath } from './paths.js';

/** Elements are given paths as a page at the top of the folder would write them, so this stands for the top. */
const TOP = new URL('./', location.href).href;

/** `undefined` for a URL outside the folder. */
export function pathOf(url) {
  if (!url.startsWith(TOP)) return undefined;
  return decodeURIComponent(url.slice(TOP.length).split('?')[0]).normalize();
}

/** Files by path, and the scenes that they make. A subclass has `locate(path)`: a `resolveUrl`'s answer. */
export class Folder {
  /** By path, something that changes whenever the file does. */
  stamps = new Map();
  scenes = [];
  /** The folders from the one that has spine-stage installed down to this one, where that is known. */
  trail;

  /** The `id` is how the page's address names it. */
  constructor(id, name) {
    this.id = id;
    this.name = name;
  }

  /** A `resolveUrl` that reaches this folder's files and nothing else. */
  resolve(url) {
    const path = pathOf(url);
    return path !== undefined && this.locate(path);
  }

  async read(path) {
    const place = this.locate(path);
    return typeof place === 'string' ? (await fetch(place)).blob() : place;
  }
}

/** Files on a server that lists none, so that any path is worth asking for. */
export class RemoteFolder extends Folder {
  #base;

  constructor(id, name, base) {
    super(id, name);
    this.#base = new URL(base, TOP);
  }

  locate(path) {
    return new URL(encodePath(path), this.#base).href;
  }
}
