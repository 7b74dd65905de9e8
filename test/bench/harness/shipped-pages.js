// Whole pages, as a site would ship them, timed from navigation to the first draw call.
import { cpSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../../scripts/build/shared.js';
import { CORPUS } from '../../runner/corpus.js';
import { watchFirstDraw } from './probes.js';
import { printRequests } from './profile.js';
import { alternate } from './rounds.js';
import { Tab } from './tab.js';

/** What Lighthouse calls slow 4G. */
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const SITE = join(ROOT, '.cache/site');
const PLAYER = '/node_modules/spine-player-4.2/dist';

const EXPORTS = {
  spineboy: { file: 'spineboy-pro', animation: 'run' },
  raptor: { file: 'raptor-pro', animation: 'walk' },
  coin: { file: 'coin-pro', animation: 'animation' },
  'cloud-pot': { file: 'cloud-pot', animation: 'playing-in-the-rain' },
  goblins: { file: 'goblins-pro', animation: 'walk', skin: 'goblin' },
};

const tagOf = (src, { animation, skin = '' }) =>
  `<spine-anim src="${src}" animation="${animation}" skin="${skin}" width="300" height="300"></spine-anim>`;

function pagesOf(name) {
  const { file, animation, skin } = EXPORTS[name];
  const folder = `/corpus/spine/4.2/${name}`;
  const config = { skeleton: `${folder}/${file}.json`, atlas: `${folder}/${name}.atlas`, animation, skin };
  // Its loading screen would count as a first frame.
  const plain = { premultipliedAlpha: false, alpha: true, showLoading: false, showControls: false };
  return {
    player: `<link rel="stylesheet" href="${PLAYER}/spine-player.min.css"><script src="${PLAYER}/iife/spine-player.min.js"></script>
      <div id="box" style="width: 300px; height: 300px"></div>
      <script>new spine.SpinePlayer('box', ${JSON.stringify({ ...config, ...plain })});</script>`,
    tag: `<script type="module" src="/dist/spine-anim.js"></script>${tagOf(config.skeleton, EXPORTS[name])}`,
    built: `<script type="module" src="./main.js"></script>${tagOf(`./art/${name}/${file}.json`, EXPORTS[name])}`,
  };
}

/** Writes each export's pages as `<kind>/<name>.html`. The optimiser's results are cached from run to run. */
async function writeSite() {
  const [{ build }, { spineStage }] = await Promise.all([import('vite'), import('spine-stage/vite')]);
  for (const name of Object.keys(EXPORTS)) {
    for (const [kind, body] of Object.entries(pagesOf(name))) {
      const folder = join(SITE, kind === 'built' ? 'source' : kind);
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, `${name}.html`), `<!doctype html><link rel="icon" href="data:,">${body}`);
    }
    cpSync(join(CORPUS, 'spine/4.2', name), join(SITE, 'source/art', name), { recursive: true });
  }
  const root = join(SITE, 'source');
  writeFileSync(join(root, 'main.js'), "import '../../../dist/spine-anim.js';");
  const input = readdirSync(root).flatMap((name) => (name.endsWith('.html') ? join(root, name) : []));
  const options = { outDir: join(SITE, 'built'), emptyOutDir: true, rollupOptions: { input } };
  await build({
    root,
    base: './',
    logLevel: 'error',
    cacheDir: join(SITE, 'cache'),
    plugins: [spineStage()],
    build: options,
  });
}

/** For each export and over them all, the time to the first draw call with a cold cache. A subject is a kind of page. */
export async function slowFirstFrames(subjects, context) {
  await writeSite();
  const results = Object.fromEntries(Object.keys(subjects).map((subject) => [subject, {}]));
  for (const name of Object.keys(EXPORTS)) {
    const load = async (subject, network) => {
      const tab = await Tab.blank(context);
      await tab.cdp.send('Network.enable');
      if (network) await tab.cdp.send('Network.emulateNetworkConditions', network);
      await tab.page.evaluateOnNewDocument(watchFirstDraw);
      await tab.page.goto(`${context.server.origin}/site/${subjects[subject]}/${name}.html`);
      const ms = await tab.evaluate(() => window.firstDraw);
      if (network && context.profile) await printRequests(tab, `${subject}, ${name}: ${ms.toFixed(0)} ms`);
      await tab.close();
      return { [`${name} ms`]: ms };
    };
    // The server gzips each file the first time that it is asked for.
    await alternate(Object.keys(subjects), 1, load);
    const medians = await alternate(Object.keys(subjects), context.rounds, (subject) =>
      load(subject, SLOW_4G),
    );
    for (const subject in subjects) Object.assign(results[subject], medians[subject]);
  }
  for (const figures of Object.values(results)) {
    const times = Object.values(figures);
    figures['geometric mean ms'] = times.reduce((product, ms) => product * ms) ** (1 / times.length);
  }
  return results;
}
