import { expect } from '@open-wc/testing';
import { draw, sceneOf } from '../ports/scenes.js';
import { MAJORS, MINORS } from '../support/engines.js';
import { RIG, sourceOf } from '../support/fixtures.js';
import { colorAt } from '../support/pixels.js';
import { closePages, openPage } from './strict-page.js';

/** A texture has to be on an image of the page that uses it, or Pixi's `instanceof` tests fail. */
async function sourceIn(page, engine, minor) {
  const { display } = engine;
  const createTexture = (canvas) => {
    const own = Object.assign(page.document.createElement('canvas'), {
      width: canvas.width,
      height: canvas.height,
    });
    own.getContext('2d').drawImage(canvas, 0, 0);
    return display.createTexture(own);
  };
  return sourceOf({ display: { createTexture } }, RIG, { minor });
}

/** Loads all of a stack, and gives the colour of the rig's body as each runtime draws it. */
async function useStack(page, major, options) {
  const { createBundledEngine } = await page.load('/test/bundles/engine.bundle.js');
  const engine = await createBundledEngine(major);
  const renderer = await engine.surface.createRenderer(options);
  await Promise.all([engine.spine.prepare(MINORS), engine.load('text'), engine.load('particles')]);
  const colors = [];
  for (const minor of MINORS) {
    const rig = engine.spine.createRig(engine.spine.readSkeleton(await sourceIn(page, engine, minor)));
    rig.view.position.set(16, 16);
    rig.advance(0);
    colors.push(colorAt(draw(renderer, sceneOf(engine, rig.view)), 16, 16));
  }
  return { renderer, colors, contexts: page.seen.contexts.filter((gl) => !gl.isContextLost()).length };
}

const allRed = () => MINORS.map(() => 'red');

describe('all five stacks on one strict page, beside a PIXI of its own', () => {
  const ownPixi = Object.freeze({ VERSION: '3.0.0' });
  let page, globals, used;

  before(async () => {
    page = await openPage();
    page.PIXI = ownPixi;
    globals = Object.getOwnPropertyNames(page);
    used = [];
    for (const major of MAJORS) used.push(await useStack(page, major));
    await new Promise(requestAnimationFrame);
  });
  after(closePages);

  it('draw every Spine version in WebGL', () => {
    expect(used.map(({ renderer }) => renderer.kind)).to.eql(MAJORS.map(() => 'webgl'));
    expect(used.map(({ colors }) => colors)).to.eql(MAJORS.map(allRed));
  });

  it('break no rule of the policy, and print nothing', () => {
    expect([...page.seen.violations, ...page.seen.logs]).to.eql([]);
  });

  it("leave no global, and the page's PIXI as it was", () => {
    expect(Object.getOwnPropertyNames(page).filter((name) => !globals.includes(name))).to.eql([]);
    expect(page.PIXI).to.equal(ownPixi);
  });

  it('hold one WebGL context each, but for Pixi 5, which compiles its shaders in a second', () => {
    expect(used.map(({ contexts }) => contexts)).to.eql([1, 3, 4, 5, 6]);
  });

  it('keep no animation frame running, and listen to nothing on the page', async () => {
    const { frames } = page.seen;
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    expect(page.seen.frames).to.equal(frames);
    expect([...page.seen.listeners]).to.eql([]);
    expect(page.document.body.children).to.have.length(0);
  });
});

describe('a page without WebGL', () => {
  after(closePages);

  it('draws every Spine version with Canvas 2D on every stack', async () => {
    const page = await openPage();
    const { prototype } = page.HTMLCanvasElement;
    const { getContext } = prototype;
    prototype.getContext = function (kind, ...rest) {
      return kind === '2d' ? getContext.call(this, kind, ...rest) : null;
    };
    for (const major of MAJORS) {
      const { renderer, colors } = await useStack(page, major);
      expect([major, renderer.kind, colors]).to.eql([major, 'canvas', allRed()]);
    }
    expect([...page.seen.violations]).to.eql([]);
  });
});
