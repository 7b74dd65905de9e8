import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import { stripVTControlCharacters } from 'node:util';
import html from 'vscode-html-languageservice';
import { runIn, writeFiles } from '../package/consumer.js';
import { createApps } from './project.js';

const TSC = ['typescript/bin/tsc'];
const CHECKS = [
  ['dom', 'typing.ts', TSC],
  ['react', 'typing.tsx', TSC],
  ['react-tags', 'typing.tsx', TSC],
  ['preact', 'typing.tsx', TSC],
  ['solid', 'typing.tsx', TSC],
  ['solid2', 'typing.tsx', TSC],
  ['angular', 'typing.ts', ['@angular/compiler-cli/bundles/src/bin/ngc.js']],
  ['vue', 'typing.vue', ['vue-tsc/bin/vue-tsc.js']],
  ['svelte', 'typing.svelte', ['svelte-check/bin/svelte-check', '--output', 'machine']],
];

/** `file:line` for each error, from `file(line,column): error`, `file:line:column - error` or from `ERROR "file" line:column`. */
function errorsIn(output) {
  const found = stripVTControlCharacters(output).matchAll(
    /^(\S+?)[(:](\d+)[,:]\d+(?:\):| -) error|ERROR "(.+?)" (\d+):/gm,
  );
  return [...new Set(Array.from(found, (match) => match.slice(1).filter(Boolean).join(':')))];
}

describe('the types of the packed package', { timeout: 900_000 }, () => {
  let project;
  const read = (...path) => readFileSync(join(project, ...path), 'utf8');
  before(async () => {
    project = await createApps();
    // The manual's typed examples are checked along with the apps.
    const manual = readFileSync(new URL('../../docs/frameworks.md', import.meta.url), 'utf8');
    const example = (language) => new RegExp(`^\`{3}${language}\n(.*?)^\`{3}`, 'ms').exec(manual)[1];
    writeFiles(project, {
      'react/manual.tsx': example('tsx'),
      'dom/manual.ts': example('ts'),
      'angular/manual.ts': example('ts angular'),
    });
  });

  for (const [folder, file, [checker, ...args]] of CHECKS) {
    it(`pass apps/${folder}, but for the lines marked wrong`, async () => {
      const lines = read(folder, file).split('\n');
      const wrong = lines.flatMap((line, index) =>
        /(\/\/|<!--) wrong/.test(line) ? `${file}:${index + 1}` : [],
      );
      const script = join(project, 'node_modules', checker);
      const output = await runIn(join(project, folder), process.execPath, script, ...args).catch(String);
      assert.notDeepEqual(wrong, []);
      assert.deepEqual(errorsIn(output).sort(), wrong.sort(), output);
    });
  }

  it("complete tags, attributes and values in VS Code's HTML service", () => {
    const data = JSON.parse(read('node_modules/spine-stage/dist/vscode.html-custom-data.json'));
    const customDataProviders = [html.newHTMLDataProvider('spine-stage', data)];
    const service = html.getLanguageService({ customDataProviders, useDefaultDataProvider: false });
    function offersAfter(text) {
      const page = html.TextDocument.create('page.html', 'html', 1, text);
      const { items } = service.doComplete(
        page,
        page.positionAt(text.length),
        service.parseHTMLDocument(page),
      );
      return items.map(({ label }) => label);
    }
    assert.ok(offersAfter('<sp').includes('spine-anim'));
    assert.ok(offersAfter('<spine-anim ').includes('reference-size'));
    assert.deepEqual(offersAfter('<spine-stage fit="').sort(), [
      'contain',
      'cover',
      'fill',
      'none',
      'scale-down',
    ]);
  });

  it('are where JetBrains editors look for them', () => {
    const { 'web-types': path, version } = JSON.parse(read('node_modules/spine-stage/package.json'));
    const types = JSON.parse(read('node_modules/spine-stage', path));
    const stage = types.contributions.html.elements.find(({ name }) => name === 'spine-stage');
    assert.equal(types.version, version);
    assert.ok(stage.attributes.find(({ name }) => name === 'fit').value.type.includes("'cover'"));
  });
});
