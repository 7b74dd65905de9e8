import { expect } from '@open-wc/testing';
import { mount, mounted, picture, record, stageOf, takeReports } from '../support/elements.js';
import { MAJORS, MINORS, USUAL_MINOR, createEngine } from '../support/engines.js';
import { RIG, exportFiles, rigUrl, skeletonJson } from '../support/fixtures.js';
import { skelBytes } from '../support/loading.js';
import { openPage, closePages } from '../support/pages.js';
import { colorAt } from '../support/pixels.js';
import { publish } from '../support/publish.js';

const anim = async (minor, attributes = '') =>
  `<spine-anim src="${await rigUrl(minor)}" ${attributes}></spine-anim>`;
const colorsAt = async (stage, ...xs) => {
  const pixels = await picture(stage);
  return xs.map((x) => colorAt(pixels, x, 100));
};

describe('the choice of Pixi', () => {
  afterEach(closePages);

  for (const minor of MINORS) {
    it(`is 8 for a ${minor} export, with no warning`, async () => {
      const stage = await stageOf(await anim(minor));
      expect([stage.info.pixi, ...(await colorsAt(stage, 100))]).to.eql([8, 'red']);
    });
  }

  it('fetches only the Pixi and the cores that a mixed stage needs', async () => {
    const markup = `<script type="module" src="/dist/elements.js"></script>
      <spine-stage>${await anim('4.2')}${await anim('3.8')}</spine-stage>`;
    const folder = await publish({
      'page.html': new Response(markup, { headers: { 'content-type': 'text/html' } }),
    });
    const page = await openPage(folder.url('page.html'));
    await page.settled();
    const fetched = page.window.performance.getEntriesByType('resource').map(({ name }) => name);
    expect([...new Set(fetched.flatMap((url) => url.match(/pixi\d(?=\/)/) ?? []))]).to.eql(['pixi8']);
    expect(fetched.flatMap((url) => url.match(/spine-\d\.\d/) ?? []).sort()).to.eql([
      'spine-3.8',
      'spine-4.2',
    ]);
    expect([page.problems, page.window.PIXI]).to.eql([[], undefined]);
  });

  it('stays for a late child of another version, and the others go on as they were', async () => {
    const stage = await stageOf(await anim('4.2', 'animation="jump > walk" skin="cool" x="-50"'));
    const first = stage.firstElementChild;
    stage.advance(0.9);
    const events = record(first, 'spine-start', 'spine-event', 'spine-load');
    stage.insertAdjacentHTML('beforeend', await anim('3.8', 'x="50"'));
    await stage.ready;
    expect([stage.info.pixi, ...(await colorsAt(stage, 50, 150))]).to.eql([8, 'cyan', 'red']);
    expect(first.time).to.be.closeTo(0.4, 1e-6);
    expect(events).to.eql([]);
  });

  it('can be changed live, through every major', async () => {
    const stage = await stageOf(await anim('3.8', 'animation="walk"'), 'pixi="4"');
    const child = stage.firstElementChild;
    for (const pixi of [5, 6, 8, 4]) {
      stage.advance(0.125);
      stage.pixi = pixi;
      await stage.ready;
      expect([stage.info.pixi, ...(await colorsAt(stage, 100))]).to.eql([pixi, 'red']);
    }
    expect(child.bonePosition('foot').x).to.be.closeTo(0, 0.01);
  });

  it('tells a lone element’s `ready` and `spine-load` of each change of what draws it', async () => {
    const lone = await mounted(await anim('4.2'));
    const loads = record(lone, 'spine-load');
    for (const change of [{ pixi: 7 }, { forceCanvas: true }, { background: 'red' }, { pixi: null }]) {
      await Object.assign(lone, change).ready;
      expect(lone.info).to.eql(loads.at(-1).detail);
    }
    const drawers = loads.map(({ detail }) => `${detail.pixi} ${detail.renderer}`);
    expect(drawers).to.eql(['7 webgl', '7 canvas', 'undefined canvas']);
  });

  it('is not swayed by exports that nothing reads, whose siblings play', async () => {
    const { url } = await publish({
      ...exportFiles({ binary: RIG, future: RIG }, '3.7'),
      'binary.skel': skelBytes(['a'], '3.5.51'),
      'future.json': { ...skeletonJson(RIG, '3.7'), skeleton: { spine: '5.0.12' } },
    });
    const unread = ['binary.skel', 'future.json'].map(
      (name) => `<spine-anim src="${url(name)}"></spine-anim>`,
    );
    const stage = await stageOf(unread.join('') + (await anim('4.2', 'animation="walk"')));
    const reports = takeReports().sort((a, b) => a.url.localeCompare(b.url));
    expect(reports.map(({ code }) => code)).to.eql(['unsupported-version', 'unsupported-version']);
    expect(reports[0].message).to.include('binary.skel').and.include('3.5.51').and.include('JSON');
    expect(reports[1].message).to.include('future.json').and.include('5.0.12');
    stage.advance(0.5);
    expect([stage.info.pixi, colorAt(await picture(stage), 100, 140)]).to.eql([8, 'blue']);
  });

  it('falls back to Canvas 2D in a browser without WebGL', async () => {
    const refusal = `const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        return kind === '2d' ? getContext.call(this, kind, ...rest) : null;
      };`;
    const anims = await Promise.all(MAJORS.map((pixi) => anim(USUAL_MINOR[pixi], `pixi="${pixi}"`)));
    const markup = `<script>${refusal}</script><script type="module" src="/dist/elements.js"></script>`;
    const folder = await publish({
      'page.html': new Response(markup + anims.join(''), { headers: { 'content-type': 'text/html' } }),
    });
    const page = await openPage(folder.url('page.html'));
    await page.settled();
    const drawn = [];
    for (const lone of page.stages())
      drawn.push([lone.info.renderer, colorAt(await picture(lone), 145, 150)]);
    expect([drawn, page.problems]).to.eql([MAJORS.map(() => ['canvas', 'red']), []]);
  });

  for (const pixi of MAJORS) {
    it(`plays every Spine version in one stage on Pixi ${pixi}`, async () => {
      const xs = MINORS.map((_, at) => 25 + at * 30);
      const anims = await Promise.all(
        MINORS.map((minor, at) => anim(minor, `x="${xs[at] - 100}" scale="0.25"`)),
      );
      const stage = await stageOf(anims.join(''), `pixi="${pixi}"`);
      expect([...stage.children].map(({ info }) => info.runtime)).to.eql(MINORS);
      expect(await colorsAt(stage, ...xs)).to.eql(MINORS.map(() => 'red'));
    });
  }

  it('follows a `pin`, and warns of the cross-read', async () => {
    const stage = await stageOf(await anim('4.2'), 'pin="4.2:4.3"');
    expect(stage.firstElementChild.info.runtime).to.equal('4.3');
    expect(takeReports().map(({ type }) => type)).to.eql(['spine-warning']);
  });

  it('is made by whoever gives the stage an `engine`', async () => {
    const engine = await createEngine(6, { minors: MINORS });
    const stage = mount(
      `<spine-stage style="width: 200px; height: 200px">${await anim('4.1')}</spine-stage>`,
    );
    stage.engine = engine;
    await stage.ready;
    expect([stage.engine === engine, ...(await colorsAt(stage, 100))]).to.eql([true, 'red']);
  });

  for (const pixi of MAJORS) {
    it(`draws with Canvas 2D on Pixi ${pixi} under \`force-canvas\`, and back`, async () => {
      const stage = await stageOf(await anim(USUAL_MINOR[pixi]), `pixi="${pixi}" force-canvas`);
      expect([stage.info.renderer, ...(await colorsAt(stage, 95))]).to.eql(['canvas', 'red']);
      stage.forceCanvas = false;
      await stage.ready;
      expect([stage.info.renderer, ...(await colorsAt(stage, 95))]).to.eql(['webgl', 'red']);
    });
  }
});
