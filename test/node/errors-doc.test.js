import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { LIMITS } from '../../dist/core.js';

const page = readFileSync('docs/errors.md', 'utf8');

/** The first two cells of each row under a heading. */
function rowsUnder(heading) {
  const section = page.split(/^## /m).find((text) => text.startsWith(heading));
  return Array.from(section.matchAll(/^\| `(.+?)` +\| (.+?) +\|/gm), (match) => match.slice(1));
}

describe('docs/errors.md', () => {
  it('lists every error code', () => {
    const [union] = /type ErrorCode =[^;]+/.exec(readFileSync('src/shared/errors.ts', 'utf8'));
    assert.deepEqual(
      rowsUnder('Errors').map(([code]) => `'${code}'`),
      union.match(/'[\w-]+'/g),
    );
  });

  it('states every limit', () => {
    const limits = Object.entries(LIMITS).map(([name, most]) => [name, most.toLocaleString('en')]);
    assert.deepEqual(rowsUnder('Limits'), limits);
  });
});
