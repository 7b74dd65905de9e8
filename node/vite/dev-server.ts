import { basename, dirname, relative, sep } from 'node:path';
import type { ViteDevServer } from 'vite';
import { stemOf } from '../../src/loading/folder/paths.js';
import { isZipUrl } from '../../src/loading/urls.js';
import { messageOf } from '../../src/shared/errors.js';
import { hashOf } from './cache.js';
import type { Request } from './request.js';

export const CLIENT_ID = 'virtual:spine-stage/client';
const EVENT = 'spine-stage:reload';
const PREFIX = '@spine-stage/';
/** An export is taken to be over once nothing has changed for this long. */
const QUIET_MS = 250;
const ZIP_HEADERS = { 'content-type': 'application/zip', 'cache-control': 'no-store' };
const ART_FILE = /\.(json|skel|atlas|bytes|txt|xml|plist|pack|fnt|zip|png|webp|avif|jpe?g|gif)$/i;

/** Runs in the page. It reloads each element whose `src` is, or lies in, one of the paths that the server sends. */
export const clientCode = (inspects: boolean) => `
${inspects ? "globalThis.document?.documentElement.toggleAttribute('data-spine-inspect', true);" : ''}
const within = (root) => [...root.querySelectorAll('*')].flatMap((element) => [element, ...(element.shadowRoot ? within(element.shadowRoot) : [])]);
import.meta.hot?.on('${EVENT}', (paths) => {
  for (const element of globalThis.document ? within(document) : []) {
    if (!/^(spine|sprite)-/.test(element.localName) || !element.reload || typeof element.src !== 'string') continue;
    const { pathname } = new URL(element.src, document.baseURI);
    if (paths.some((path) => pathname.startsWith(path))) element.reload();
  }
});
`;

interface ServedScene {
  request: Request;
  /** Where its files are. */
  folders: Set<string>;
}

/** Serves each scene as a zip of its files as they are, and has the page reload those that are exported again. */
export class DevServer {
  readonly #server: ViteDevServer;
  /** By the path of their URL. Only what a page or a module has asked for is served. */
  readonly #scenes = new Map<string, ServedScene>();
  readonly #changed = new Set<string>();
  #timer: NodeJS.Timeout | undefined;

  constructor(server: ViteDevServer) {
    this.#server = server;
    server.watcher.on('all', (_, file) => this.#note(file));
    server.middlewares.use(({ url = '' }, response, next) => {
      const [, scene] = [...this.#scenes].find(([path]) => path.endsWith(url) && url.includes(PREFIX)) ?? [];
      if (!scene) return next();
      this.#zipOf(scene).then(
        (zip) => response.writeHead(200, ZIP_HEADERS).end(zip),
        (error: unknown) => {
          server.config.logger.error(`spine-stage: ${messageOf(error)}`);
          response.writeHead(500).end();
        },
      );
    });
  }

  /** The URL of a scene's zip. It stays the same as the files change. */
  urlOf({ file, kind, name, named, loading }: Request): string {
    const request = { file, kind, name, named, loading, options: {} };
    const zipName = encodeURIComponent(`${stemOf(basename(file))}.zip`);
    const path = `${this.#server.config.base}${PREFIX}${hashOf(JSON.stringify(request))}/${zipName}`;
    if (!this.#scenes.has(path)) this.#scenes.set(path, { request, folders: new Set([dirname(file)]) });
    return isZipUrl(file) ? path + (name ? `#${name}` : '') : `${path}#${encodeURIComponent(basename(file))}`;
  }

  async #zipOf({ request, folders }: ServedScene): Promise<Uint8Array> {
    const { zip, sources } = await (await import('./make.js')).gather(request);
    for (const file of sources) folders.add(dirname(file));
    this.#server.watcher.add(sources);
    return zip;
  }

  /** A new page or skeleton is no source yet, so any art that changes in a scene's folders counts. */
  #note(file: string): void {
    if (!ART_FILE.test(file)) return;
    for (const [path, { folders }] of this.#scenes) if (folders.has(dirname(file))) this.#changed.add(path);
    const { publicDir, base } = this.#server.config;
    const inPublic = publicDir ? relative(publicDir, dirname(file)).split(sep).filter(Boolean) : ['..'];
    if (inPublic[0] !== '..')
      this.#changed.add(base + inPublic.map((name) => `${encodeURIComponent(name)}/`).join(''));
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      if (this.#changed.size) this.#server.ws.send(EVENT, [...this.#changed]);
      this.#changed.clear();
    }, QUIET_MS).unref();
  }
}
