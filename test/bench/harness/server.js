import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join, relative, sep } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { ESBUILD_OPTIONS, ROOT } from '../../../scripts/build/shared.js';
import { CORPUS } from '../../runner/corpus.js';
import { GENERATED } from './generated-files.js';

const FOLDERS = {
  dist: join(ROOT, 'dist'),
  demo: join(ROOT, 'demo'),
  node_modules: join(ROOT, 'node_modules'),
  corpus: CORPUS,
  site: join(ROOT, '.cache/site'),
};
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.css': 'text/css',
  '.png': 'image/png',
  '.webp': 'image/webp',
};

/** The React components are bundled with React, and share the served elements with the other scenes. */
const elementsFromDist = {
  name: 'elements-from-dist',
  setup: ({ onResolve }) =>
    onResolve({ filter: /^\.\/elements\.js$/ }, () => ({ path: '/dist/elements.js', external: true })),
};

/** Builds a scene as an application would: minified, split, and with its static imports preloaded. */
async function buildScene(scene, files) {
  const { outputFiles, metafile } = await build({
    ...ESBUILD_OPTIONS,
    entryPoints: { scene: `test/bench/scenes/${scene}.js` },
    outdir: `scenes/${scene}`,
    external: ['/dist/*'],
    nodePaths: [join(ROOT, 'test/frameworks/node_modules')],
    plugins: [elementsFromDist],
    splitting: true,
    minify: true,
    sourcemap: 'external',
    metafile: true,
    write: false,
  });
  for (const { path, contents } of outputFiles)
    files.set(`/${relative(ROOT, path).replaceAll(sep, '/')}`, contents);

  const preloads = new Set([`scenes/${scene}/scene.js`]);
  for (const path of preloads) {
    const imports = metafile.outputs[path]?.imports.filter(({ kind }) => kind === 'import-statement');
    for (const { path } of imports ?? []) preloads.add(path.replace(/^\//, ''));
  }
  files.set(
    `/scenes/${scene}.html`,
    `<!doctype html><link rel="icon" href="data:,">
    ${[...preloads].map((path) => `<link rel="modulepreload" href="/${path}">`).join('')}
    <body style="margin: 0"><script type="module">
      import * as scene from '/scenes/${scene}/scene.js';
      window.scene = scene;
      if (window.mountOnLoad) window.mounted = scene.mount(window.mountOnLoad);
    </script>`,
  );
}

/** Serves the build, the scenes, the packages and the corpus on loopback, gzipped but for images and zips. */
export async function startServer() {
  const files = new Map();
  const zipped = new Map();

  function read(path) {
    if (!files.has(path) && GENERATED.has(path)) files.set(path, GENERATED.get(path)());
    if (files.has(path)) return files.get(path);
    const [, folder, ...rest] = path.replace(/^\/copy-\d+/, '').split('/');
    const file = Object.hasOwn(FOLDERS, folder) && join(FOLDERS[folder], ...rest);
    return file && extname(file) && existsSync(file) ? readFileSync(file) : undefined;
  }

  const server = createServer((request, response) => {
    const path = new URL(request.url, 'http://bench').pathname;
    const body = zipped.get(path) ?? read(path);
    if (!body) return response.writeHead(404).end();
    response.setHeader('Content-Type', TYPES[extname(path)] ?? 'application/octet-stream');
    response.setHeader('Cache-Control', 'max-age=3600');
    if (['.png', '.webp', '.zip'].includes(extname(path))) return response.end(body);
    if (!zipped.has(path)) zipped.set(path, gzipSync(body, { level: 9 }));
    return response.setHeader('Content-Encoding', 'gzip').end(zipped.get(path));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    read,
    async urlOf(scene) {
      if (!files.has(`/scenes/${scene}.html`)) await buildScene(scene, files);
      return `${origin}/scenes/${scene}.html`;
    },
    close: () => server.close().closeAllConnections(),
  };
}
