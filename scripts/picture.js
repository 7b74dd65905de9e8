// Redraws the README's picture, with the elements themselves and the demo's art.
import { join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { buildArt } from '../art/build.js';
import { buildCode } from './build/code.js';
import { ROOT } from './build/shared.js';
import { CHROMIUM_ARGS, chromiumPath } from './chromium.js';
import { demoFiles } from './server/demo.js';
import { listen } from './server/listen.js';

const PICTURE = join(ROOT, 'docs/picture.webp');
const [WIDTH, HEIGHT] = [880, 330];

const REELS = ['bell seven grapes', 'cherry seven star', 'gem seven bell'];
const symbols = REELS.flatMap((skins, reel) =>
  skins
    .split(' ')
    .map(
      (skin, row) =>
        `<spine-instance name="symbol_${row + 1}_reel_${reel + 1}" skin="${skin}"></spine-instance>`,
    ),
);

const SCENE = `
  <spine-stage class="stage-frame" paused reference-size="2160 810">
    <spine-layout src="assets/machine/4.2/manifest.json" muted>
      <spine-text name="score">1,777</spine-text>
      ${symbols.join('')}
    </spine-layout>
    <spine-anim src="assets/hero.json" animation="run" time="0.3" x="-790" y="340" scale="1.25"></spine-anim>
    <spine-anim src="assets/hero.json" animation="wave" skin="arctic" x="790" y="340" scale="-1.25 1.25">
      <spine-anim src="assets/game/creature/4.3/creature.json" skin="berry" attach="hat" scale="0.8"></spine-anim>
    </spine-anim>
  </spine-stage>`;

/** Runs in the page. */
async function pose(body, scene) {
  body.innerHTML = scene;
  body.style.background = 'none';
  body.ownerDocument.documentElement.style.colorScheme = 'normal';
  const stage = body.firstElementChild;
  stage.style.cssText = 'width: 100vw; height: 100vh';
  await stage.ready;
  stage.advance(0.75);
}

await Promise.all([buildCode(), buildArt()]);
const server = await listen(demoFiles());
const browser = await puppeteer.launch({ executablePath: chromiumPath(), args: CHROMIUM_ARGS });
try {
  const page = await browser.newPage();
  await page.setViewport({ width: WIDTH, height: HEIGHT, deviceScaleFactor: 2 });
  await page.goto(`${server.url}demo/`);
  await page.$eval('body', pose, SCENE);
  await page.screenshot({ path: PICTURE, quality: 88, omitBackground: true });
  console.log(`Wrote ${PICTURE}`);
} finally {
  await Promise.all([browser.close(), server.close()]);
}
