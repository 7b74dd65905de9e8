import { expect } from '@open-wc/testing';
import { logged, mount, nextFrame, record, stageOf, takeReports, until } from '../../support/elements.js';
import { MAJORS, USUAL_MINOR } from '../../support/engines.js';
import { exportFiles, publish, region, rigUrl } from '../../support/fixtures.js';
import { colorsAt, dust, listen, openScene, placeOf, projectFiles, SKELETONS, square } from './scene.js';

const boxError = (stage) => stage.shadowRoot.querySelector('[part=error]')?.textContent;

function onlyReport(type, code) {
  const reports = takeReports();
  expect(reports.map((report) => [report.type, report.code])).to.deep.equal([[type, code]]);
  return reports[0].message;
}

for (const major of MAJORS) {
  describe(`a layout's source on Pixi ${major}`, () => {
    const minor = USUAL_MINOR[major];

    it('reloads changed files, and keeps states, texts, skin, listeners and children', async () => {
      const folder = await publish(projectFiles(minor));
      const children = `<spine-anim src="${await rigUrl(minor)}" attach="cell_1/pin" scale="0.25"></spine-anim>`;
      const attributes = 'state="shut raised" skin="cool" x="5"';
      const { stage, layout } = await openScene({ major, folder, attributes, children });
      const calls = [];
      layout.layout.animations.addEventListener('bonus', () => calls.push('bonus'));
      layout.playState('right');
      layout.stopState('shut');
      layout.setText('score', 42);
      stage.advance(1);

      const face = { slots: { ...SKELETONS.face.slots, plate: region('white', 40) } };
      await folder.put({ ...exportFiles({ face }, minor), 'texts.json': { caption: { value: 'Edited' } } });
      await layout.reload();
      stage.advance(1);
      layout.playEvent('bonus');
      expect([layout.activeStates, calls]).to.deep.equal([['raised', 'right'], ['bonus']]);
      expect([layout.getText('score'), layout.getText('caption')]).to.deep.equal(['42', 'Edited']);
      const colors = await colorsAt(stage, [153, 100], [45, 40], [183, 178]);
      expect(colors).to.deep.equal(['cyan', 'red', 'white']);
    });

    it('builds from a manifest with hashed names', async () => {
      const files = Object.entries({
        ...projectFiles(minor),
        'particles.json': dust('spark'),
        'spark.png': square('#f0f'),
      }).map(([name, content]) => [name, `packed/${name.replace('.', '-x1Y.')}`, content]);
      const assets = files.map(([name, src]) => ({ alias: [name], src: [src] }));
      const folder = await publish({
        ...Object.fromEntries(files.map(([, src, content]) => [src, content])),
        'manifest.json': { bundles: [{ name: 'default', assets }] },
      });
      const { stage, layout } = await openScene({ major, folder, src: 'manifest.json' });
      stage.advance(0.2);
      expect(await colorsAt(stage, [160, 40], [100, 160])).to.deep.equal(['green', 'magenta']);
      expect(layout.getText('caption')).to.equal('Buy now');
    });
  });
}

describe("a layout's source", () => {
  it('goes on from the same moment on another Pixi, and repeats no event', async () => {
    const folder = await publish({
      ...projectFiles('3.8'),
      'a.png': square('#f0f'),
      'particles.json': dust('a'),
    });
    const { stage, layout } = await openScene({ major: 7, folder, attributes: 'state="right"' });
    layout.layout.particles.stop('dust');
    layout.setText('score', 9);
    stage.advance(0.5);
    const heard = listen(layout);
    for (const pixi of [4, 6]) {
      stage.pixi = pixi;
      await stage.ready;
      expect([layout.info.pixi, placeOf(layout, 'body')]).to.deep.equal([pixi, [20, 0]]);
    }
    stage.advance(0.5);
    expect([heard(), layout.getText('score'), layout.activeStates]).to.deep.equal([['ping'], '9', ['right']]);
    expect(await colorsAt(stage, [140, 100], [100, 160])).to.deep.equal(['red', 'clear']);
  });

  it('starts afresh from another src, with what its attributes and children declare', async () => {
    const children = '<spine-text name="score">5</spine-text>';
    const { layout } = await openScene({ attributes: 'state="raised"', children });
    layout.playState('right');
    layout.setText('caption', 'Old');
    layout.src = (await publish(projectFiles('4.3'))).url('root.json');
    await layout.ready;
    expect(layout.activeStates).to.deep.equal(['raised']);
    expect([layout.getText('score'), layout.getText('caption')]).to.deep.equal(['5', 'Buy now']);
  });

  it('keeps its states through a reload that fails, until the file is mended', async () => {
    const files = projectFiles();
    const { layout, folder } = await openScene({ folder: await publish(files) });
    layout.playState('raised');
    await folder.put({ 'root.json': '{ "skeleton": ' });
    await layout.reload().catch(() => undefined);
    onlyReport('spine-error', 'bad-skeleton');
    expect([layout.status, layout.activeStates]).to.deep.equal(['ready', ['raised']]);
    await folder.put({ 'root.json': files['root.json'] });
    await layout.reload();
    expect(layout.activeStates).to.deep.equal(['raised']);
  });

  it("keeps two projects' particle images apart, though their aliases are the same", async () => {
    const tags = [];
    for (const [x, color] of [
      [-10, '#f0f'],
      [10, '#0ff'],
    ]) {
      const folder = await publish({
        ...projectFiles(),
        'a.png': square(color),
        'particles.json': dust('a'),
      });
      tags.push(`<spine-layout x="${x}" src="${folder.url('root.json')}"></spine-layout>`);
    }
    const stage = await stageOf(tags.join(''));
    for (const { layout } of stage.children) layout.particleSettings = dust('a');
    stage.advance(0.2);
    expect(await colorsAt(stage, [90, 160], [110, 160])).to.deep.equal(['magenta', 'cyan']);
  });

  it('keeps its time when moved, and frees everything when removed', async () => {
    const { stage, layout } = await openScene({ attributes: 'state="right"' });
    stage.advance(0.5);
    stage.appendChild(document.createElement('spine-group')).append(layout);
    expect(placeOf(layout, 'body')).to.deep.equal([20, 0]);
    const [core, pending] = [layout.layout, layout.playEvent('drop')];
    layout.remove();
    await pending;
    expect([layout.status, layout.layout, core.spines.size]).to.deep.equal(['empty', undefined, 0]);
    expect(layout.shadowRoot.querySelector('button')).to.equal(null);
    stage.append(layout);
    await layout.ready;
    expect([placeOf(layout, 'body'), layout.activeStates]).to.deep.equal([[0, 0], ['right']]);
  });

  it('goes on in another stage, and alone', async () => {
    const { stage, layout } = await openScene({ attributes: 'state="right"' });
    const other = await stageOf('', 'pixi="7"');
    stage.advance(0.25);
    other.append(layout);
    await layout.ready;
    other.advance(0.25);
    layout.paused = true;
    other.after(layout);
    await layout.ready;
    layout.advance(0.25);
    expect(placeOf(layout, 'body')).to.deep.equal([30, 0]);
  });

  for (const [deed, act] of Object.entries({
    'removes it': (layout) => (layout.remove(), layout.status),
    'rebuilds it': (layout) => ((layout.skipAttaching = 'cell'), layout.status),
    'takes its src away': (layout) => ((layout.src = null), layout.status),
  })) {
    it(`stops nothing else when a listener ${deed} in mid-frame`, async () => {
      const beside = `<spine-anim src="${await rigUrl('4.3')}" animation="jump" once></spine-anim>`;
      const { stage, layout } = await openScene({ attributes: 'state="right"', beside });
      const anim = stage.lastElementChild;
      layout.addEventListener('spine-event', () => act(layout), { once: true });
      stage.advance(1);
      expect(anim.bonePosition('body').y).to.be.closeTo(-50, 0.01);
      expect(await colorsAt(stage, [160, 40])).to.deep.equal(['clear']);
    });
  }
});

describe('a broken layout', () => {
  const open = async (files, attributes) =>
    openScene({ folder: await publish({ ...projectFiles(), ...files }), attributes });

  it('builds nothing from mixed versions, and lists the files', async () => {
    const { stage, layout } = await open(exportFiles({ cell: SKELETONS.cell }, '4.1'));
    expect(onlyReport('spine-error', 'mixed-versions')).to.include('cell.json').and.include('root.json');
    expect([layout.status, layout.spineIds]).to.deep.equal(['error', []]);
    expect(boxError(stage)).to.include('4.1');
  });

  it('stays failed when the failure cuts an image short', async () => {
    const folder = await publish({
      ...projectFiles(),
      ...exportFiles({ cell: SKELETONS.cell }, '4.1'),
      'root.png': new Response('The start', { headers: { 'content-length': '90000' } }),
    });
    const releaseCell = await folder.hold('cell.json');
    const stage = mount(
      `<spine-stage><spine-layout src="${folder.url('root.json')}"></spine-layout></spine-stage>`,
    );
    const events = record(stage, 'spine-progress', 'spine-error');
    await until(() => events.some(({ detail }) => detail.total > 90000));
    await releaseCell();
    await stage.firstElementChild.ready.catch(() => undefined);
    await nextFrame();
    onlyReport('spine-error', 'mixed-versions');
    expect([stage.status, events.at(-1).type]).to.deep.equal(['error', 'spine-error']);
    await stage.ready;
  });

  it('fails whole when its root cannot be read', async () => {
    const { stage, layout } = await open({
      'root.atlas': projectFiles()['root.atlas'].replace(
        /^(red|green|blue|yellow|cyan|magenta|white|black)$/gm,
        'other-$1',
      ),
    });
    expect(onlyReport('spine-error', 'bad-atlas')).to.include('no such region');
    expect([layout.status, await colorsAt(stage, [100, 100])]).to.deep.equal(['error', ['clear']]);
  });

  it('builds the rest around a broken child, which it shows in the box until it is mended', async () => {
    const { stage, layout, folder } = await open({ 'cell.json': '{ "skeleton": { "spine": "4.2" },' });
    const message = onlyReport('spine-error', 'bad-skeleton');
    expect([boxError(stage), logged.length]).to.deep.equal([message, 1]);
    expect([message.includes('cell.json'), layout.spineIds]).to.deep.equal([true, ['root', 'face']]);
    await folder.put(projectFiles());
    await layout.reload();
    expect([boxError(stage), layout.spineIds.length]).to.deep.equal([undefined, 4]);
  });

  it('names a cycle once, even across a change of Pixi', async () => {
    const { stage, layout } = await open(
      exportFiles({ face: { slots: { text_caption: {}, spine_root: {} } } }),
    );
    expect(onlyReport('spine-error', 'bad-skeleton')).to.include('root → face → root');
    stage.pixi = 7;
    await stage.ready;
    expect([layout.info.pixi, takeReports()]).to.deep.equal([7, []]);
    expect(boxError(stage)).to.include('root → face → root');
  });

  it('warns of a slot whose skeleton is nowhere', async () => {
    const { stage } = await open(exportFiles({ face: { slots: { text_caption: {}, spine_ghost: {} } } }));
    expect(takeReports().map(({ type, message }) => [type, message.includes('ghost')])).to.deep.equal([
      ['spine-warning', true],
    ]);
    expect(boxError(stage)).to.equal(undefined);
  });

  it('names the key of a mistake in its settings, and the place of one in their JSON', async () => {
    const { layout } = await open({ 'particles.json': { root: { dust: { textures: [], config: {} } } } });
    expect(onlyReport('spine-error', 'bad-settings')).to.include('"root" > "dust"');
    Object.assign(layout, { particles: {}, texts: '{ "score": }' });
    await layout.ready;
    expect(onlyReport('spine-error', 'bad-settings')).to.include('"texts"').and.include('column 12');
  });

  it('does nothing, and says nothing, with no src', async () => {
    const layout = mount('<spine-layout state="idle"></spine-layout>');
    await layout.playState('idle');
    expect([layout.status, layout.states, layout.press('go')]).to.deep.equal(['empty', [], false]);
  });
});
