import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildElements } from './elements.js';
import { buildLibrary } from './library.js';
import { buildNode } from './node.js';
import { writeNodeEntries } from './node-entries.js';
import { ROOT } from './shared.js';
import { buildStacks } from './stacks.js';
import { licencesOf } from './stacks/licences.js';
import { writeStylesheet } from './stylesheet.js';

/** Everything that runs: the part of the build that the tests and the demo need. */
export async function buildCode() {
  const [library, elements, node] = await Promise.all([
    buildLibrary(),
    buildElements(),
    buildNode(),
    buildStacks(),
  ]);
  writeNodeEntries();
  writeStylesheet();
  writeFileSync(join(ROOT, 'dist/LICENSES.txt'), licencesOf([...library, ...elements, ...node]));
}
