import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { buildAngular } from '../../scripts/generate/angular.js';
import { readElements } from '../../scripts/generate/elements.js';
import { buildReact } from '../../scripts/generate/react.js';

const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
const PAGES = readdirSync('docs').filter((name) => name.endsWith('.md') && name !== 'architecture.md');

/** Only code counts, so that a sentence which starts with "Sounds" does not pass for the class. */
const codeOf = (page) => readFileSync(`docs/${page}`, 'utf8').match(/```[^]*?```|`[^`]+`/g) ?? [];
const shown = new Set(PAGES.flatMap(codeOf).flatMap((code) => code.match(/\w+/g)));

async function valuesOf(entry) {
  // The frameworks are not installed, so their entries cannot be imported.
  const build = { 'spine-stage/react': buildReact, 'spine-stage/angular': buildAngular }[entry];
  if (!build) return Object.keys(await import(entry));
  const [chunk] = await build(readElements());
  return chunk.exports;
}

for (const [path] of Object.entries(exports).filter(
  ([, files]) => files.default && !files.default.includes('*'),
)) {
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
