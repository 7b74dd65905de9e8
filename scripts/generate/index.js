import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../build/shared.js';
import { licencesOf } from '../build/stacks/licences.js';
import { writeStylesheet } from '../build/stylesheet.js';
import { angularDeclarations, buildAngular } from './angular.js';
import { elementDeclarations } from './declarations.js';
import { vsCodeData, webTypes } from './editors.js';
import { readElements } from './elements.js';
import { buildReact, reactDeclarations } from './react.js';
import { reference } from './reference.js';

function write(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content));
}

/** Writes everything that follows from `custom-elements.json`. */
export async function generate() {
  const elements = readElements();
  const dist = (path) => join(ROOT, 'dist', path);
  write(dist('types/generated/elements.d.ts'), elementDeclarations(elements));
  for (const { tagName, name } of elements)
    write(dist(`types/generated/${tagName}.d.ts`), `export { ${name} } from './elements.js';\n`);
  write(dist('types/generated/react.d.ts'), reactDeclarations(elements));
  write(dist('types/generated/angular.d.ts'), angularDeclarations(elements));
  write(dist('vscode.html-custom-data.json'), vsCodeData(elements));
  write(
    dist('web-types.json'),
    webTypes(elements, JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'))),
  );
  write(dist('react.LICENSES.txt'), licencesOf(await buildReact(elements)));
  await buildAngular(elements);
  writeStylesheet();
  write(join(ROOT, 'docs/elements.md'), reference(elements));
}
