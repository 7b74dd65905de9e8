import { expect } from '@open-wc/testing';
import { paint } from '../ports/scenes.js';
import { until } from '../support/elements.js';
import { RIG, exportFiles, rigUrl } from '../support/fixtures.js';
import { closePages, openPage } from '../support/pages.js';
import { publish } from '../support/publish.js';

const skeleton = async (minor) => `<spine-anim src="${await rigUrl(minor)}" animation="walk"></spine-anim>`;

/** The most JavaScript that each page may fetch until it is drawn, in kB with gzip. */
const PAGES = [
  ['a lone 3.8 skeleton', 128, () => skeleton('3.8')],
  ['a lone 4.2 skeleton', 133, () => skeleton('4.2')],
  ['a lone 4.3 skeleton', 138, () => skeleton('4.3')],
  [
    'a lone sprite',
    67,
    () => '<sprite-anim src="sheet.png" size="8 8" clips="a: 0-1" clip="a"></sprite-anim>',
  ],
  ['a stage with one 4.2 skeleton', 236, async () => `<spine-stage>${await skeleton('4.2')}</spine-stage>`],
];

async function zippedBytes(url) {
  const zipped = (await fetch(url)).body.pipeThrough(new CompressionStream('gzip'));
  return (await new Response(zipped).arrayBuffer()).byteLength;
}

function scriptsOf({ window }) {
  const urls = window.performance.getEntriesByType('resource').map(({ name }) => name);
  return urls.filter((url) => url.endsWith('.js'));
}

describe('the JavaScript to the first frame', () => {
  afterEach(closePages);

  it('downloads beside the image, and not after it', async () => {
    const markup =
      '<script type="module" src="/dist/elements.js"></script><spine-anim src="rig.json"></spine-anim>';
    const folder = await publish({
      ...exportFiles({ rig: RIG }),
      'page.html': new Response(markup, { headers: { 'content-type': 'text/html' } }),
    });
    const release = await folder.hold('rig.png');
    const page = await openPage(folder.url('page.html'));
    await until(() => scriptsOf(page).some((url) => url.includes('painter')));
    await until(() => scriptsOf(page).some((url) => url.includes('spine-4.2')));
    expect(page.one('spine-anim').status).to.equal('loading');
    await release();
    await page.one('spine-anim').ready;
  });

  for (const minor of ['3.8', '4.2']) {
    it(`has only the reader of a ${minor} export's format, and no routing`, async () => {
      const markup = `<script type="module" src="/dist/elements.js"></script>${await skeleton(minor)}`;
      const folder = await publish({
        'page.html': new Response(markup, { headers: { 'content-type': 'text/html' } }),
      });
      const page = await openPage(folder.url('page.html'));
      await page.settled();
      const maps = await Promise.all(scriptsOf(page).map(async (url) => (await fetch(`${url}.map`)).json()));
      const sources = maps.flatMap((map) => map.sources).join();
      expect(sources).to.contain('SkeletonJson');
      expect(sources).not.to.match(/SkeletonBinary|cross-reads|pre-passes|from-assets|claims/);
    });
  }

  for (const [name, limit, markupOf] of PAGES) {
    it(`is at most ${limit} kB for ${name}`, async () => {
      const markup = `<script type="module" src="/dist/elements.js"></script>${await markupOf()}`;
      const folder = await publish({
        'page.html': new Response(markup, { headers: { 'content-type': 'text/html' } }),
        'sheet.png': paint(16, 8, [['red', 0, 0, 16, 8]]),
      });
      const page = await openPage(folder.url('page.html'));
      await page.settled();
      expect(page.stages().map(({ status }) => status)).to.eql(['ready']);
      const sizes = await Promise.all(scriptsOf(page).map(zippedBytes));
      expect(sizes.reduce((sum, size) => sum + size) / 1000).to.be.at.most(limit);
    });
  }
});
