import { expect } from '@open-wc/testing';
import { blockUrls } from '../support/browser.js';
import { mounted, takeReports } from '../support/elements.js';
import { rigUrl } from '../support/fixtures.js';

const failureOf = (promise) =>
  promise.then(
    () => undefined,
    (error) => error,
  );

describe('a chunk that failed to load', () => {
  after(() => blockUrls());

  it('fails its own use, and is fetched again on the next', async () => {
    const { engine } = await mounted(`<spine-anim src="${await rigUrl('4.2')}" pixi="8"></spine-anim>`);
    const other = `<spine-anim src="${await rigUrl('4.3')}" pixi="8"></spine-anim>`;
    const uses = () => [
      engine.load('particles'),
      engine.load('text'),
      engine.surface.createRenderer({ forceCanvas: true }),
      mounted(other),
    ];
    await blockUrls('*/dist/*');
    const failures = await Promise.all(uses().map(failureOf));
    expect(failures.map((error) => error?.code)).to.eql(['network', 'network', 'network', 'network']);
    expect(failures[0].message).to.match(/particles.*Pixi 8/);
    expect(takeReports()[0].message).to.match(/Spine 4\.3/);

    await blockUrls();
    const [, , renderer, anim] = await Promise.all(uses());
    expect([engine.particles, engine.text].map(Boolean)).to.eql([true, true]);
    expect([renderer.kind, anim.info.runtime]).to.eql(['canvas', '4.3']);
  });
});
