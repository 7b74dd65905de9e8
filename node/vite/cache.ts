import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { version } from '../../package.json';
import { cached } from '../../src/shared/memo.js';
import type { Size } from '../../src/shared/geometry.js';
import type { Facts } from './make.js';
import type { Request } from './request.js';

/** An optimised scene, as files in the cache. */
export interface Built {
  zip: string;
  poster?: Size & { file: string };
  facts: Facts;
  /** The hash of each file that it was made from. */
  sources: Record<string, string>;
}

export const hashOf = (content: string | Uint8Array) =>
  createHash('sha256').update(content).digest('hex').slice(0, 20);

const hashOfFile = (file: string) => (existsSync(file) ? hashOf(readFileSync(file)) : '');

/** Optimises each request once, for as long as its files keep their content, from one build to the next too. */
export class BuildCache {
  readonly #folder: string;
  readonly #builds = new Map<string, Promise<Built>>();
  /** One at a time, since each takes much memory and every core. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(folder: string) {
    this.#folder = folder;
  }

  get(request: Request): Promise<Built> {
    const key = hashOf(JSON.stringify([version, request]));
    return cached(this.#builds, key, () => {
      const building = this.#queue.then(() => this.#read(key) ?? this.#build(key, request));
      this.#queue = building.catch(() => undefined);
      return building;
    });
  }

  #read(key: string): Built | undefined {
    try {
      const built = JSON.parse(readFileSync(join(this.#folder, key, 'built.json'), 'utf8')) as Built;
      const isFresh = Object.entries(built.sources).every(([file, hash]) => hashOfFile(file) === hash);
      return isFresh && existsSync(built.zip) ? built : undefined;
    } catch {
      return undefined;
    }
  }

  async #build(key: string, request: Request): Promise<Built> {
    const { zip, poster, facts, sources } = await (await import('./make.js')).make(request);
    const write = (name: string, content: string | Uint8Array) => {
      const file = join(this.#folder, key, name);
      writeFileSync(file, content);
      return file;
    };
    mkdirSync(join(this.#folder, key), { recursive: true });
    // Vite takes a `?` or a `#` in an import for the end of the path.
    const name = facts.name.replace(/[?#%]/g, '_');
    const built: Built = {
      zip: write(`${name}.zip`, zip),
      poster: poster && { file: write(`${name}.poster.webp`, poster.bytes), ...poster.size },
      facts,
      sources: Object.fromEntries(sources.map((file) => [file, hashOfFile(file)])),
    };
    write('built.json', JSON.stringify(built));
    return built;
  }
}
