import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'rolldown';
import { ROOT } from './shared.js';

/** Runs Rolldown with the options that all our bundles share, and returns the chunks. */
export async function bundle({ output, transform, ...options }) {
  const result = await build({
    cwd: ROOT,
    platform: 'browser',
    preserveEntrySignatures: 'allow-extension',
    // Pixi 4 has a directive of its own, and the library's entries import some lazy modules at once.
    checks: { pluginTimings: false, moduleLevelDirective: false, ineffectiveDynamicImport: false },
    transform: { target: 'es2022', ...transform },
    output: { format: 'esm', comments: { legal: false }, ...output },
    ...options,
  });
  return result.output.filter(({ type }) => type === 'chunk');
}

/** Deletes an earlier build's chunks from `dist/`, as their names hold a hash and so are never written over. */
export function removeChunks(prefix) {
  const dist = join(ROOT, 'dist');
  const names = existsSync(dist) ? readdirSync(dist) : [];
  for (const name of names.filter((name) => name.startsWith(prefix))) rmSync(join(dist, name));
}

/** Leaves each `src/bundles/pixiN-stack.ts` out of a bundle, to be fetched from `<base>/pixiN/index.js`. */
export function externalStacks(base) {
  return {
    name: 'external-stacks',
    resolveId: {
      filter: { id: /^\.\/pixi\d-stack\.js$/ },
      handler: (id) => ({ id: `${base}/${id.match(/pixi\d/)}/index.js`, external: true }),
    },
  };
}
