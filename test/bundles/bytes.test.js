import { expect } from '@open-wc/testing';
import { paint } from '../ports/scenes.js';
import { rigUrl } from '../support/fixtures.js';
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

describe('the JavaScript to the first frame', () => {
  afterEach(closePages);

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
      const urls = page.window.performance.getEntriesByType('resource').map(({ name }) => name);
      const sizes = await Promise.all(urls.filter((url) => url.endsWith('.js')).map(zippedBytes));
      expect(sizes.reduce((sum, size) => sum + size) / 1000).to.be.at.most(limit);
    });
  }
});
