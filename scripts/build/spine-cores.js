import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { patchPackages } from './patches.js';
import { ROOT } from './shared.js';

const BASE_MODULES = ['AttachmentType', 'BinaryInput', 'IAnimation', 'IConstraint', 'ISkeleton', 'Utils'];
const BASE = [...BASE_MODULES.map((name) => `core/${name}`), 'core/SkeletonBoundsBase', 'settings'];

/** Takes the cores for Spine 3 out of pixi-spine: everything but its display objects, and so without Pixi. */
const coresOfPixiSpine = {
  name: 'cores-of-pixi-spine',
  setup(build) {
    build.onLoad({ filter: /@pixi-spine[\\/]base[\\/]lib[\\/]index\.mjs$/ }, () => ({
      contents: BASE.map((name) => `export * from './${name}.mjs';`).join(''),
    }));
    build.onResolve({ filter: /^@pixi-spine\/runtime-3\.\d\/lib\// }, ({ path }) => ({
      path: join(ROOT, 'node_modules', path),
    }));
    build.onResolve({ filter: /^@pixi\/core$/ }, ({ importer }) =>
      importer.includes('@pixi-spine')
        ? { path: join(ROOT, 'src/spine/cores/pixi-stand-ins.ts') }
        : undefined,
    );
  },
};

/** Gives the runtimes' licence as a string, since bundlers drop comments. */
const spineLicence = {
  name: 'spine-licence',
  setup(build) {
    build.onResolve({ filter: /^spine-licence$/ }, ({ path }) => ({ namespace: path, path }));
    build.onLoad({ filter: /./, namespace: 'spine-licence' }, () => ({
      contents: readFileSync(join(ROOT, 'node_modules/spine-core-4.3/LICENSE')),
      loader: 'text',
    }));
  },
};

/** The plugins that a bundle with the built-in Spine cores needs. */
export const spineCores = () => [coresOfPixiSpine, spineLicence, patchPackages('spine')];
