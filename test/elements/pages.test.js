import { expect } from '@open-wc/testing';
import { blockUrls } from '../support/browser.js';
import { MAJORS, USUAL_MINOR } from '../support/engines.js';
import { RIG, exportFiles, publish, rigUrl } from '../support/fixtures.js';
import { closePages, openPage } from '../support/pages.js';
import { colorAt } from '../support/pixels.js';

const UNCACHED_SCRIPT = '<script type="module" src="dist/elements.js"></script>';
const SCRIPT = '<script type="module" src="/dist/elements.js"></script>';

async function open(markup, headers = {}) {
  const page = new Response(`<!doctype html>${markup}`, {
    headers: { 'content-type': 'text/html', ...headers },
  });
  return openPage((await publish({ 'page.html': page })).url('page.html'));
}

async function centreOf(page, element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return colorAt(await page.screenshot(), x + width / 2, y + height / 2);
}

describe('a page', () => {
  afterEach(closePages);
  afterEach(() => blockUrls());

  it('draws on every Pixi under a strict content security policy', async () => {
    const cell = async (pixi) =>
      `<spine-anim pixi="${pixi}" src="${await rigUrl(USUAL_MINOR[pixi])}" debug="bounds"></spine-anim>`;
    const cells = await Promise.all(MAJORS.map(cell));
    const page = await open(SCRIPT + cells.join(''), { 'content-security-policy': "default-src 'self'" });
    await page.settled();
    for (const anim of page.all('spine-anim')) {
      anim.scrollIntoView();
      anim.advance(0);
      expect(await centreOf(page, anim)).to.equal('red');
    }
    expect(page.problems).to.eql([]);
  });

  it('may load the script twice, and is warned if the versions differ', async () => {
    const page = await open(`${SCRIPT}<spine-anim src="${await rigUrl()}"></spine-anim>`);
    const loadAgain = (query) => page.window.eval(`import('/dist/spine-anim.js?${query}')`);
    await loadAgain('again');
    await page.settled();
    expect([page.problems, await centreOf(page, page.one('spine-anim'))]).to.eql([[], 'red']);

    page.window.customElements.get('spine-anim').version = '0.0.1';
    await loadAgain('older');
    expect(page.problems).to.have.length(1);
    expect(page.problems[0]).to.include('0.0.1');
  });

  it('may import the classes without their tags', async () => {
    const page = await open('');
    const { SpineAnimElement } = await page.window.eval(`import('/dist/elements-classes.js')`);
    expect(page.window.customElements.get('spine-anim')).to.equal(undefined);
    page.window.customElements.define('my-hero', class extends SpineAnimElement {});
    page.window.document.body.innerHTML = `<my-hero src="${await rigUrl()}"></my-hero>`;
    await page.one('my-hero').ready;
    expect(await centreOf(page, page.one('my-hero'))).to.equal('red');
  });

  it('loads no Pixi for an empty stage', async () => {
    const page = await open(`${SCRIPT}<spine-stage></spine-stage>`);
    await page.one('spine-stage').updateComplete;
    await page.screenshot();
    const fetched = page.window.performance.getEntriesByType('resource').map(({ name }) => name);
    expect(fetched.filter((url) => url.includes('/stacks/'))).to.eql([]);
  });

  it('asks for its first atlas without waiting for the code that reads it', async () => {
    const folder = await publish(exportFiles({ rig: RIG }, '4.2'));
    await blockUrls('*skeletons*');
    const page = await open(`${UNCACHED_SCRIPT}<spine-anim src="${folder.url('rig.json')}"></spine-anim>`);
    await folder.requested('rig.atlas');
    await page.settled();
    expect(page.one('spine-anim').status).to.equal('error');
  });

  for (const [what, pattern] of [
    ['the renderer', '*/dist/*no-pixi*'],
    ['the code for skeletons', '*/dist/*skeletons*'],
    ['a runtime', '*/dist/*spine-4.2*'],
  ]) {
    async function openWithout() {
      await blockUrls(pattern);
      const page = await open(`${UNCACHED_SCRIPT}<spine-anim src="${await rigUrl()}"></spine-anim>`);
      const anim = page.one('spine-anim');
      const error = await anim.ready.catch((error) => error);
      await blockUrls();
      return { page, anim, error };
    }

    it(`is told when ${what} does not load, and a reload mends that`, async () => {
      const { page, anim, error } = await openWithout();
      expect(error?.code).to.equal('network');
      expect(error.message).to.include('reload the page');
      expect(anim.shadowRoot.textContent).to.include(error.message);

      await page.reload();
      await page.settled();
      expect(await centreOf(page, page.one('spine-anim'))).to.equal('red');
    });
  }
});
