import { expect } from '@open-wc/testing';
import { logged, mount, mounted, picture, record, stageOf, takeReports, until } from '../support/elements.js';
import { exportFiles, publish, region, RIG, rigUrl } from '../support/fixtures.js';
import { colorAt } from '../support/pixels.js';

const square = (color) => ({ slots: { body: region(color, 40) } });
const part = (element, name) => element.shadowRoot.querySelector(`[part="${name}"]`);
const centre = async (element) =>
  colorAt(await picture(element), element.offsetWidth / 2, element.offsetHeight / 2);
const failureOf = (promise) =>
  promise.then(
    () => expect.fail('It did not reject.'),
    (error) => error,
  );

describe('an element’s source', () => {
  it('goes from empty through loading to ready, in CSS too', async () => {
    const anim = await mounted('<spine-anim></spine-anim>');
    const events = record(anim, 'spine-progress', 'spine-load');
    const state = () => [anim.status, anim.matches(`:state(${anim.status})`)];
    expect(state()).to.eql(['empty', true]);
    anim.src = await rigUrl();
    expect(state()).to.eql(['loading', true]);
    await anim.ready;
    expect(state()).to.eql(['ready', true]);
    expect(anim.matches(':state(loading)')).to.equal(false);

    const [progress, load] = events.slice(-2);
    expect(progress.detail.loaded).to.equal(progress.detail.total).and.be.above(0);
    expect(load.detail).to.eql(anim.info).and.include({ renderer: 'webgl', runtime: '4.2' });
    anim.src = null;
    expect(state()).to.eql(['empty', true]);
  });

  it('is drawn by the time `ready` resolves', async () => {
    const anim = await mounted(`<spine-anim src="${await rigUrl()}" paused></spine-anim>`);
    expect(anim.stats.frames).to.be.above(0);
  });

  it('is fetched once for fifty elements', async () => {
    const folder = await publish(exportFiles({ rig: RIG }));
    await stageOf(`<spine-anim src="${folder.url('rig.json')}"></spine-anim>`.repeat(50));
    expect(await Promise.all(['rig.json', 'rig.atlas', 'rig.png'].map(folder.requests))).to.eql([1, 1, 1]);
  });

  it('is the latest one, however slow an earlier one is', async () => {
    const folder = await publish(exportFiles({ slow: square('red'), fast: square('blue') }));
    const release = await folder.hold('slow.json');
    const anim = mount(`<spine-anim src="${folder.url('slow.json')}"></spine-anim>`);
    const [loads, { ready }] = [record(anim, 'spine-load'), anim];
    await folder.requested('slow.json');
    anim.src = folder.url('fast.json');
    await ready;
    await release();
    expect([await centre(anim), loads.length]).to.eql(['blue', 1]);
  });

  it('can be loaded again, going on from where it was', async () => {
    const folder = await publish(exportFiles({ rig: RIG }));
    const anim = await mounted(
      `<spine-anim src="${folder.url('rig.json')}" animation="walk" paused></spine-anim>`,
    );
    anim.advance(0.4);
    await folder.put(exportFiles({ rig: { ...RIG, slots: { ...RIG.slots, body: region('yellow', 40) } } }));
    await anim.reload();
    expect(await centre(anim)).to.equal('yellow');
    expect(anim.time).to.be.closeTo(0.4, 1e-6);
  });

  it('is reached through its stage’s `resolveUrl`', async () => {
    const folder = await publish(exportFiles({ rig: square('blue') }));
    const stage = mount('<spine-stage><spine-anim src="/nowhere/rig.json"></spine-anim></spine-stage>');
    stage.resolveUrl = async (url) => folder.url(url.split('/').pop());
    await stage.ready;
    expect(await centre(stage)).to.equal('blue');
  });

  describe('when it fails', () => {
    it('says why in an event, the console, the box and `ready`', async () => {
      const src = (await publish()).url('gone.json');
      const anim = mount(`<spine-anim src="${src}"></spine-anim>`);
      const error = await failureOf(anim.ready);
      expect(error.code).to.equal('not-found');
      expect(anim.status).to.equal('error');
      expect(takeReports()).to.eql([
        { type: 'spine-error', target: anim, code: 'not-found', message: error.message, url: src },
      ]);
      expect(logged).to.eql([`spine-stage: ${error.message}`]);
      expect(part(anim, 'error').textContent).to.equal(error.message).and.include('gone.json');

      anim.src = await rigUrl();
      await anim.ready;
      expect([anim.status, part(anim, 'error')]).to.eql(['ready', null]);
    });

    it('stops no sibling, and reaches the console once for all who share it', async () => {
      const folder = await publish(exportFiles({ rig: square('blue') }));
      const broken = `<spine-anim src="${folder.url('gone.json')}"></spine-anim>`;
      const stage = await stageOf(
        `${broken}${broken}<spine-anim src="${folder.url('rig.json')}"></spine-anim>`,
      );
      expect([stage.status, await centre(stage)]).to.eql(['ready', 'blue']);
      expect([takeReports().length, logged.length]).to.eql([2, 1]);
      expect(part(stage, 'error').textContent).to.include('gone.json');
    });

    it('shows the `error` slot in place of the message', async () => {
      const anim = mount(
        `<spine-anim src="${(await publish()).url('x.json')}"><b slot="error">Oops</b></spine-anim>`,
      );
      const isShown = (element) => element.getClientRects().length > 0;
      expect([anim.status, isShown(anim.firstElementChild)]).to.eql(['loading', false]);
      await failureOf(anim.ready);
      expect(anim.status).to.equal('error');
      expect([isShown(anim.firstElementChild), isShown(part(anim, 'error'))]).to.eql([true, false]);
      takeReports();
    });
  });

  describe('while it loads', () => {
    it('shows the poster and a progress bar', async () => {
      const folder = await publish(exportFiles({ rig: RIG }));
      const release = await folder.hold('rig.json');
      const anim = mount(
        `<spine-anim src="${folder.url('rig.json')}" poster="${folder.url('rig.png')}"></spine-anim>`,
      );
      await folder.requested('rig.json');
      expect(part(anim, 'poster').src).to.equal(folder.url('rig.png'));
      expect(part(anim, 'progress').role).to.equal('progressbar');
      await release();
      await anim.ready;
      expect([anim.status, part(anim, 'poster'), part(anim, 'progress')]).to.eql(['ready', null, null]);
    });

    for (const [what, start] of Object.entries({
      'it is scrolled near': (anim) => anim.scrollIntoView(),
      '`ready` is read': (anim) => anim.ready,
      'it is made eager': (anim) => (anim.loading = 'eager'),
    })) {
      it(`waits, if lazy, until ${what}`, async () => {
        const folder = await publish(exportFiles({ near: RIG, far: RIG }));
        const lazy = (name, style = '') =>
          `<spine-anim src="${folder.url(name)}" loading="lazy" style="${style}"></spine-anim>`;
        const near = mount(lazy('near.json') + lazy('far.json', 'display: block; margin-top: 500vh'));
        const far = near.nextElementSibling;
        await until(() => near.status === 'ready');
        expect(await folder.requests('far.json')).to.equal(0);
        start(far);
        await until(() => far.status === 'ready');
      });
    }
  });

  describe('when the element moves', () => {
    it('keeps its files and its time: between stages, out of one and into one', async () => {
      const folder = await publish(exportFiles({ rig: RIG }));
      const first = await stageOf(
        `<spine-anim src="${folder.url('rig.json')}" animation="walk"></spine-anim>`,
      );
      const [second, anim] = [await stageOf(''), first.firstElementChild];
      first.advance(0.4);
      second.append(anim);
      await anim.ready;
      expect([await centre(first), await centre(second)]).to.eql(['clear', 'red']);

      anim.paused = true;
      second.after(anim);
      await anim.ready;
      expect([anim.offsetWidth, await centre(anim)]).to.eql([300, 'red']);
      first.append(anim);
      await anim.ready;
      expect(await centre(first)).to.equal('red');
      expect(anim.time).to.be.closeTo(0.4, 1e-6);
      expect(await folder.requests('rig.json')).to.equal(1);
    });

    it('is freed on removal, and loads again on return', async () => {
      const anim = await mounted(`<spine-anim src="${await rigUrl()}"></spine-anim>`);
      const holder = anim.parentNode;
      anim.remove();
      expect([anim.status, anim.engine, anim.animations]).to.eql(['empty', undefined, []]);
      const { ready } = anim;
      holder.append(anim);
      await ready;
      expect(await centre(anim)).to.equal('red');
    });
  });
});
