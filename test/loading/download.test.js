import { expect } from '@open-wc/testing';
import { loadFile } from '../../src/loading/load-file.js';
import { loadImage } from '../../src/loading/load-image.js';
import { blockUrls } from '../support/browser.js';
import { expectFailure, leaseHolder } from '../support/loading.js';
import { pngOf } from '../support/png.js';
import { publish } from '../support/publish.js';
import { fakeTimers } from '../support/timers.js';

const nextTask = () => new Promise((resolve) => setTimeout(resolve));
async function until(holds) {
  while (!(await holds())) await nextTask();
}

describe('a download', () => {
  const clock = fakeTimers();
  const hold = leaseHolder();
  const textOf = async (url, options) => (await hold(loadFile(url, options))).text();
  let folder;

  async function spoiled(...mishaps) {
    folder = await publish({ 'a.json': 'hello' });
    await folder.spoil('a.json', ...mishaps);
    return folder.url('a.json');
  }

  for (const mishap of [...[429, 502, 503, 504].map((status) => ({ status })), 'break']) {
    it(`is tried again after ${mishap.status ?? 'a broken connection'}, with growing waits`, async () => {
      expect(await clock.skipWaits(textOf(await spoiled(mishap, mishap, mishap)))).to.equal('hello');
      expect(clock.waits).to.have.length(3);
      clock.waits.forEach((wait, index) => expect(wait / 2 ** index).to.be.within(0.5, 0.625));
    });
  }

  it('is tried again after 408, which the browser itself repeats on each idle connection', async () => {
    const loading = textOf(await spoiled(...Array(20).fill({ status: 408 })));
    await expectFailure(clock.skipWaits(loading), 'network', '408');
    expect(clock.waits).to.have.length(3);
  });

  it('gives up after four tries, with a whole sentence', async () => {
    const loading = textOf(await spoiled(...Array(4).fill({ status: 503 })));
    await expectFailure(clock.skipWaits(loading), 'network', 'a.json answers 503');
    expect(await folder.requests('a.json')).to.equal(4);

    await blockUrls('*/a.json');
    const error = await clock.skipWaits(textOf(folder.url('a.json'))).catch((reason) => reason);
    await blockUrls();
    expect(error.message).to.equal(
      'a.json did not load: the server did not answer. Check the connection, then try again.',
    );
  });

  it('is never tried again after 404, 403 or 500', async () => {
    for (const [status, code] of [
      [404, 'not-found'],
      [403, 'network'],
      [500, 'network'],
    ]) {
      await expectFailure(textOf(await spoiled({ status })), code);
      expect(await folder.requests('a.json')).to.equal(1);
    }
  });

  it('waits as long as Retry-After says, or gives up if that is too long', async () => {
    const date = (seconds) => new Date(2000, 0, 1, 0, 0, seconds).toUTCString();
    const after = (value) => ({ status: 429, headers: { 'retry-after': value, date: date(0) } });
    await clock.skipWaits(textOf(await spoiled(after('7'), after(date(20)))));
    await expectFailure(textOf(await spoiled(after('3600'))), 'network', '429');
    expect(clock.waits).to.eql([7, 20]);
  });

  /** The same test server, under another origin. */
  const onOtherOrigin = (url) =>
    url.replace(location.hostname, location.hostname === 'localhost' ? '127.0.0.1' : 'localhost');
  const ANY_ORIGIN = { 'access-control-allow-origin': '*' };

  it('goes past an answer with no CORS headers that an <img> left in the cache', async () => {
    const png = await pngOf(2, 2, () => [255, 0, 0, 255]);
    const answer = (headers) => ({
      'a.png': new Response(png, { headers: { 'cache-control': 'max-age=600', ...headers } }),
    });
    folder = await publish(answer());
    const src = onOtherOrigin(folder.url('a.png'));
    await Object.assign(new Image(), { src }).decode();
    await folder.put(answer(ANY_ORIGIN));
    expect((await clock.skipWaits(hold(loadImage(src)))).width).to.equal(2);
    expect(await folder.requests('a.png')).to.equal(2);
  });

  it('names the CORS header that is missing, for Retry-After and for cookies', async () => {
    const busy = { status: 429, headers: { ...ANY_ORIGIN, 'retry-after': '30' } };
    const url = onOtherOrigin(await spoiled(...Array(4).fill(busy)));
    await expectFailure(
      clock.skipWaits(textOf(url)),
      'network',
      'Access-Control-Expose-Headers: Retry-After',
    );
    await folder.put({ 'a.json': new Response('hello', { headers: ANY_ORIGIN }) });
    const withCookies = textOf(url, { crossOrigin: 'use-credentials' });
    await expectFailure(clock.skipWaits(withCookies), 'network', 'Access-Control-Allow-Credentials: true');
  });

  it('takes status 0 with a body as a success, as from an iOS web view', async () => {
    const { url } = await publish({ 'a.json': 'hello', 'none.json': '' });
    const { fetch } = window;
    const asLocal = { status: { value: 0 }, ok: { value: false } };
    window.fetch = async (...request) => Object.defineProperties(await fetch(...request), asLocal);
    try {
      expect(await textOf(url('a.json'))).to.equal('hello');
      await expectFailure(textOf(url('none.json')), 'not-found');
    } finally {
      window.fetch = fetch;
    }
  });

  it('is cancelled while it waits', async () => {
    const controller = new AbortController();
    const loading = textOf(await spoiled({ status: 503 }), { signal: controller.signal }).catch(
      ({ name }) => name,
    );
    await until(() => clock.waits.length);
    controller.abort();
    clock.pass(60);
    expect([await loading, await folder.requests('a.json')]).to.eql(['AbortError', 1]);
  });

  it('starts over when it stalls, before its answer or in its body', async () => {
    let loaded = 0;
    const loading = textOf(await spoiled('stall', 'trickle'), {
      onProgress: (progress) => ({ loaded } = progress),
    });
    await folder.requested('a.json');
    clock.pass(15);
    await nextTask();
    expect(clock.waits).to.eql([]);
    clock.pass(1);
    await until(() => clock.waits.length);
    clock.pass(1);
    await until(() => loaded);
    clock.pass(16);
    expect(await clock.skipWaits(loading)).to.equal('hello');
  });

  it('fails within a minute for all who share it, if it always stalls', async () => {
    const url = await spoiled(...Array(5).fill('stall'));
    const failures = [1, 2].map(() => expectFailure(textOf(url), 'network', 'sent nothing for 15 seconds'));
    for (const tries of [1, 2, 3]) {
      await until(async () => (await folder.requests('a.json')) === tries);
      clock.pass(16);
      if (tries === 3) break;
      await until(() => clock.waits.length === tries);
      clock.pass(clock.waits.at(-1) + 0.001);
    }
    await Promise.all(failures);
    expect(clock.now).to.be.below(60_000);
  });

  it('is never cut off while it moves, nor are those that wait behind it', async () => {
    const names = [...'abcdefgh'];
    folder = await publish(Object.fromEntries(names.map((name) => [name, 'hello'])));
    await folder.spoil('a', 'trickle');
    // The runner needs connections too, so the others wait in a mock of the browser's queue.
    const { fetch } = window;
    let open;
    const opened = new Promise((resolve) => (open = resolve));
    window.fetch = (url, init) =>
      /\/[b-h]$/.test(url) ? opened.then(() => fetch(url, init)) : fetch(url, init);
    let loaded = 0;
    const onProgress = (progress) => (loaded = Math.max(loaded, progress.loaded));
    const loading = Promise.all(names.map((name) => textOf(folder.url(name), { onProgress })));
    try {
      for (const sent of [1, 2, 3, 4]) {
        await until(() => loaded === sent);
        clock.pass(14);
        await folder.drip('a');
      }
    } finally {
      window.fetch = fetch;
      open();
    }
    expect([await loading, clock.waits]).to.eql([names.map(() => 'hello'), []]);
  });

  it('waits its turn among many, where what is in view goes first and what is cancelled never', async () => {
    const { url } = await publish({ 'a.json': 'hello' });
    const { fetch } = window;
    const sent = [];
    let [inFlight, most] = [0, 0];
    window.fetch = (url, init) => {
      sent.push(Number(url.split('?')[1]));
      most = Math.max(most, ++inFlight);
      return fetch(url, init).finally(() => inFlight--);
    };
    const controller = new AbortController();
    const options = { 50: { signal: controller.signal }, 99: { isInView: () => true } };
    const loads = Array.from({ length: 100 }, (_, index) =>
      textOf(`${url('a.json')}?${index}`, options[index]),
    );
    controller.abort();
    const results = await Promise.allSettled(loads);
    window.fetch = fetch;
    expect(results.filter(({ value }) => value === 'hello')).to.have.length(99);
    expect([most, sent[32], sent.includes(50)]).to.eql([32, 99, false]);
  });
});

describe('a PNG that is too large for the GPU', () => {
  it('is refused by its header', async () => {
    const gl = document.createElement('canvas').getContext('webgl');
    const most = Math.min(gl.getParameter(gl.MAX_TEXTURE_SIZE), 16_384);
    // It has no pixels, so decoding it would give `bad-image`.
    const header = (await pngOf(most + 1, 1, () => [])).subarray(0, 33);
    const loading = loadImage('wide.png', { resolveUrl: () => new Blob([header]) });
    await expectFailure(loading, 'limit', 'wide.png', `limit of ${most.toLocaleString('en')}`);
  });
});
