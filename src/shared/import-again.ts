// Firefox, and the oldest Chrome that we support, remember a failed `import()` by its URL for the life of the page.
// There a chunk that once failed needs a new URL, and so does every chunk that imports it.
// This module imports nothing, since any other chunk may be one that failed.

type Namespace = Record<string, object | undefined>;

const SPECIFIERS = /(\bfrom\s*|\bimport\s*(\(\s*)?)["'`](\.\.?\/[^"'`]+)["'`]/g;

/** Each chunk has one URL that works, or its state would exist twice. Pixi stacks are separate bundles that share this map. */
const workingUrls = ((globalThis as Record<symbol, Map<string, Promise<string>>>)[
  Symbol.for('spine-stage.chunks')
] ??= new Map());

const importFrom = (url: string) =>
  import(/* @vite-ignore */ /* webpackIgnore: true */ url) as Promise<Namespace>;

/** Gives the module of the `lazy()` call named `what`, whose `import()` failed at `failedUrl`. */
export async function importAgain(what: string, failedUrl: string): Promise<object> {
  // Firefox may name a dependency of the chunk, so the chunk itself is looked up. A user's bundle has no such list.
  const listed = await fetch(new URL('chunks.json', failedUrl))
    .then(async (response) => ((await response.json()) as { lazy: Record<string, string> }).lazy[what])
    .catch(() => undefined);
  const exported = await importFrom(await workingUrlOf(new URL(listed ?? failedUrl, failedUrl).href));
  // A chunk that holds several modules exports each as one object. Its other exports have minified names.
  const modules = Object.values(exported).filter((value) => ({}).toString.call(value) === '[object Module]');
  const merged = Object.assign({}, exported, ...modules) as object;
  if (Object.keys(merged).every((name) => name.length < 3))
    throw new Error(`${failedUrl} is a shared chunk.`);
  return merged;
}

function workingUrlOf(url: string): Promise<string> {
  const working =
    workingUrls.get(url) ??
    importFrom(url)
      .then(
        () => url,
        () => copyChunk(url),
      )
      .catch((error: unknown) => {
        workingUrls.delete(url);
        throw error;
      });
  workingUrls.set(url, working);
  return working;
}

/** Imports a chunk by a new URL, and returns that URL. A `blob:` is the last resort, as a page's policy may refuse one. */
async function copyChunk(url: string): Promise<string> {
  const code = await (await fetch(url)).text();
  const absolute = (path = '') => new URL(path, url).href;
  const imports = [...code.matchAll(SPECIFIERS)].flatMap(([, , isLazy, path]) =>
    isLazy ? [] : absolute(path),
  );
  const moved = new Map(
    await Promise.all(imports.map(async (from) => [from, await workingUrlOf(from)] as const)),
  );
  let copy = `${url}${url.includes('?') ? '&' : '?'}attempt=${performance.now()}`;
  if (imports.some((from) => moved.get(from) !== from)) {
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
