import assert from 'node:assert/strict';
import { test } from 'node:test';

test('the core imports without a DOM', async () => {
  assert.equal(typeof (await import('../../dist/core.js')).SpineStageError, 'function');
});
