import { expect } from '@open-wc/testing';
import { TAGS } from '../../elements/base/tags.ts';
import { until } from '../support/elements.js';
import { rigUrl } from '../support/fixtures.js';
import { closePages, openPage } from '../support/pages.js';
import { publish } from '../support/publish.js';

async function pageWith(entries, markup = '') {
  const scripts = entries.map((entry) => `<script type="module" src="/dist/${entry}.js"></script>`);
  const html = new Response(scripts.join('') + markup, { headers: { 'content-type': 'text/html' } });
  return openPage((await publish({ 'page.html': html })).url('page.html'));
}

const importIn = (page, entry) => page.window.eval(`import('/dist/${entry}.js')`);
const definedIn = (page) => TAGS.filter((tag) => page.window.customElements.get(tag));

describe('the entry of a tag', () => {
  afterEach(closePages);

  it('defines that tag alone, as the class that spine-stage/elements has', async () => {
    const page = await pageWith([]);
    const classes = {};
    for (const [at, tag] of TAGS.entries()) {
      Object.assign(classes, await importIn(page, tag));
      expect(definedIn(page)).to.eql(TAGS.slice(0, at + 1));
    }
    const { DrawableElement, ...all } = await importIn(page, 'elements');
    expect(Object.keys(all).sort()).to.eql(Object.keys(classes).sort());
    for (const [name, Class] of Object.entries(classes)) expect(all[name]).to.equal(Class);
    expect([classes.SpineAnimElement.prototype instanceof DrawableElement, page.problems]).to.eql([true, []]);
  });

  it('lets a new element play at once, on any Pixi', async () => {
    const page = await pageWith(['spine-anim']);
    const { document } = page.window;
    const anim = Object.assign(document.createElement('spine-anim'), { src: await rigUrl(), pixi: 7 });
    const playing = anim.play('walk');
    await document.body.appendChild(anim).ready;
    await until(() => anim.duration);
    anim.advance(10);
    expect([await playing, anim.info.pixi]).to.eql([true, 7]);
  });

  it('may come after the entries of its children', async () => {
    const markup = `<spine-stage><spine-anim src="${await rigUrl()}" paused>
      <spine-track animation="walk"></spine-track></spine-anim></spine-stage>`;
    const page = await pageWith(['spine-track']);
    // The warning for a tag that is never imported waits on a timer.
    page.window.setTimeout = () => 0;
    page.window.document.body.innerHTML = markup;
    for (const tag of ['spine-anim', 'spine-stage']) {
      await importIn(page, tag);
      await page.one(tag).ready;
    }
    const [stage, anim] = [page.one('spine-stage'), page.one('spine-anim')];
    expect([anim.host === stage.host, anim.duration > 0, page.problems]).to.eql([true, true, []]);
  });

  it('is named in a warning if it was never imported', async () => {
    const page = await pageWith(['spine-anim']);
    page.window.setTimeout = (callback) => setTimeout(callback);
    page.window.document.body.innerHTML = `<spine-group><spine-anim src="${await rigUrl()}"></spine-anim></spine-group>`;
    await page.one('spine-anim').ready;
    page.one('spine-anim').innerHTML =
      '<spine-bone></spine-bone><spine-bone></spine-bone><spine-other></spine-other>';
    const warnings = () => page.problems.filter((text) => text.startsWith('missing-import'));
    await until(() => warnings().length > 1);
    expect(warnings().map((text) => /import '(.*)'/.exec(text)[1])).to.eql([
      'spine-stage/elements/spine-group',
      'spine-stage/elements/spine-bone',
    ]);
  });
});
