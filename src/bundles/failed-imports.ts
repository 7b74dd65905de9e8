import { download } from '../loading/download.js';

/**
 * Hears each `import()` of ours that failed, and gives its module if the file can now be had. A user's bundler may
 * have renamed the chunk, so its path is read from the function that imports it, and its folder from a stack trace.
 */
async function importFailed(
  error: unknown,
  load: () => Promise<unknown>,
  { stack = '' }: Error,
): Promise<unknown> {
  const [, path, after = ''] = /import\(\W(.+?)\W\)(.*)/s.exec(String(load)) ?? [];
  if (!path) throw error;
  try {
    const { href } = new URL(path, /\w+:\/\/.+?(?=:\d+:\d)/.exec(stack)?.[0]);
    // Fetched first, with the retries of any file, because the chunk that mends the others cannot be mended itself.
    await download(href, path, {});
    return await (await import('./import-again.js')).importAgain(href, after);
  } catch {
    // The first error says it best.
  }
  throw error;
}

// The stacks are bundles of their own, so `scripts/build/stacks/chunks.js` has every chunk look for it here.
(globalThis as Record<symbol, unknown>)[Symbol.for('spine-stage.importFailed')] ??= importFailed;
