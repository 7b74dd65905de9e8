import { expect } from '@open-wc/testing';
import { blockUrls } from '../support/browser.js';
import { corpusFiles, describeCorpus } from '../support/corpus.js';
import { mounted, until } from '../support/elements.js';
import { RIG, exportFiles, publish } from '../support/fixtures.js';
import { closePages, openPage } from '../support/pages.js';

const SWAYING = { ...RIG, physics: { sway: { bone: 'head', x: 1, y: 1 } } };
const page = (markup) =>
  new Response(`<script type="module" src="/dist/spine-anim.js"></script>${markup}`, {
    headers: { 'content-type': 'text/html' },
  });

const hasSolvers = ({ window }) =>
  window.performance.getEntriesByType('resource').some(({ name }) => /solvers|PathConstraint/.test(name));

/** The tests' own bundle has each core whole, as it is published, so an element made here is the reference. */
async function expectPosedAsByWholeCore(anim, src) {
  const whole = await mounted(`<spine-anim src="${src}" paused inertia="0"></spine-anim>`);
  await anim.ready;
  const [split, expected] = [anim, whole].map((each) => {
    each.animation = each.animations.at(-1);
    for (let step = 0; step < 10; step++) each.advance(1 / 30);
    return each.bones.map((bone) => ({ ...each.bonePosition(bone) }));
  });
  expect([...split]).to.eql(expected);
}

describe('the solvers of path and physics constraints', () => {
  afterEach(closePages);
  afterEach(() => blockUrls());

  const folderOf = (rig, minor) =>
    publish({
      ...exportFiles({ rig }, minor),
      'page.html': page('<spine-anim src="rig.json" paused inertia="0"></spine-anim>'),
    });

  for (const minor of ['4.2', '4.3']) {
    it(`download beside the image of a ${minor} export with physics`, async () => {
      const folder = await folderOf(SWAYING, minor);
      const release = await folder.hold('rig.png');
      const opened = await openPage(folder.url('page.html'));
      await until(() => hasSolvers(opened));
      await release();
      await expectPosedAsByWholeCore(opened.one('spine-anim'), folder.url('rig.json'));
    });
  }

  it('come for a later export that needs them, and not for a first one without', async () => {
    const opened = await openPage((await folderOf(RIG)).url('page.html'));
    const anim = opened.one('spine-anim');
    await anim.ready;
    expect(hasSolvers(opened)).to.equal(false);
    anim.src = (await folderOf(SWAYING)).url('rig.json');
    await expectPosedAsByWholeCore(anim, anim.src);
  });

  it('fail the export by name when they do not download, and are tried again', async () => {
    const opened = await openPage((await folderOf(RIG)).url('page.html'));
    const anim = opened.one('spine-anim');
    await anim.ready;
    await blockUrls('*/dist/*solvers*');
    opened.window.setTimeout = (callback) => setTimeout(callback);
    anim.src = (await folderOf(SWAYING)).url('rig.json');
    const { code, message } = await anim.ready.catch((error) => error);
    expect(code).to.equal('network');
    expect(message).to.contain('rig.json');
    await blockUrls();
    await anim.reload();
    expect(anim.status).to.equal('ready');
  });

  describeCorpus('on real exports', () => {
    const names =
      /^spine\/(3\.8|4\.[23])\/.*\/(stretchyman|cloud-pot|mix-and-match|spineboy)(-pro)?\.(json|skel)$/;
    for (const path of corpusFiles.filter((each) => names.test(each))) {
      it(`come if ${path} has such a constraint, and pose it as the whole core does`, async () => {
        const src = `/corpus/${path}`;
        const json = await (await fetch(src.replace(/skel$/, 'json'))).json();
        const types = (json.constraints ?? []).map(({ type }) => type);
        const isNeeded = ['path', 'physics'].some((type) => type in json || types.includes(type));
        const markup = `<spine-anim src="${src}" paused inertia="0"></spine-anim>`;
        const opened = await openPage((await publish({ 'page.html': page(markup) })).url('page.html'));
        await expectPosedAsByWholeCore(opened.one('spine-anim'), src);
        expect(hasSolvers(opened)).to.equal(isNeeded);
      });
    }
  });
});
