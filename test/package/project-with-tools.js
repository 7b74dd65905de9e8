import { mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../../scripts/build/shared.js';
import { createProject, npmInstall, packedTarball } from './consumer.js';

/** A project with the packed package installed, and some of this folder's own tools linked in beside it. */
export async function projectWithTools(...tools) {
  const project = createProject();
  await npmInstall(project, await packedTarball());
  for (const tool of tools) {
    const link = join(project, 'node_modules', tool);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(ROOT, 'test/package/node_modules', tool), link, 'junction');
  }
  return project;
}
