import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { patchPackages } from './patches.js';
import { ROOT } from './shared.js';

const BASE_MODULES = ['AttachmentType', 'BinaryInput', 'IAnimation', 'IConstraint', 'ISkeleton', 'Utils'];
const BASE = [...BASE_MODULES.map((name) => `core/${name}`), 'core/SkeletonBoundsBase', 'settings'];

/** Takes the cores for Spine 3 out of pixi-spine: everything but its display objects, and so without Pixi. */
const coresOfPixiSpine = {
  name: 'cores-of-pixi-spine',
  resolveId: {
    filter: { id: [/^@pixi\/core$/, /^@pixi-spine\/runtime-3\.\d\/lib\//] },
    handler(id, importer) {
      // The packages export only their index, which imports the display objects.
      if (id !== '@pixi/core') return join(ROOT, 'node_modules', id);
      return importer.includes('@pixi-spine') ? join(ROOT, 'src/spine/cores/pixi-stand-ins.ts') : null;
    },
  },
  load: {
    filter: { id: /@pixi-spine[\\/]base[\\/]lib[\\/]index\.mjs$/ },
    handler: () => BASE.map((name) => `export * from './${name}.mjs';`).join(''),
  },
};

/** Keeps the path and physics solvers out of the cores for Spine 3.8, 4.2 and 4.3. The stand-ins' file says why. */
export const solverStandIns = {
  name: 'solver-stand-ins',
  resolveId: {
    filter: { id: /^\.\/(Path|Physics)Constraint\.m?js$/ },
    handler: (_, importer) =>
      /spine-core-4\.[23]|runtime-3\.8/.test(importer)
        ? join(ROOT, 'src/spine/cores/solver-stand-ins.ts')
        : null,
  },
};

/** Gives the runtimes' licence as a string, since bundlers drop comments. */
const spineLicence = {
  name: 'spine-licence',
  resolveId: { filter: { id: /^spine-licence$/ }, handler: (id) => id },
  load: {
    filter: { id: /^spine-licence$/ },
    handler: () => ({
      code: readFileSync(join(ROOT, 'node_modules/spine-core-4.3/LICENSE'), 'utf8'),
      moduleType: 'text',
    }),
  },
};

/** The plugins that a bundle with the built-in Spine cores needs. */
export const spineCores = () => [coresOfPixiSpine, spineLicence, patchPackages('spine')];
