import { expect } from '@open-wc/testing';
import { rigUrl } from '../support/fixtures.js';
import { closePages, openPage } from '../support/pages.js';
import { publish } from '../support/publish.js';

describe('spine-stage/elements/pixi8', () => {
  afterEach(closePages);

  it('plays on Pixi 8 and on none, and says that it has no other major', async () => {
    const src = await rigUrl('4.2');
    const tags = ['8', 'none', '7'].map((pixi) => `<spine-anim src="${src}" pixi="${pixi}"></spine-anim>`);
    const markup = `<script type="module" src="/dist/elements-pixi8.js"></script>${tags.join('')}`;
    const folder = await publish({
      'page.html': new Response(markup, { headers: { 'content-type': 'text/html' } }),
    });
    const { window } = await openPage(folder.url('page.html'));
    await window.customElements.whenDefined('spine-anim');
    const anims = [...window.document.querySelectorAll('spine-anim')];
    const results = await Promise.allSettled(anims.map(({ ready }) => ready));
    expect(results.map(({ status }) => status)).to.eql(['fulfilled', 'fulfilled', 'rejected']);
    expect(results[2].reason.message).to.match(/pixi8 has no Pixi 7\. Import spine-stage\/elements/);
  });
});
