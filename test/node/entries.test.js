import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';

const ENTRIES = {
  '': 'SpineLayout',
  '/core': 'SpineLayoutCore',
  '/runtimes': 'discoverGlobalRuntimes',
  '/elements': 'SpineAnimElement',
  '/elements/pixi8': 'SpineAnimElement',
  '/elements/classes': 'SpineAnimElement',
  ...Object.fromEntries([4, 5, 6, 7, 8].map((major) => [`/pixi${major}`, `createPixi${major}Engine`])),
};

for (const [path, name] of Object.entries(ENTRIES)) {
  test(`spine-stage${path} imports without a DOM, and fakes none`, () => {
    const script = `
      const fakes = () => ['window', 'document', 'navigator'].filter((name) => name in globalThis).join();
      const before = fakes();
      const { ${name} } = await import('spine-stage${path}');
      console.log(typeof ${name}, fakes() === before);`;
    const output = execFileSync(process.execPath, ['--input-type=module', '--eval', script]);
    assert.equal(String(output).trim(), 'function true');
  });
}
