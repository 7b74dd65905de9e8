import { expect } from '@open-wc/testing';
import { exportFiles, publish, region, rigUrl } from '../support/fixtures.js';
import { closePages, openPage } from '../support/pages.js';
import { colorAt } from '../support/pixels.js';

describe('elements.css', () => {
  afterEach(closePages);

  const attributesOf = (size) =>
    Object.entries(size)
      .map(([side, pixels]) => `${side}="${pixels}"`)
      .join(' ');
  const styleOf = (size) =>
    Object.entries(size)
      .map(([side, pixels]) => `--spine-box-${side}:${pixels}`)
      .join(';');

  for (const [title, isSupported, sized] of [
    ['attributes', CSS.supports('width', 'attr(width px)'), attributesOf],
    ['what React writes', true, (size) => `${attributesOf(size)} style="${styleOf(size)}"`],
  ]) {
    it(`lays a page out before the script as it is after, by ${title}, and shows no slot`, async function () {
      if (!isSupported) this.skip();
      const src = await rigUrl();
      const slots = '<i slot="error">Away</i><i slot="progress">Loading</i>';
      const html = `<!doctype html><link rel="stylesheet" href="/dist/elements.css">
      <style>spine-anim.wide, spine-stage.wide { width: 50%; height: auto } sprite-anim { width: 40px }</style>
      <p>Text <spine-anim src="${src}">${slots}</spine-anim> <b>beside</b>
      <spine-anim src="${src}" ${sized({ width: 120, height: 70 })}></spine-anim> <spine-anim src="${src}" ${sized({ width: 64 })}></spine-anim>
      <spine-anim src="${src}" ${sized({ width: 10, height: 10 })} class="wide"></spine-anim> <sprite-anim></sprite-anim>
      <spine-anim hidden></spine-anim> <spine-text ${sized({ height: 20, width: 90 })}>Score</spine-text></p>
      <spine-stage>${slots}<spine-camera></spine-camera><spine-anim src="${src}"></spine-anim><b>Over</b></spine-stage>
      <spine-stage ${sized({ width: 400, height: 100 })} class="wide"></spine-stage><spine-stage ${sized({ width: 160 })}></spine-stage><b>End</b>`;
      const headers = { 'content-type': 'text/html' };
      const page = await openPage(
        (await publish({ 'page.html': new Response(html, { headers }) })).url('page.html'),
      );
      const layout = () =>
        [...page.stages(), ...page.all('b, spine-text')].map((each) => each.getBoundingClientRect().toJSON());
      const before = layout();
      expect(page.all('[slot]').map((slot) => slot.getClientRects().length)).to.eql([0, 0, 0, 0]);

      await page.window.eval('import("/dist/elements.js")');
      await page.settled();
      expect(layout()).to.eql(before);
      expect(page.problems).to.eql([]);
    });
  }

  for (const attributes of [
    '',
    'fit="cover" width="200" height="90"',
    'position="left top" width="250" height="100" style="padding: 10px"',
  ]) {
    it(`paints a poster before any script, which the first frame replaces in place: ${attributes}`, async function () {
      if (attributes && !CSS.supports('width', 'attr(width px)')) this.skip();
      const poster = Object.assign(document.createElement('canvas'), { width: 40, height: 40 });
      Object.assign(poster.getContext('2d'), { fillStyle: '#f00' }).fillRect(0, 0, 40, 40);
      const html = `<!doctype html><link rel="stylesheet" href="/dist/elements.css">
        <spine-anim src="rig.json" ${attributes}><img slot="poster" src="poster.png" alt=""></spine-anim>`;
      const folder = await publish({
        ...exportFiles({ rig: { slots: { body: region('red', 40) } } }),
        'poster.png': poster,
        'page.html': new Response(html, { headers: { 'content-type': 'text/html' } }),
      });
      const release = await folder.hold('rig.png');
      const page = await openPage(folder.url('page.html'));
      const [anim, image] = [page.one('spine-anim'), page.one('img')];
      const drawn = async () => {
        const pixels = await page.screenshot();
        return [12, 60, 105, 140, 190, 250].flatMap((x) =>
          [12, 50, 95, 250].map((y) => colorAt(pixels, x, y)),
        );
      };
      const before = await drawn();
      expect(before).to.include('red');

      const blanks = [];
      const check = () => image.checkVisibility() || anim.stats.frames > 0 || blanks.push(anim.status);
      const watch = () => check() && anim.status !== 'ready' && page.window.requestAnimationFrame(watch);
      watch();
      await page.window.eval('import("/dist/elements.js")');
      await folder.requested('rig.png');
      expect(await drawn()).to.eql(before);
      await release();
      await anim.ready;
      expect([await drawn(), blanks, image.checkVisibility()]).to.eql([before, [], false]);
    });
  }

  it('holds the load of a server’s markup that still waits for its props', async () => {
    await import('/dist/elements.js');
    const holder = document.body.appendChild(document.createElement('div'));
    const src = await rigUrl();
    holder.innerHTML =
      '<spine-stage defer-hydration><spine-anim src="signed/rig.json"></spine-anim></spine-stage>';
    const [stage, anim] = holder.querySelectorAll('*');
    await anim.updateComplete;
    const events = [];
    for (const type of ['spine-error', 'spine-load']) stage.addEventListener(type, () => events.push(type));
    await fetch(src);
    expect(performance.getEntriesByType('resource').filter(({ name }) => name.includes('signed/'))).to.eql(
      [],
    );
    stage.resolveUrl = (url) => new URL(url.split('signed/')[1], src).href;
    stage.removeAttribute('defer-hydration');
    await new Promise((resolve) => stage.addEventListener('spine-load', resolve));
    holder.remove();
    expect(events).to.eql(['spine-load']);
  });
});
