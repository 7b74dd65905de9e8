import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Plugin, ResolvedConfig, Rollup } from 'vite';
import { buildPage } from '../vite/build-page.js';
import { BuildCache, type Built } from '../vite/cache.js';
import { DIST, keepsCore, leftOut, normalizePath, withoutImportsOf } from '../vite/code.js';
import { CLIENT_ID, DevServer, clientCode } from '../vite/dev-server.js';
import { Page } from '../vite/page.js';
import { directionIn, optionsIn, splitUrl, type Request } from '../vite/request.js';
import { Mentions, isOneFile } from '../vite/unmentioned.js';

export interface SpineStageOptions {
  /** The Spine versions whose cores are bundled, as in `['4.2']`. By default, all. */
  versions?: readonly string[];
  /** The Pixi majors that are bundled. A lone `<spine-anim>` or `<sprite-anim>` needs none. By default, all. */
  pixi?: readonly (4 | 5 | 6 | 7 | 8)[];
  /** The most device pixels that any box is tall. Images are scaled down to suit it. By default they keep their size. */
  height?: number;
  /** Lossless WebP in place of AVIF. */
  lossless?: boolean;
  /** Whether the elements are open to devtools in development. Default `true`. */
  inspect?: boolean;
}

/** Other plugins skip a module with this prefix. The suffix keeps them from taking it for JSON. */
const IMPORT_PREFIX = '\0spine-stage:';
const IMPORT_SUFFIX = '.props';

/** Optimises the scenes that a page's tags and `?spine` imports name, and reloads them in development. */
export function spineStage(options: SpineStageOptions = {}): Plugin[] {
  const { height, lossless, inspect = true } = options;
  const usual = { height, lossless };
  const absent = leftOut(options);
  let config: ResolvedConfig;
  let cache: BuildCache;
  let mentions: Mentions | undefined;
  let dev: DevServer | undefined;

  async function build(context: Rollup.PluginContext, request: Request): Promise<Built> {
    const built = await cache.get(request);
    const { minor, warnings } = built.facts;
    if (minor && !keepsCore(options, minor))
      context.error(
        `${request.file} needs the core of Spine ${minor}. Add '${minor}' to "versions" in spineStage().`,
      );
    for (const warning of warnings) context.warn(warning);
    return built;
  }

  /** The module for `hero.json?spine`. Vite hashes, inlines and serves the files that it imports, on a server too. */
  async function propsModule(context: Rollup.PluginContext, url: string): Promise<string> {
    const { path: file, query, name } = splitUrl(url);
    const direction = directionIn(query);
    const kind = (query.get('as') ?? undefined) as Request['kind'];
    const request = { file, name, kind, options: optionsIn(query, usual), poster: direction };
    const propsFor = (src: string) => `export default ${JSON.stringify({ src, ...direction })};`;
    // Vitest has no server to ask for a zip. `loadFrom()` reads the file itself.
    if (config.mode === 'test' && dev)
      return propsFor(`/@fs${pathToFileURL(file).pathname}${name ? `#${name}` : ''}`);
    if (dev) return `import '${CLIENT_ID}';\n${propsFor(dev.urlOf(request))}`;
    const { zip, poster, sources } = await build(context, request);
    for (const source of Object.keys(sources)) context.addWatchFile(source);
    const urlOf = (asset: string) => JSON.stringify(`${normalizePath(asset)}?url`);
    return [
      `import src from ${urlOf(zip)};`,
      poster && `import poster from ${urlOf(poster.file)};`,
      `export default { src, ${poster ? 'poster, ' : ''}...${JSON.stringify(direction)} };`,
    ].join('\n');
  }

  const modules: Plugin = {
    name: 'spine-stage',
    enforce: 'pre',
    configResolved: (resolved) => void (config = resolved),
    buildStart() {
      cache = new BuildCache(join(config.cacheDir, 'spine-stage'));
      mentions = isOneFile(config) ? new Mentions() : undefined;
    },
    configureServer: (server) => void (dev = new DevServer(server)),
    async resolveId(id, importer) {
      if (id === CLIENT_ID) return `\0${id}`;
      if (id.startsWith('\0') || !/[?&]spine(?=$|[&#])/.test(id)) return undefined;
      const { path } = splitUrl(id);
      const resolved = await this.resolve(path, importer);
      if (!resolved) return null;
      const encoded = Buffer.from(resolved.id + id.slice(path.length)).toString('base64url');
      return IMPORT_PREFIX + encoded + IMPORT_SUFFIX;
    },
    load(id) {
      if (id === `\0${CLIENT_ID}`) return clientCode(inspect);
      if (!id.startsWith(IMPORT_PREFIX)) return undefined;
      const encoded = id.slice(IMPORT_PREFIX.length, -IMPORT_SUFFIX.length);
      return propsModule(this, Buffer.from(encoded, 'base64url').toString());
    },
    async transform(code, id) {
      if (!id.startsWith(DIST)) return void mentions?.read(code);
      const files = new Map([...absent, ...((await mentions?.leftOut(this)) ?? [])]);
      return files.size ? { code: withoutImportsOf(files, code), map: null } : undefined;
    },
    transformIndexHtml: {
      order: 'pre',
      handler(html, { filename }) {
        if (!dev) return undefined;
        const page = new Page(html, filename, config);
        for (const tag of page.tags) {
          const request = page.requestOf(tag, usual);
          if (!request) continue;
          tag.set('src', dev.urlOf(request));
          for (const name of ['atlas', 'image', 'images']) tag.set(name, undefined);
        }
        page.head.push(`<script type="module" src="/@id/${CLIENT_ID}"></script>`);
        return inspect ? page.toString().replace(/<html\b/i, '$& data-spine-inspect') : page.toString();
      },
    },
  };

  // Pages come last, when the names of the chunks that they preload are known.
  const pages: Plugin = {
    name: 'spine-stage:pages',
    apply: 'build',
    enforce: 'post',
    async generateBundle(_, bundle) {
      for (const output of Object.values(bundle)) {
        if (output.type !== 'asset' || !output.fileName.endsWith('.html')) continue;
        const html = Buffer.from(output.source).toString();
        const pageBuild = { context: this, config, bundle, usual, build };
        output.source = await buildPage(html, output.fileName, pageBuild);
      }
    },
  };
  return [modules, pages];
}
