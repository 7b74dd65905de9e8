import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { ESBUILD_OPTIONS, ROOT } from '../../scripts/build/shared.js';
import { examplesIn } from '../docs/examples.js';

function allExamples() {
  const docs = existsSync(join(ROOT, 'docs')) ? readdirSync(join(ROOT, 'docs')) : [];
  return ['README.md', ...docs.map((name) => `docs/${name}`)]
    .filter((file) => file.endsWith('.md') && existsSync(join(ROOT, file)))
    .flatMap((file) => examplesIn(readFileSync(join(ROOT, file), 'utf8'), file));
}

/** Imports of this package come from the build. The elements stay outside, so a page has one copy. */
const ownPackage = {
  name: 'own-package',
  setup(build) {
    build.onResolve({ filter: /^spine-stage(\/|$)/ }, ({ path }) => {
      const entry = path.split('/')[1] ?? 'index';
      if (entry === 'elements') return { path: '/dist/elements.js', external: true };
      return { path: join(ROOT, `dist/${entry}.js`) };
    });
  },
};

/** Bundles a script as a user's bundler would. Where it cannot, the result throws the reason. */
async function bundle(contents, { pixi, fragment }) {
  try {
    const { outputFiles } = await build({
      ...ESBUILD_OPTIONS,
      stdin: { contents, resolveDir: ROOT },
      bundle: !fragment,
      alias: pixi && !fragment ? { 'pixi.js': `pixi${pixi}` } : undefined,
      plugins: [ownPackage],
      write: false,
      logLevel: 'silent',
    });
    return fragment ? '' : outputFiles[0].text;
  } catch (error) {
    return `throw new Error(${JSON.stringify(error.message)});`;
  }
}

/** The server's half of `test/docs`: it lists the manual's examples, and bundles their scripts. */
export function serveExamples() {
  return {
    name: 'examples',
    executeCommand({ command, payload }) {
      if (command === 'list-examples') return allExamples();
      if (command === 'bundle-example') return bundle(payload.js, payload.options).then((code) => ({ code }));
      return undefined;
    },
  };
}
