import { RemoteFolder } from './folder.js';

const POLL_MS = 250;
const RETRY_MS = 1500;

/** The folder that `npx spine-stage` serves. */
export class ServedFolder extends RemoteFolder {
  /** Whether it has more files than are listed. */
  partial = false;
  /** The paths as the disk spells them, which may not be in Unicode's usual form. */
  #spellings = new Map();

  constructor() {
    super('served', '', '/folder/');
  }

  /** With the stamp, so that no element is handed an older export that another still holds. */
  locate(path) {
    return this.stamps.has(path) && `${super.locate(this.#spellings.get(path))}?${this.stamps.get(path)}`;
  }

  /** Yields `true` now and after each export, and `false` when the command stops answering. */
  async *changes() {
    for (let known; ;) {
      const { etag = 'stopped', listing } = await fetchListing(known).catch(() => ({}));
      if (listing) this.#take(listing);
      if (etag !== known) yield Boolean(listing);
      known = etag;
      await new Promise((resolve) => setTimeout(resolve, etag === 'stopped' ? RETRY_MS : POLL_MS));
    }
  }

  #take({ name, trail, files, partial }) {
    Object.assign(this, { name, trail, partial });
    this.stamps = new Map(files.map(([path, stamp]) => [path.normalize(), stamp]));
    this.#spellings = new Map(files.map(([path]) => [path.normalize(), path]));
  }
}

async function fetchListing(known = '') {
  const response = await fetch('/listing', { headers: { 'if-none-match': known } });
  const listing = response.status === 304 ? undefined : await response.json();
  return { etag: response.headers.get('etag'), listing };
}
