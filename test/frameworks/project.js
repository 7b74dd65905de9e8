import { cpSync, existsSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/build/shared.js';
import { createProject, npmInstall, packedTarball } from '../package/consumer.js';

const HERE = join(ROOT, 'test/frameworks');

/** The apps, in a project outside the checkout that has installed the tarball and borrows the frameworks. */
export async function createApps() {
  const project = createProject();
  await npmInstall(project, await packedTarball());
  cpSync(join(HERE, 'apps'), project, { recursive: true });

  const borrow = (folder) => {
    for (const name of readdirSync(join(HERE, folder)).filter((name) => !name.startsWith('.'))) {
      const path = join(folder, name);
      if (!existsSync(join(project, path))) symlinkSync(join(HERE, path), join(project, path), 'junction');
      else if (name.startsWith('@')) borrow(path);
    }
  };
  borrow('node_modules');
  // Solid 2 is installed in its app's folder, and our types must lie beside it to find it.
  const ours = 'node_modules/spine-stage';
  cpSync(join(project, ours), join(project, 'solid2', ours), { recursive: true });
  return project;
}
