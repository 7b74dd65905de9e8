import { expect, oneEvent, waitUntil } from '@open-wc/testing';
import { setViewport } from '../support/browser.js';
import { closePages } from '../support/pages.js';
import { DESKTOP, openDemo, PHONE } from './demo-page.js';

const PAGES = [
  '',
  'slots/',
  'basics/',
  'directing/',
  'mascot/',
  'dressing/',
  'box/',
  'matrix/',
  'game/',
  'engines/',
  'playground/',
  'benchmark/',
];
const AXE = '/node_modules/axe-core/axe.min.js';

function addAxe({ window: { document } }) {
  const script = Object.assign(document.createElement('script'), { src: AXE });
  return oneEvent(document.head.appendChild(script), 'load');
}

async function violationsIn({ window }) {
  const { violations } = await window.axe.run({ iframes: false });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}

describe('every demo page', () => {
  afterEach(closePages);

  for (const path of PAGES) {
    it(`/demo/${path} loads cleanly, passes axe and fits a desktop and a phone`, async () => {
      const page = await openDemo(path);
      const hasScene = () =>
        page.one('canvas, tbody tr') ?? page.stages().some(({ status }) => status === 'ready');
      await waitUntil(hasScene, 'No scene loaded.', { timeout: 40_000 });
      page.window.game?.app.stop();
      await addAxe(page);

      for (const viewport of [DESKTOP, PHONE]) {
        await setViewport(viewport);
        expect(page.one('html').scrollWidth).to.be.at.most(viewport.width);
        expect((await violationsIn(page)).join('\n')).to.equal('');
      }
      expect(page.all('nav[aria-label=Demos] a').map((link) => link.pathname)).to.eql(
        PAGES.map((each) => `/demo/${each}`),
      );
      expect(page.one('nav [aria-current=page]').pathname).to.equal(`/demo/${path}`);
      // The matrix asks for its pre-passes, and has a test that counts them.
      expect(page.problems.filter((problem) => !problem.includes('pre-pass'))).to.eql([]);
    });
  }

  it('is checked inside the elements too', async () => {
    const page = await openDemo('', PHONE);
    await addAxe(page);
    const button = page.one('spine-layout').shadowRoot.querySelector('button');
    button.replaceWith(page.window.document.createElement('button'));
    expect((await violationsIn(page)).join()).to.include('button-name');
  });
});
