import { expect } from '@open-wc/testing';
import { paint } from '../ports/scenes.js';
import { until } from '../support/elements.js';
import { RIG, exportFiles, rigUrl } from '../support/fixtures.js';
import { skelBytes } from '../support/loading.js';
import { closePages, openPage } from '../support/pages.js';
import { publish } from '../support/publish.js';

const skeleton = async (minor) => `<spine-anim src="${await rigUrl(minor)}" animation="walk"></spine-anim>`;

/** The art script writes no binary, so this `.skel` has one bone and nothing to draw. */
const skel = (minor) => `<spine-anim src="${minor}.skel" atlas="rig.atlas"></spine-anim>`;
const sprite = () => '<sprite-anim src="sheet.png" size="8 8" clips="a: 0-1" clip="a"></sprite-anim>';

/** The most JavaScript that each page may fetch until it is drawn, in kB with gzip. */
const PAGES = [
  ['a lone 3.8 .skel', 103, 'spine-anim', () => skel('3.8')],
  ['a lone 4.2 .skel', 105, 'spine-anim', () => skel('4.2')],
  ['a lone 3.8 skeleton in JSON', 106, 'spine-anim', () => skeleton('3.8')],
  ['a lone 4.2 skeleton in JSON', 107, 'spine-anim', () => skeleton('4.2')],
  ['a lone 4.3 skeleton in JSON', 112, 'spine-anim', () => skeleton('4.3')],
  ['a lone sprite', 53, 'sprite-anim', sprite],
  ['a lone 3.8 skeleton', 124, 'elements', () => skeleton('3.8')],
  ['a lone 4.2 skeleton', 125, 'elements', () => skeleton('4.2')],
  ['a lone 4.3 skeleton', 130, 'elements', () => skeleton('4.3')],
  ['a lone sprite', 67, 'elements', sprite],
  [
    'a stage with one 4.2 skeleton',
    228,
    'elements',
    async () => `<spine-stage>${await skeleton('4.2')}</spine-stage>`,
  ],
];

async function openSettled(entry, markup) {
  const html = `<script type="module" src="/dist/${entry}.js"></script>${markup}`;
  const folder = await publish({
    ...exportFiles({ rig: RIG }),
    'page.html': new Response(html, { headers: { 'content-type': 'text/html' } }),
    'sheet.png': paint(16, 8, [['red', 0, 0, 16, 8]]),
    '3.8.skel': skelBytes([], '3.8.99'),
    '4.2.skel': skelBytes(),
  });
  const page = await openPage(folder.url('page.html'));
  await page.settled();
  expect(page.stages().map(({ status }) => status)).to.eql(['ready']);
  return page;
}

/** The paths of the source files whose code a page has fetched. */
async function sourcesOf(page) {
  const responses = await Promise.all(scriptsOf(page).map((url) => fetch(`${url}.map`)));
  // A file that the bundler wrote by itself has no source map.
  const maps = await Promise.all(responses.filter(({ ok }) => ok).map((response) => response.json()));
  return maps.flatMap((map) => map.sources).join();
}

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
    it(`has only the reader of a ${minor} export's format, no routing and no other tag`, async () => {
      const sources = await sourcesOf(await openSettled('spine-anim', await skeleton(minor)));
      expect(sources).to.contain('SkeletonJson');
      expect(sources).not.to.match(
        /SkeletonBinary|cross-reads|pre-passes|from-assets|claims|slot-nodes|slot-texture|stage\/effects/,
      );
      expect(sources).not.to.match(/src\/(sprite|layout|text)\/|lit-html/);
    });
  }

  for (const [name, markup] of [
    ['a lone sprite', sprite()],
    ['a libGDX sheet', '<sprite-anim src="rig.atlas"></sprite-anim>'],
    [
      'a <spine-asset> of a sheet',
      '<spine-stage pixi="none"><spine-asset src="rig.atlas"></spine-asset></spine-stage>',
    ],
  ]) {
    it(`has no skeleton code for ${name}`, async () => {
      const sources = await sourcesOf(await openSettled('elements', markup));
      expect(sources).to.contain('load-sheet');
      expect(sources).not.to.match(
        /src\/spine\/(pose|geometry|cores)|skeleton-session|load-export|spine-core/,
      );
    });
  }

  for (const [name, limit, entry, markupOf] of PAGES) {
    it(`is at most ${limit} kB for ${name}, by ${entry}.js`, async () => {
      const scripts = scriptsOf(await openSettled(entry, await markupOf()));
      const sizes = await Promise.all(scripts.map(zippedBytes));
      const listing = scripts.map((url, at) => `${url.split('/').at(-1)} ${sizes[at]}`).join(', ');
      expect(sizes.reduce((sum, size) => sum + size) / 1000, listing).to.be.at.most(limit);
    });
  }
});
