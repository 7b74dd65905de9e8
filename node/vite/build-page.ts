import { readFileSync } from 'node:fs';
import { basename, extname, join, posix } from 'node:path';
import type { ResolvedConfig, Rollup } from 'vite';
import type { Size } from '../../src/shared/geometry.js';
import type { Built } from './cache.js';
import { DIST, filesFor, modulesFor } from './code.js';
import { Page, escaped, type Tag } from './page.js';
import type { Request } from './request.js';

/** The attributes that a zip takes the place of. */
const CONSUMED = ['atlas', 'image', 'images', 'pma'];
/** Attributes that name one image, which is shipped as it is. */
const PLAIN_IMAGES = new Map([['spine-slot', 'image']]);
/** Attributes that name a file which may name others. */
const UNFOLLOWED = new Map([
  ['spine-particles', ['src']],
  ['spine-text', ['font']],
  ['spine-layout', ['texts', 'particles', 'fonts', 'sounds']],
  ['spine-anim', ['sounds']],
]);
/** Vite inlines files of up to 4 kB in any build. */
const SMALL_URL = 6000;
const TYPES: Record<string, string> = {
  '.zip': 'application/zip',
  '.jpg': 'image/jpeg',
  '.svg': 'image/svg+xml',
};

interface PageBuild {
  context: Rollup.PluginContext;
  config: ResolvedConfig;
  bundle: Rollup.OutputBundle;
  usual: Request['options'];
  build: (context: Rollup.PluginContext, request: Request) => Promise<Built>;
}

/** With one side given, the other follows the art's shape once that loads. Setting it now avoids a layout shift. */
function completeSize(tag: Tag, { width, height }: Size): void {
  const [across, down] = ['width', 'height'].map((side) => tag.attributes.get(side));
  if (Number(across) && down === undefined)
    tag.set('height', String(Math.round((Number(across) * height) / width)));
  if (Number(down) && across === undefined)
    tag.set('width', String(Math.round((Number(down) * width) / height)));
}

/** The Pixi major that draws a tag, as `pixi="auto"` has it. */
function pixiOf({ stage }: Tag): string | undefined {
  const given = stage.attributes.get('pixi') ?? 'auto';
  if (given !== 'auto') return given === 'none' ? undefined : given;
  return /-anim$/.test(stage.name) ? undefined : '8';
}

/** Gives a built page's tags their zips and posters, and its head the links that fetch everything in one round trip. */
export async function buildPage(
  html: string,
  fileName: string,
  { context, config, bundle, usual, build }: PageBuild,
): Promise<string> {
  const page = new Page(html, join(config.root, fileName), config);
  const { base } = config;
  const { assetsInlineLimit, modulePreload } = config.build;
  const isRelative = ['', '.', './'].includes(base);
  const urlOf = (file: string) =>
    encodeURI(isRelative ? posix.relative(posix.dirname(fileName), file) : decodeURI(base) + file);
  const nonce = config.html?.cspNonce ? ` nonce="${escaped(config.html.cspNonce)}"` : '';

  function emit(file: string): string {
    const source = readFileSync(file);
    const isInlined =
      typeof assetsInlineLimit === 'function'
        ? assetsInlineLimit(file, source)
        : source.length < assetsInlineLimit;
    const extension = extname(file).toLowerCase();
    if (isInlined)
      return `data:${TYPES[extension] ?? `image/${extension.slice(1)}`};base64,${source.toString('base64')}`;
    return urlOf(context.getFileName(context.emitFile({ type: 'asset', name: basename(file), source })));
  }

  const [zips, modules] = [new Set<string>(), new Array<string>()];
  for (const tag of page.tags.filter(({ attributes }) => !attributes.has('vite-ignore'))) {
    for (const name of ['poster', PLAIN_IMAGES.get(tag.name) ?? '']) {
      const file = page.fileOf(tag.attributes.get(name));
      if (file) tag.set(name, emit(file));
    }
    for (const name of UNFOLLOWED.get(tag.name) ?? []) {
      if (!page.fileOf(tag.attributes.get(name))) continue;
      context.warn(
        `${fileName}: the "${name}" of <${tag.name}> is not part of the build. Move its files to ${basename(config.publicDir)}/.`,
      );
    }
    const request = page.requestOf(tag, usual);
    if (!request) continue;
    const { zip, poster, facts } = await build(context, request);
    const url = emit(zip);
    // A skeleton that only an instance names could pass for the root.
    tag.set('src', request.loading?.skeletons?.length ? `${url}#${facts.entry}` : url);
    for (const name of CONSUMED) tag.set(name, undefined);
    const isLazy =
      tag.isInTemplate || [tag, tag.stage].some(({ attributes }) => attributes.get('loading') === 'lazy');
    // In a page that holds its own art, the first frame comes as soon as a poster would.
    if (poster && !(url.startsWith('data:') && url.length > SMALL_URL)) {
      tag.content = `<img slot="poster" src="${escaped(emit(poster.file))}" alt=""${isLazy ? ' loading="lazy"' : ''}>`;
    }
    if (poster) completeSize(tag, poster);
    if (isLazy) continue;
    if (!url.startsWith('data:')) zips.add(url);
    modules.push(...modulesFor(facts, pixiOf(tag)));
  }

  if (page.tags.some((tag) => tag.content || tag.hasOwnPoster)) {
    const css = readFileSync(`${DIST}elements.css`, 'utf8').replace(/\/\*[^]*?\*\/|\n\s*/g, '');
    page.head.push(`<style${nonce}>${css}</style>`);
  }
  for (const url of zips)
    page.head.push(`<link rel="preload" as="fetch" crossorigin href="${escaped(url)}">`);
  const scripts =
    modulePreload === false
      ? []
      : filesFor(modules, bundle).filter((file) => !html.includes(posix.basename(file)));
  for (const file of scripts)
    page.head.push(`<link rel="modulepreload" crossorigin${nonce} href="${escaped(urlOf(file))}">`);
  return page.toString();
}
