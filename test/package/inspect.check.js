import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { chromium } from '@playwright/test';
import { CHROMIUM_ARGS, chromiumPath } from '../../scripts/chromium.js';
import { scratchFolder } from '../support/cli.js';
import { exported } from '../support/playground.js';
import { serve } from '../support/shipping.js';

const PAGE = `<!doctype html><html data-spine-inspect>
<script type="module" src="/dist/elements.js"></script>
<div style="height: 150vh"></div>
<spine-stage reference-size="400 200" style="width: 400px; height: 200px">
  <spine-anim id="playing" src="box.json" animation="idle" x="-100" scale="2"></spine-anim>
  <spine-anim id="dressed" src="box.json" x="100">
    <spine-slot name="box" tint="gray"></spine-slot>
    <spine-anim id="nested" src="box.json" y="60" scale="0.5"></spine-anim>
  </spine-anim>
  <spine-anim id="hidden" src="box.json" hidden></spine-anim>
</spine-stage>`;

describe('Playwright with data-spine-inspect', { timeout: 300_000 }, () => {
  it('scrolls to the elements in a stage, sees them and clicks them', async (t) => {
    const { path, write } = scratchFolder(t);
    write({ ...exported('box'), 'index.html': PAGE });
    const browser = await chromium.launch({ executablePath: chromiumPath(), args: CHROMIUM_ARGS });
    t.after(() => browser.close());
    const page = await browser.newPage({ viewport: { width: 500, height: 400 } });
    await page.goto(await serve(t, path));
    await page.evaluate(() => addEventListener('click', (event) => (window.clicks ??= []).push(event)));

    for (const selector of ['#nested', 'spine-slot', '#playing']) await page.locator(selector).click();
    const clicks = await page.evaluate(() =>
      window.clicks.map(({ target, slot, worldX, worldY }) => [
        target.id,
        slot,
        Math.sign(worldX),
        Math.round(worldY) + 0,
      ]),
    );
    assert.deepEqual(clicks, [
      ['nested', 'box', 1, 60],
      ['dressed', 'box', 1, 0],
      ['playing', 'box', -1, 0],
    ]);
    assert.equal(await page.locator('#hidden').isVisible(), false);
  });
});
