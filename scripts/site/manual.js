// The manual's Markdown as pages, by Eleventy. The README is the first page, and its list of pages is the menu.
import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../build/shared.js';
import { bundle } from './bundle.js';

/** What the examples import besides this package. */
const LIBRARIES = ['pixi.js', '@esotericsoftware/spine-pixi-v8', 'spine-p8-42'];

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const inDocs = (isWanted) =>
  readdirSync(join(ROOT, 'docs'))
    .filter(isWanted)
    .map((name) => `docs/${name}`);
const isPage = (name) => name.endsWith('.md');
const pageFiles = () => ['README.md', 'CHANGELOG.md', ...inDocs(isPage)];

/** Changes whenever a page is written. */
export const manualVersion = () => String(pageFiles().map((file) => statSync(join(ROOT, file)).mtimeMs));

/** An import map's `imports`, from the manual's folder. */
function importsOfExamples() {
  const { name, exports } = JSON.parse(read('package.json'));
  const tags = readdirSync(join(ROOT, 'elements/entries')).flatMap(
    (file) => /^spine-(.*)\.ts$/.exec(file)?.[1] ?? [],
  );
  const own = Object.entries(exports)
    .filter(([, files]) => files.default)
    .map(([path, files]) => [name + path.slice(1), `.${files.default}`])
    .flatMap((pair) =>
      pair[0].includes('*') ? tags.map((tag) => pair.map((text) => text.replace('*', tag))) : [pair],
    );
  return Object.fromEntries([...own, ...LIBRARIES.map((each, index) => [each, `./library-${index}.js`])]);
}

export async function buildManual(folder) {
  // Whoever only opens the demos does not wait for these to load.
  const [{ default: Eleventy }, { layout, menuIn }, { markdown, pageNameOf, sectionsOf }] = await Promise.all(
    [import('@11ty/eleventy'), import('./layout.js'), import('./markdown.js')],
  );
  const pages = pageFiles().map((file) => {
    const source = read(file);
    return { source, name: pageNameOf(file), sections: sectionsOf(source) };
  });

  function config(eleventy) {
    eleventy.setLibrary('md', markdown);
    // Only the pages below are input. Their braces and tags are examples, and no template's.
    eleventy.ignores.add('**/*.*');
    eleventy.addGlobalData('menu', menuIn(read('README.md')));
    eleventy.addGlobalData('imports', importsOfExamples());
    eleventy.addTemplate('_includes/layout.11ty.js', layout);
    for (const { source, name, sections } of pages) {
      const data = {
        name,
        sections,
        permalink: name,
        layout: 'layout.11ty.js',
        templateEngineOverride: 'md',
      };
      eleventy.addTemplate(`${name}.md`, source, data);
    }
  }
  const entries = Object.fromEntries(LIBRARIES.map((each, index) => [`library-${index}`, each]));
  await Promise.all([
    new Eleventy(import.meta.dirname, folder, { config, configPath: false, quietMode: true }).write(),
    bundle({ ...entries, manual: 'demo/manual/manual.js' }, folder, { '../site.js': '../demo/site.js' }),
  ]);

  const searched = pages.flatMap(({ name, sections }) =>
    sections.map(({ id, title, text }) => ({ id: `${name}#${id}`, page: sections[0].title, title, text })),
  );
  writeFileSync(join(folder, 'sections.json'), JSON.stringify(searched));
  for (const file of inDocs((name) => !isPage(name)))
    copyFileSync(join(ROOT, file), join(folder, pageNameOf(file)));
  copyFileSync(join(ROOT, 'LICENSE'), join(folder, pageNameOf('LICENSE')));
}
