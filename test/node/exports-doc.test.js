import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { readElements } from '../../scripts/generate/elements.js';
import { buildReact } from '../../scripts/generate/react.js';

const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
const PAGES = readdirSync('docs').filter((name) => name.endsWith('.md') && name !== 'architecture.md');

/** Only code counts, so that a sentence which starts with "Sounds" does not pass for the class. */
const codeOf = (page) => readFileSync(`docs/${page}`, 'utf8').match(/```[^]*?```|`[^`]+`/g) ?? [];
const shown = new Set(PAGES.flatMap(codeOf).flatMap((code) => code.match(/\w+/g)));

async function valuesOf(entry) {
  if (entry !== 'spine-stage/react') return Object.keys(await import(entry));
  // React is not installed, so that entry cannot be imported.
  return (await buildReact(readElements())).outputs['dist/react.js'].exports;
}

for (const [path] of Object.entries(exports).filter(([, files]) => files.default)) {
  const entry = `spine-stage${path.slice(1)}`;
  test(`the manual shows every value that ${entry} exports`, async () => {
    const values = await valuesOf(entry);
    assert.ok(values.length > 0);
    assert.deepEqual(
      values.filter((name) => !shown.has(name)),
      [],
    );
  });
}
