import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { readElements } from '../../scripts/generate/elements.js';
import { reference } from '../../scripts/generate/reference.js';

it('has an element reference that is current', () => {
  const page = readFileSync(new URL('../../docs/elements.md', import.meta.url), 'utf8');
  assert.ok(page === reference(readElements()), 'docs/elements.md is out of date: run `npm run build`.');
});

it('describes every element, member and event', () => {
  const undescribed = readElements().flatMap((element) =>
    [element, ...element.members, ...element.events]
      .filter(({ description }) => !description)
      .map(({ name }) => `<${element.tagName}> ${name}`),
  );
  assert.deepEqual(undescribed, []);
});
