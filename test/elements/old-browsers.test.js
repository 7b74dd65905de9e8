import { expect } from '@open-wc/testing';
import { publish, rigUrl } from '../support/fixtures.js';
import { closePages, openPage } from '../support/pages.js';
import { colorAt } from '../support/pixels.js';

/** Scripts that take from a page what the oldest supported browsers lack. */
const LACKS = {
  'no CustomStateSet, as Safari 16.4 and Firefox 115': 'delete ElementInternals.prototype.states;',
  'only dashed states, as Chrome 111': `CustomStateSet.prototype.add = () => {
    throw new DOMException('The value must start with "--".', 'SyntaxError');
  };`,
};

async function openOld(script, markup) {
  const html = `<!doctype html><body style="margin: 0">
    <script>
      ${script}
      delete URL.canParse;
      for (const name of ['role', 'ariaLabel']) delete Element.prototype[name];
    </script>
    <script type="module" src="/dist/elements.js"></script>${markup}`;
  const files = await publish({
    'page.html': new Response(html, { headers: { 'content-type': 'text/html' } }),
  });
  const page = await openPage(files.url('page.html'));
  await page.settled();
  return page;
}

for (const [lack, script] of Object.entries(LACKS)) {
  describe(`a browser with ${lack}`, () => {
    afterEach(closePages);

    it('shows a lone element, with its status and its name', async () => {
      const page = await openOld(script, `<spine-anim src="${await rigUrl()}" alt="A square"></spine-anim>`);
      const anim = page.one('spine-anim');
      expect(colorAt(await page.screenshot(), 150, 150)).to.equal('red');
      expect(anim.dataset.spineState).to.equal('ready');
      expect(anim.shadowRoot.querySelectorAll('[role=img][aria-label="A square"]')).to.have.length(1);
      anim.hidden = true;
      await anim.updateComplete;
      expect([anim.offsetWidth, page.problems]).to.eql([0, []]);
    });

    it('gives the elements in a stage no box, and shows the HTML that hangs on them', async () => {
      const page = await openOld(
        script,
        `<spine-stage>
          <spine-anim src="${await rigUrl()}"></spine-anim>
          <spine-text>Score<spine-html>Pinned</spine-html></spine-text>
        </spine-stage>`,
      );
      page.one('spine-stage').advance(0);
      const styleOf = (selector) => page.window.getComputedStyle(page.one(selector));
      expect([styleOf('spine-anim').display, styleOf('spine-html').visibility]).to.eql([
        'contents',
        'visible',
      ]);
      expect(page.problems).to.eql([]);
    });

    it('says which file has a version that it cannot read', async () => {
      const files = await publish({
        'future.json': { skeleton: { spine: '9.0.1' }, bones: [{ name: 'root' }] },
      });
      const page = await openOld(script, `<spine-anim src="${files.url('future.json')}"></spine-anim>`);
      expect(page.one('spine-anim').dataset.spineState).to.equal('error');
      expect(page.problems.join('\n')).to.match(/^unsupported-version: future\.json/m);
    });
  });
}
