// Firefox, and Chrome as old as we support, remember a failed `import()` by its URL for the life of the page. So a
// chunk needs another URL, and so does each one that imports it.
import { cached } from '../shared/memo.js';

const SPECIFIERS = /(\bfrom\s*|\bimport\s*(\(\s*)?)["'`](\.\.?\/[^"'`]+)["'`]/g;

/** Each chunk has one URL that works, or there would be two copies of its state. */
const workingUrls = new Map<string, Promise<string>>();
let attempts = 0;

const importFrom = (url: string) => import(url) as Promise<Record<string, unknown>>;

function workingUrlOf(url: string): Promise<string> {
  return cached(workingUrls, url, () =>
    importFrom(url)
      .then(
        () => url,
        () => importCopy(url),
      )
      .catch((error: unknown) => {
        workingUrls.delete(url);
        throw error;
      }),
  );
}

/** Imports a chunk by a new URL, and gives that. A `blob:` is the last resort, as a page's policy may refuse it. */
async function importCopy(url: string): Promise<string> {
  const code = await (await fetch(url)).text();
  const absolute = (path = '') => new URL(path, url).href;
  const needs = [...code.matchAll(SPECIFIERS)].flatMap(([, , isLazy, path]) =>
    isLazy ? [] : absolute(path),
  );
  const moved = new Map(
    await Promise.all(needs.map(async (need) => [need, await workingUrlOf(need)] as const)),
  );

  let copy = `${url}${url.includes('?') ? '&' : '?'}attempt=${++attempts}`;
  if (needs.some((need) => moved.get(need) !== need)) {
    const relinked = code.replace(
      SPECIFIERS,
      (_, lead: string, _isLazy, path: string) =>
        lead + JSON.stringify(moved.get(absolute(path)) ?? absolute(path)),
    );
    copy = URL.createObjectURL(new Blob([relinked], { type: 'text/javascript' }));
  }
  await importFrom(copy);
  return copy;
}

/** `after` is the code that follows the failed call. Where a bundler has merged chunks, it picks ours from the rest. */
export async function importAgain(url: string, after: string): Promise<unknown> {
  const module = await importFrom(await workingUrlOf(url));
  const [, member] = /^\.then\(\W*\w+\W*=>\s*\w+\.([\w$]+)\)/.exec(after) ?? [];
  return member ? module[member] : module;
}
