import { SpineStageError } from '../shared/errors.js';

/** URLs by page name, for pages that are not where their atlas or sheet says. */
export type PageUrls = Readonly<Record<string, string>>;

function pageUrl(): string | undefined {
  if (typeof document !== 'undefined') return document.baseURI;
  return typeof location === 'undefined' ? undefined : location.href;
}

/** A `blob:` or `data:` URL has no name and no folder. */
export function isOpaque(url: string): boolean {
  return /^(blob|data):/i.test(url);
}

export const isZipUrl = (url: string) => /^[^?]*\.zip([?#]|$)|^data:application\/zip/i.test(url);

export const isWholeUrl = (path: string) => isOpaque(path) || /^[\w-]{2,}:\/\//.test(path);

/** Resolves a URL as a person typed it, where a `%` or a `#` may simply be part of a file's name. */
export function absoluteUrl(typed: string, base = pageUrl()): string {
  const url = typed.trim();
  if (isOpaque(url)) return url;
  const escaped = url.replace(/^[^?]*/, (path) => {
    const hashIsInName = /\.\w+$/.test(path) && !/\.[a-z]\w*#/i.test(path);
    return path.replace(hashIsInName ? /#|%(?![\da-f]{2})/gi : /%(?![\da-f]{2})/gi, encodeURIComponent);
  });
  try {
    const parsed = new URL(escaped, base && isOpaque(base) ? pageUrl() : base);
    parsed.hash = '';
    return parsed.href;
  } catch (cause) {
    const message = `"${url}" is not a valid URL. Check its spelling.`;
    throw new SpineStageError('not-found', message, { url, cause });
  }
}

/** Stores such as Firebase keep a file's whole path in one segment, as in `/o/art%2Fhero.json`. */
const ESCAPED_FOLDER = /^([^?]*\/)([^/?]*%2f)[^/?]*(?:\?|$)/i;

/** Resolves a path from the folder of `base`. If `base` has escaped slashes, so does the result. */
function urlFrom(base: string, path: string): string {
  const [, root, folder] = ESCAPED_FOLDER.exec(base) ?? [];
  if (!root || !folder || isOpaque(base) || /^(\/|[\w-]+:)/.test(path)) return absoluteUrl(path, base);
  const url = absoluteUrl(path, root + folder.replace(/%2f/gi, '/'));
  if (!url.startsWith(root)) return url;
  return root + url.slice(root.length).replace(/^[^?]*/, (inner) => inner.replaceAll('/', '%2F'));
}

/** The URL of a file that the file at `base` names by its path on disk. The query of `base` is kept. */
export function siblingUrl(base: string, path: string): string {
  const escaped = path.replace(/[%#?]/g, encodeURIComponent).replaceAll('\\', '/');
  const url = urlFrom(base, `./${escaped}`);
  return isOpaque(base) ? url : url + new URL(base).search;
}

/** As `siblingUrl`, where a file may give a whole URL, or a query of its own after an extension. */
export function namedUrl(base: string, path: string): string {
  if (isWholeUrl(path)) return path;
  const [, name, query] = /^(.*?\.\w+)(\?(?!\.).*)/.exec(path) ?? [];
  return name ? absoluteUrl(withoutQuery(siblingUrl(base, name)) + query) : siblingUrl(base, path);
}

/** Resolves a typed URL against `from`. The result takes the query of `base`, unless it has a query or another origin. */
export function withQueryOf(base: string, typed: string, from?: string): string {
  const url = from ? urlFrom(from, typed) : absoluteUrl(typed);
  if (isOpaque(base) || isOpaque(url) || url.includes('?')) return url;
  const { origin, search } = new URL(base);
  return origin === new URL(url).origin ? url + search : url;
}

/** The URL that `pages` gives an image: by its name as written, or without its query and folder. */
export function givenPageUrl(pages: PageUrls = {}, name: string): string | undefined {
  const path = withoutQuery(name);
  const key = [name, path, withoutFolder(path)].find((key) => Object.hasOwn(pages, key));
  const url = key && pages[key];
  return url && absoluteUrl(url);
}

export const withoutQuery = (url: string) => url.replace(/\?.*/, '');
export const withoutFolder = (path: string) => path.replace(/^.*[/\\]/, '');

/** A file's name, without folder or extension. */
export const bareName = (path: string) => withoutFolder(path).replace(/\.\w+$/, '');

/** Some tools write the path that a file had on the artist's disk. Of such a path, only the name is of use. */
export const portablePath = (path: string) => (/^([a-z]:)?[/\\]/i.test(path) ? withoutFolder(path) : path);

/** Ends a folder's path in a slash, so that names resolve inside it. */
export function folderUrl(url: string): string {
  return url.replace(/^[^?]*/, (path) =>
    /(\/|%2f)$/i.test(path) ? path : path + (ESCAPED_FOLDER.test(path) ? '%2F' : '/'),
  );
}

/** The last segment of a URL's path, as on disk. */
export function fileNameOf(url: string): string {
  if (isOpaque(url)) return `The ${url.slice(0, 4)}: URL`;
  const name = new URL(url).pathname.split(/\/|%2f/i).findLast(Boolean) ?? url;
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

/** `hero.skel.bytes` gives `hero` and `.skel.bytes`. */
export function splitFileName(name: string): [stem: string, extension: string] {
  const extension = /(\.(json|skel|atlas))?\.[^./]+$/i.exec(name)?.[0] ?? '';
  return [name.slice(0, name.length - extension.length), extension];
}
