import { executeServerCommand } from '@web/test-runner-commands';
import { withPackagesAt } from '../../demo/manual/examples.js';
import { openPage } from '../support/pages.js';
import { drawnBox, pixelsOf } from '../support/pixels.js';
import { publish } from '../support/publish.js';

const pageFor = (html) => `<!doctype html>
<base href="/demo/assets/">
<script type="importmap">{ "imports": { "spine-stage/elements": "/dist/elements.js" } }</script>
<script type="module" src="/dist/elements.js"></script>
${withPackagesAt(html, '/', '/node_modules/')}`;

async function isBlank(stage) {
  stage.advance(0.1);
  return !drawnBox(pixelsOf(await createImageBitmap(await stage.snapshot())));
}

/** Runs an example against the demo's art, and lists what went wrong. */
export async function problemsOf({ html, js, options }) {
  const script = js && (await executeServerCommand('bundle-example', { js, options })).code;
  const files = await publish({ 'page.html': pageFor(html), 'script.js': script ?? '' });
  const page = await openPage(files.url('page.html'));
  const { problems } = page;

  await page.window
    .eval(`import('${files.url('script.js')}')`)
    .catch((error) => problems.push(String(error)));
  await page.settled();

  for (const { localName } of page.all(':not(:defined)')) problems.push(`There is no <${localName}>.`);
  for (const stage of page.stages()) {
    // One with no source is there for a script to fill.
    if (stage.status === 'empty' || problems.length) continue;
    stage.scrollIntoView();
    if (await isBlank(stage)) problems.push(`A <${stage.localName}> drew nothing.`);
  }
  return problems;
}
