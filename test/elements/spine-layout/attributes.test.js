import { expect } from '@open-wc/testing';
import { steadyWav } from '../../support/audio.js';
import { mount, mounted, record, takeReports, until } from '../../support/elements.js';
import { MAJORS, USUAL_MINOR } from '../../support/engines.js';
import { publish, rigUrl } from '../../support/fixtures.js';
import { colorsAt, dust, listen, openScene, placeOf, projectFiles, sharedFolder, square } from './scene.js';

const [BODY, CELL_1, CELL_2] = [
  [100, 100],
  [40, 40],
  [160, 40],
];
const messages = () => takeReports().map(({ message }) => message);

for (const major of MAJORS) {
  describe(`<spine-layout> on Pixi ${major}`, () => {
    it('builds from its root, and plays the states that are added and stops those removed', async () => {
      const { stage, layout } = await openScene({ major, attributes: 'state="right"' });
      expect(layout.info.pixi).to.equal(major);
      expect(layout.spineIds).to.have.members(['root', 'cell_1', 'cell_2', 'face']);
      stage.advance(0.5);
      layout.state = 'right raised';
      stage.advance(0.5);
      expect(await colorsAt(stage, [140, 100], [40, 120], CELL_1)).to.deep.equal(['red', 'blue', 'green']);
      layout.setAttribute('state', 'raised');
      expect([placeOf(layout, 'body'), layout.activeStates]).to.deep.equal([[0, 0], ['raised']]);
    });

    it("dresses spines in its skin, an instance's over that, and the first again when both go", async () => {
      const children = '<spine-instance name="cell_2" skin="warm"></spine-instance>';
      const { stage, layout } = await openScene({ major, attributes: 'skin="cool"', children });
      const colors = () => colorsAt(stage, BODY, CELL_1, CELL_2);
      expect(await colors()).to.deep.equal(['cyan', 'cyan', 'magenta']);
      layout.firstElementChild.name = 'cell_1';
      expect(await colors()).to.deep.equal(['cyan', 'magenta', 'cyan']);
      layout.replaceChildren();
      layout.removeAttribute('skin');
      expect(await colors()).to.deep.equal(['red', 'green', 'green']);
    });

    it("hangs a child on a nested spine's slot, and gives back a slot that it took over", async () => {
      const src = await rigUrl(USUAL_MINOR[major]);
      const children = `<spine-anim src="${src}" attach="cell_1/pin" scale="0.25"></spine-anim>
        <spine-instance name="cell_1" animation="sink"></spine-instance>`;
      const { stage, layout } = await openScene({ major, children });
      stage.advance(1);
      expect(await colorsAt(stage, [40, 60], CELL_1)).to.deep.equal(['red', 'clear']);
      layout.firstElementChild.attach = 'root/spine_cell_2';
      expect(await colorsAt(stage, [40, 60], CELL_2, [168, 38])).to.deep.equal(['green', 'red', 'clear']);
      layout.firstElementChild.remove();
      expect(await colorsAt(stage, CELL_2)).to.deep.equal(['green']);
    });

    it('takes new texts and particles without restarting', async () => {
      const folder = await publish({ 'spark.png': square('#f0f') });
      const { stage, layout } = await openScene({ major, attributes: 'state="right"' });
      const core = layout.layout;
      stage.advance(0.5);
      layout.texts = '{ "score": { "value": "new" } }';
      layout.particles = dust(folder.url('spark.png'));
      await layout.ready;
      stage.advance(0.25);
      expect([layout.getText('score'), placeOf(layout, 'body')]).to.deep.equal(['new', [30, 0]]);
      expect(await colorsAt(stage, [100, 160])).to.deep.equal(['magenta']);
      layout.texts = layout.particles = null;
      await layout.ready;
      expect(await colorsAt(stage, [100, 160])).to.deep.equal(['clear']);
      expect([layout.getText('score'), layout.layout === core]).to.deep.equal(['0', true]);
    });
  });
}

describe('<spine-layout>', () => {
  it('reports timeline, text and code events, and each start and end, as plain data', async () => {
    const { stage, layout } = await openScene();
    const events = record(stage, 'spine-event');
    const tracks = record(stage, 'spine-start', 'spine-complete');
    const played = layout.playState('right');
    stage.advance(0.5);
    layout.setText('score', 5);
    layout.playEvent('bonus', { size: 2 });
    const animation = 'state_right/slide';
    expect(events.map(({ detail }) => structuredClone(detail))).to.deep.equal([
      { name: 'ping', source: 'timeline', spineId: 'root', animation, int: 3, float: 0.5, string: 'hi' },
      { name: 'score_change', source: 'text', spineId: 'root', from: '0', to: '5' },
      { name: 'bonus', source: 'code', payload: { size: 2 } },
    ]);
    stage.advance(0.5);
    await played;
    const own = tracks.filter(({ detail }) => detail.animation === animation && detail.spineId === 'root');
    expect(own.map(({ type }) => type)).to.deep.equal(['spine-start', 'spine-complete']);
  });

  it('holds calls made before the load until it is built', async () => {
    const layout = mount(`<spine-layout paused src="${(await sharedFolder('4.2')).url('root.json')}">`);
    await Promise.all([layout.setText('score', 7), void layout.playState('raised')]);
    expect([layout.getText('score'), layout.activeStates]).to.deep.equal(['7', ['raised']]);
  });

  it('counts in seconds of its own time', async () => {
    const { stage, layout } = await openScene({ attributes: 'speed="0.5"' });
    layout.setText('score', 1000, { animate: true, duration: 2 });
    stage.advance(2);
    layout.paused = true;
    stage.advance(2);
    expect(Number(layout.getText('score'))).to.be.closeTo(500, 10);
  });

  it('writes a <spine-text name>: silently at first, and back to its entry when it leaves', async () => {
    const { layout } = await openScene({ children: '<spine-text name="score">12</spine-text>' });
    const heard = listen(layout);
    expect(layout.getText('score')).to.equal('12');
    layout.firstElementChild.textContent = '13';
    expect([layout.getText('score'), heard()]).to.deep.equal(['13', ['score_change']]);
    layout.replaceChildren();
    expect(layout.getText('score')).to.equal('0');
  });

  it("plays an instance's animation at its speed, and changes only what changed", async () => {
    const children = '<spine-instance name="cell_1" animation="drift" speed="0.5"></spine-instance>';
    const { stage, layout } = await openScene({ children });
    const instance = layout.firstElementChild;
    stage.advance(1);
    Object.assign(instance, { skin: 'warm', speed: null });
    stage.advance(0.75);
    expect(placeOf(layout, 'tile', 'cell_1')).to.deep.equal([-55, -60]);
    expect(placeOf(layout, 'tile', 'cell_2')).to.deep.equal([60, -60]);
    instance.animation = null;
    stage.advance(0.25);
    expect(placeOf(layout, 'tile', 'cell_1')).to.deep.equal([-60, -60]);
  });

  it("takes its orientation from the stage's box, unless told otherwise", async () => {
    const { stage, layout } = await openScene();
    const side = () => (stage.advance(0), placeOf(layout, 'flag')[0]);
    const sides = [side()];
    for (const change of [
      () => (stage.style.height = '300px'),
      () => (layout.orientation = 'landscape'),
      () => (layout.orientation = 'off'),
      () => (layout.orientation = null),
      () => (stage.style.display = 'none'),
    ]) {
      change();
      sides.push(side());
    }
    expect(sides).to.deep.equal([10, -10, 10, 10, -10, -10]);
    expect(placeOf((await openScene({ attributes: 'orientation="off"' })).layout, 'flag')[0]).to.equal(0);
  });

  it('leaves skipped slots empty, and starts from another root', async () => {
    const { stage, layout } = await openScene({ attributes: 'skip-attaching="cell_2" state="raised"' });
    expect(await colorsAt(stage, CELL_1, CELL_2)).to.deep.equal(['green', 'clear']);
    layout.skipAttaching = 'cell_1';
    expect(await colorsAt(stage, CELL_1, CELL_2, [40, 120])).to.deep.equal(['clear', 'green', 'blue']);
    Object.assign(layout, { root: 'cell', state: null });
    await layout.ready;
    expect([layout.spineIds, await colorsAt(stage, BODY)]).to.deep.equal([['cell'], ['green']]);
  });

  it("is framed by its root's declared size, by what it draws, or by a rectangle", async () => {
    const src = (await sharedFolder('4.2')).url('root.json');
    const layout = await mounted(`<spine-layout paused src="${src}" style="width: 400px; height: 400px">`);
    const scales = [null, 'current', '0 0 50 50'].map(
      (bounds) => Object.assign(layout, { bounds }).stats.scale,
    );
    expect(scales.map((scale) => Number(scale.toFixed(3)))).to.deep.equal([2, 2.5, 8]);
  });

  it('moves, tints and drives bones as any drawable does', async () => {
    const children = '<spine-bone name="cell_1/tile" x="-20" y="0"></spine-bone>';
    const { stage } = await openScene({ attributes: 'x="10" tint="#0f0"', children });
    expect(await colorsAt(stage, [90, 100], [110, 100], [170, 175])).to.deep.equal([
      'green',
      'black',
      'green',
    ]);
  });

  for (const major of MAJORS) {
    it(`tints its particles, and what code makes later, on Pixi ${major}`, async () => {
      const files = { 'dot.png': square('white'), 'particles.json': dust('dot.png') };
      const folder = await publish({ ...projectFiles(), ...files });
      const { stage, layout } = await openScene({ major, folder, attributes: 'tint="#f00"' });
      stage.advance(0.5);
      layout.layout.addChild(layout.layout.createInstance('face', 'late')).position.set(-60, 0);
      expect(await colorsAt(stage, [100, 160], [25, 85])).to.eql(['red', 'red']);
      layout.tint = '#0f0';
      expect(await colorsAt(stage, [100, 160], [25, 85])).to.eql(['green', 'green']);
      layout.tint = null;
      expect(await colorsAt(stage, [100, 160], [25, 85])).to.eql(['white', 'yellow']);
    });
  }

  it('gives the bones of a spine that code has destroyed and made again', async () => {
    const { layout } = await openScene();
    const core = layout.layout;
    core.addChild(core.createInstance('cell', 'popup')).position.set(-60, 0);
    expect(placeOf(layout, 'tile', 'popup')).to.eql([-60, 0]);
    core.getSpine('popup').destroy();
    core.addChild(core.createInstance('cell', 'popup')).position.set(30, 0);
    expect(placeOf(layout, 'tile', 'popup')).to.eql([30, 0]);
  });

  it('gives a bone as it is now, inside a tick and inside a listener', async () => {
    const children = '<spine-bone name="cell_1/tile" x="0" y="0"></spine-bone>';
    const { stage, layout } = await openScene({ children });
    const seen = [];
    const stop = stage.addTickCallback(() => {
      layout.firstElementChild.x = -20;
      seen.push(placeOf(layout, 'tile', 'cell_1'));
    });
    stage.advance(0.1);
    stop();
    layout.addEventListener('spine-event', ({ detail }) => {
      if (detail.name !== 'ping') return;
      layout.playState('raised');
      seen.push(placeOf(layout, 'go'));
    });
    layout.playState('right');
    stage.advance(0.5);
    expect(seen).to.eql([[-20, 0], [-60, 20]]); // prettier-ignore
  });

  it('warns once of a name that it lacks, with those that it has, and goes on as it was', async () => {
    const children = '<spine-instance name="cell_1" skin="warm"></spine-instance>';
    const { stage, layout } = await openScene({ attributes: 'state="raised" skin="cool"', children });
    const instance = layout.firstElementChild;
    const mistakes = [
      [() => (layout.state = 'rihgt'), /root\.json has no state "rihgt".*"right"/],
      [() => (layout.skin = 'cold'), /no skin "cold".*"warm"/],
      [() => (instance.skin = 'hot'), /"cell_1".* no skin "hot".*"warm"/],
      [() => (instance.animation = 'swim'), /no animation "swim".*"drift_loop"/],
      [() => layout.playState('left'), /no state "left"/],
      [() => layout.press('stop'), /no button "stop".*"go"/],
      [() => layout.setText('total', 1), /no text "total".*"score"/],
      [() => layout.bonePosition('tail'), /no bone "tail".*"cell_1\/tile"/],
      [
        () => layout.append(Object.assign(instance.cloneNode(), { name: 'cell' })),
        /no spine "cell".*"cell_2"/,
      ],
    ];
    for (const [make, message] of mistakes) {
      make();
      stage.advance(0);
      const reports = takeReports();
      expect(
        reports.map(({ type }) => type),
        String(message),
      ).to.deep.equal(['spine-warning']);
      expect(reports[0].message).to.match(message);
    }
    expect(await colorsAt(stage, [40, 120], BODY, CELL_1)).to.deep.equal(['blue', 'cyan', 'magenta']);
  });

  it('says so when an instance is in no layout', async () => {
    await mount('<spine-instance name="cell_1">').updateComplete;
    expect(messages().join()).to.include('Put it in a <spine-layout>');
  });

  it('plays sounds from its folder at its volume, unless the request is cancelled', async () => {
    const folder = await publish({ ...projectFiles(), 'audio/hum.mp3': steadyWav(0.5) });
    const attributes = `sounds="${folder.url('audio')}" volume="0.5"`;
    const { stage, layout } = await openScene({ folder, attributes });
    const requests = record(stage, 'spine-sound');
    const { sounds, animations } = layout.layout;
    const asked = [];
    const playFX = sounds.playFX.bind(sounds);
    sounds.playFX = (...request) => asked.push(playFX(...request));
    function hum() {
      animations.stopAll();
      layout.playEvent('hum');
      stage.advance(0.1);
    }
    stage.addEventListener('spine-sound', (event) => event.preventDefault(), { once: true });
    hum();
    expect(asked).to.have.length(0);
    hum();
    await Promise.all(asked);
    expect(await folder.requests('audio/hum.mp3')).to.equal(1);
    const from = { spineId: 'root', animation: 'event_hum/sound' };
    expect(requests[0].detail).to.deep.equal({
      action: 'play',
      kind: 'fx',
      name: 'hum',
      loop: true,
      ...from,
    });
    layout.muted = true;
    expect(layout.layout.sounds.settings).to.include({ muted: true, fxLevel: 0.5, musicLevel: 0.5 });
  });

  it('lets the clock stop once nothing moves', async () => {
    const { stage, layout } = await openScene();
    Object.assign(stage, { paused: false, speed: 20 });
    await layout.playState('right');
    let frames;
    await until(() => frames === (frames = stage.stats.frames));
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
    expect(stage.stats.frames).to.be.at.most(frames + 1);
  });
});
