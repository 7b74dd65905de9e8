import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import sharp from 'sharp';
import { skeletonJson } from '../../art/spine/index.js';
import { ROOT } from '../../scripts/build/shared.js';
import { CHROMIUM_ARGS, chromiumPath } from '../../scripts/chromium.js';
import { SQUARE, exported } from '../support/playground.js';
import { serve } from '../support/shipping.js';
import { runIn, writeFiles } from './consumer.js';
import { copyArt } from './playing.js';
import { projectWithTools } from './project-with-tools.js';

const read = (path) => readFileSync(join(ROOT, path));
const examples = Object.fromEntries(
  Array.from(
    String(read('docs/testing.md')).matchAll(/^```ts file=(\S+)\n([^]*?)^```/gm),
    ([, file, code]) => [file, code],
  ),
);
/** A `.skel` of Spine 4.2 with one bone and an empty slot, `hat`. */
const SKEL = Buffer.from(
  'AAAAAAAAAAAHNC4yLjQzAAAAAAAAAAAAAAAAAAAAAD+AAAAAAAEFcm9vdAAAAAAAAAAAAAAAAD+AAAA/gAAAAAAAAAAAAAAAAAAAAAABBGhhdAD//////////wAAAAAAAAAAAAA=',
  'base64',
);

describe('a user’s own tests', { timeout: 600_000 }, () => {
  let project;
  const run = (tool, ...args) =>
    runIn(project, process.execPath, join(project, 'node_modules', tool), ...args);

  before(async () => {
    project = await projectWithTools('vitest', '@playwright/test');
    await copyArt(join(project, 'public'));
    for (const minor of ['3.7', '3.8', '4.3'])
      writeFiles(project, {
        ...exported(`public/box-${minor}`),
        [`public/box-${minor}.json`]: JSON.stringify(skeletonJson(SQUARE, minor)),
      });
    writeFiles(project, {
      'vitest.config.js':
        "import { spineStage } from 'spine-stage/vite'; export default { plugins: [spineStage()], test: { testTimeout: 60_000, maxWorkers: 1 } };",
      'public/slots.skel': SKEL,
      'public/skeleton.zip': read('test/loading/zip/written/skeleton.zip'),
      'public/sheet.zip': read('test/loading/zip/written/sheet.zip'),
    });
  });

  for (const environment of ['jsdom', 'happy-dom']) {
    it(`pass under ${environment}: dormant, awake, and the manual's`, async () => {
      const inIt = (code) =>
        `// @vitest-environment ${environment}\n${String(code).replace(/.*@vitest-environment.*/, '')}`;
      writeFiles(project, {
        [`${environment}-dormant.test.js`]: inIt(read('test/package/user-tests/dormant.js')),
        [`${environment}-awake.test.js`]: inIt(read('test/package/user-tests/awake.js')),
        [`${environment}-manual.test.ts`]: inIt(examples['hero.test.ts']),
      });
      const report = JSON.parse(await run('vitest/vitest.mjs', 'run', '--reporter=json', `${environment}-`));
      assert.deepEqual([report.success, report.testResults.length], [true, 3]);
    });
  }

  it('fail for a misspelt animation', async () => {
    writeFiles(project, {
      'misspelt.test.ts': examples['hero.test.ts'].replace('animation="idle"', 'animation="idel"'),
    });
    await assert.rejects(run('vitest/vitest.mjs', 'run', 'misspelt'), /hero\.json has no animation "idel"/);
  });

  it('take the same screenshot with Playwright every time', async (t) => {
    const launchOptions = { executablePath: chromiumPath(), args: CHROMIUM_ARGS };
    const use = { baseURL: await serve(t, join(project, 'public')), launchOptions };
    const config = {
      testMatch: '*.spec.ts',
      workers: 1,
      timeout: 120_000,
      use,
      expect: { timeout: 60_000, toHaveScreenshot: { threshold: 0 } },
    };
    writeFiles(project, {
      'public/index.html':
        '<!doctype html><script type="module" src="/dist/spine-anim.js"></script><spine-anim src="/art/hero.json" animation="run"></spine-anim>',
      'playwright.config.js': `export default ${JSON.stringify(config)};`,
      'hero.spec.ts': examples['hero.spec.ts'],
    });
    await run('@playwright/test/cli.js', 'test', '--update-snapshots');
    await run('@playwright/test/cli.js', 'test', '--repeat-each=2');
    const folder = join(project, 'hero.spec.ts-snapshots');
    assert.ok((await sharp(join(folder, readdirSync(folder)[0])).stats()).entropy > 1);
  });
});
