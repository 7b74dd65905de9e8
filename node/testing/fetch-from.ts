import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Headless } from '../../src/loading/headless.js';
import { diskPathOf } from '../files/trees.js';

/** Vite's prefix for a file outside the site's root. */
const BY_DISK_PATH = '/@fs/';

/** A `fetch` that answers for the page's own site from a folder. Other URLs go to the test's `fetch`, or its mock. */
export const fetchFrom =
  (root: string): Headless['fetch'] =>
  async (url, { credentials }) => {
    const { origin, pathname, protocol } = new URL(url);
    const isOwn = origin === globalThis.location.origin && !['blob:', 'data:'].includes(protocol);
    if (!isOwn) return fetch(url, { credentials });
    const path = decodeURIComponent(pathname);
    const file = path.startsWith(BY_DISK_PATH)
      ? diskPathOf(path.slice(BY_DISK_PATH.length))
      : join(root, path);
    const bytes = await readFile(file).catch(() => undefined);
    // Not a `Response`: Jest hides that class, and happy-dom has one of its own.
    const chunks = bytes ? [new Uint8Array(bytes)] : [];
    const reader = { read: () => Promise.resolve({ value: chunks.shift() }) };
    const response = {
      ok: Boolean(bytes),
      status: bytes ? 200 : 404,
      headers: new Map(),
      body: { getReader: () => reader },
    };
    return response as unknown as Response;
  };
