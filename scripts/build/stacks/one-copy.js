import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../shared.js';
import { packagesOf } from './packages.js';

const MODULES = join(ROOT, 'node_modules');
/** Packages in Pixi's scope that have versions of their own. */
const NOT_PIXI = /^@pixi\/(particle-emitter|colord)/;

const versionAt = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).version;
const pixiFolder = (major) => join(MODULES, major === 8 ? 'pixi.js' : `pixi${major}`);

/** Where Node would find a package, for a module in `folder`. */
function findPackage(name, folder) {
  const candidate = join(folder, 'node_modules', name);
  if (existsSync(candidate)) return candidate;
  return folder === dirname(folder) ? undefined : findPackage(name, dirname(folder));
}

/**
 * npm installs a Pixi package again under every package that needs it, and which major it hoists is chance.
 * This sends all of them to the copy that belongs to one major.
 */
export function onePixi(major) {
  const home = pixiFolder(major);
  const version = versionAt(home);
  const origins = [home, findPackage('pixi.js', home), findPackage('@pixi/core', home)];
  const originOf = (name) =>
    origins.find((origin) => {
      const found = findPackage(name, origin);
      return found && versionAt(found) === version;
    }) ?? home;

  return {
    name: 'one-pixi',
    resolveId: {
      filter: { id: { include: /^(pixi\.js$|@pixi\/)/, exclude: NOT_PIXI } },
      handler(id, _, { kind }) {
        const [name, folder] = major === 4 && id === 'pixi.js' ? ['pixi4', ROOT] : [id, originOf(id)];
        return this.resolve(name, join(folder, 'index.js'), { kind });
      },
    },
  };
}

/** A stack with two copies of Pixi still draws, at several times the size, so no test would notice. */
export function assertSingleCopies(major, inputs) {
  const packages = packagesOf(inputs);
  const fail = (problem) => {
    throw new Error(`The Pixi ${major} stack ${problem}.`);
  };

  const expected = versionAt(pixiFolder(major));
  const seen = new Map();
  for (const { name, version, folder } of packages) {
    if (!/^(pixi\.js|@pixi\/)/.test(name) || NOT_PIXI.test(name)) continue;
    if (version !== expected) fail(`holds ${name} ${version} from ${folder}, not ${expected}`);
    if (seen.has(name)) fail(`holds ${name} twice: from ${seen.get(name)} and from ${folder}`);
    seen.set(name, folder);
  }
}
