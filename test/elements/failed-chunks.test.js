import { expect } from '@open-wc/testing';
import { blockUrls } from '../support/browser.js';
import { publish, rigUrl } from '../support/fixtures.js';
import { closePages, openPage } from '../support/pages.js';
import { colorAt, drawnBox, pixelsOf } from '../support/pixels.js';

/** A page that has only the entry point, and then shows some markup while some chunks cannot be had. */
async function openWithout(pattern, markup, headers = {}) {
  const html = '<!doctype html><script type="module" src="dist/elements.js"></script>';
  const files = await publish({
    'page.html': new Response(html, { headers: { 'content-type': 'text/html', ...headers } }),
  });
  const page = await openPage(files.url('page.html'));
  await blockUrls(pattern);
  // Skips the waits between tries.
  page.window.setTimeout = (callback) => setTimeout(callback);
  page.window.document.body.innerHTML = markup;
  return page;
}

const pictureOf = async (element) => pixelsOf(await createImageBitmap(await element.snapshot()));

async function expectRecovery(anim) {
  const failureOf = (promise) => promise.catch(({ code }) => code);
  expect([await failureOf(anim.ready), await failureOf(anim.reload())]).to.eql(['network', 'network']);
  await blockUrls();
  await anim.reload();
  expect(colorAt(await pictureOf(anim), 150, 150)).to.equal('red');
}

describe('chunks that failed to load are fetched again on their next use', () => {
  afterEach(closePages);
  afterEach(() => blockUrls());
  const lone = async (attributes = '') => `<spine-anim src="${await rigUrl()}" ${attributes}></spine-anim>`;

  it('all of them', async () => {
    await expectRecovery((await openWithout('*/dist/*', await lone())).one('spine-anim'));
  });

  it('only those that others import', async () => {
    const markup = `<spine-anim src="${await rigUrl('3.8')}"></spine-anim>`;
    await expectRecovery((await openWithout('*/dist/chunk-spine-3-*', markup)).one('spine-anim'));
  });

  it('or by themselves, if the network is soon back', async () => {
    const page = await openWithout('*/dist/*spine-4.2*', await lone());
    page.window.setTimeout = (callback) => blockUrls().then(callback);
    await page.one('spine-anim').ready;
    expect([colorAt(await pictureOf(page.one('spine-anim')), 150, 150), page.problems]).to.eql(['red', []]);
  });

  it('a reader, under a strict content security policy', async () => {
    const headers = { 'content-security-policy': "default-src 'self'" };
    await expectRecovery(
      (await openWithout('*/dist/*SkeletonJson*', await lone(), headers)).one('spine-anim'),
    );
  });

  it('a stack, whose own chunks then share the one copy of Pixi', async () => {
    const page = await openWithout('*/stacks/pixi8/*', await lone('pixi="8"'));
    await expectRecovery(page.one('spine-anim'));
    page.window.document.body.innerHTML = '<spine-text pixi="8">Score</spine-text>';
    await page.settled();
    expect(drawnBox(await pictureOf(page.one('spine-text'))).count).to.be.above(100);
  });
});
