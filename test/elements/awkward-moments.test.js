import { expect } from '@open-wc/testing';
import {
  afterTest,
  mount,
  mounted,
  picture,
  record,
  stageOf,
  takeReports,
  until,
} from '../support/elements.js';
import { RIG, exportFiles, publish, region, rigUrl } from '../support/fixtures.js';
import { colorAt, drawnBox } from '../support/pixels.js';

const anim = async (attributes = '', url) =>
  `<spine-anim src="${url ?? (await rigUrl())}" ${attributes}></spine-anim>`;

describe('play()', () => {
  it('gives false on an element that has been removed', async () => {
    const lone = await mounted(await anim());
    lone.remove();
    expect(await lone.play('jump')).to.equal(false);
  });

  it('goes on through a change of Pixi, and gives false if the new engine cannot read the export', async () => {
    const lone = await mounted(await anim('paused', await rigUrl('3.8')));
    const first = lone.play('jump');
    await Object.assign(lone, { pixi: 6 }).ready;
    lone.advance(0.5);
    const second = lone.play('jump');
    lone.pin = '3.8:3.7';
    expect([await first, await second]).to.eql([true, false]);
    await lone.ready.catch(() => undefined);
    expect(takeReports().at(-1).code).to.equal('bad-skeleton');
  });

  it('refuses a track or a mix that cannot be', async () => {
    const lone = await mounted(await anim('paused'));
    for (const options of [{ track: -1 }, { track: 0.5 }, { track: 1e9 }, { mix: NaN }]) {
      const playing = lone.play('jump', options).catch((error) => error);
      lone.advance(1);
      expect(await playing).to.be.instanceOf(RangeError);
    }
  });
});

describe('the same `src`', () => {
  it('keeps its place in a queue through `pma`, `atlas` and `reload()`', async () => {
    const url = await rigUrl();
    const lone = await mounted(await anim('paused time="0" animation="jump > walk"', url));
    lone.advance(0.8);
    const starts = record(lone, 'spine-start');
    await Object.assign(lone, { pma: true }).ready;
    await Object.assign(lone, { atlas: url.replace('.json', '.atlas') }).ready;
    await lone.reload();
    expect([lone.duration, +lone.time.toFixed(3), starts]).to.eql([1, 0.3, []]);
  });

  it('is not fetched anew for each `resolveUrl` that a component renders', async () => {
    const folder = await publish(exportFiles({ rig: RIG }));
    const release = await folder.hold('rig.json');
    const lone = mount(await anim('', folder.url('rig.json')));
    const asked = [];
    const render = () => (lone.resolveUrl = (url) => void asked.push(url));
    render();
    await folder.requested('rig.json');
    await render();
    await release();
    await lone.ready;
    expect(asked.filter((url) => url.endsWith('.json'))).to.have.length(1);
  });
});

describe('a query', () => {
  it('sees a change made just before it in a tick callback', async () => {
    const lone = await mounted(await anim('paused animation="walk"'));
    let x;
    lone.addTickCallback(() => (x = Object.assign(lone, { time: 0.5 }).bonePosition('foot').x));
    lone.advance(0.1);
    expect(x).to.be.closeTo(0, 0.01);
  });

  for (const [minor, pixi] of [
    ['4.2', 8],
    ['3.8', 7],
  ]) {
    it(`finds the bones of what is hidden or out of view, on Pixi ${pixi}`, async () => {
      const url = await rigUrl(minor);
      const stage = await stageOf(
        (await anim('animation="walk" hidden', url)) + (await anim('animation="walk" x="9000"', url)),
      );
      const feet = () => [...stage.children].map((child) => Math.round(child.bonePosition('foot').x));
      stage.advance(0.25);
      expect(feet()).to.eql([-20, -20]);
      for (const child of stage.children) child.time = 0.125;
      expect(feet()).to.eql([-30, -30]);
    });
  }
});

describe('framing', () => {
  const wardrobe = {
    slots: { body: { attachments: {}, shown: 'body' } },
    skins: {
      pin: { body: region('red', 10, 40) },
      coat: { body: region('blue', 160, 80) },
      cap: { body: region('green', 80, 40) },
    },
  };

  it('takes in the first `skin` that it is given, and then holds', async () => {
    const lone = await mounted(await anim('paused', await rigUrl('4.2', wardrobe)));
    const sizes = [];
    for (const skin of ['coat', 'cap']) {
      const { width, height } = drawnBox(await picture(Object.assign(lone, { skin })));
      sizes.push([width, height]);
    }
    expect(sizes).to.eql([
      [300, 150],
      [150, 75],
    ]);
  });

  it('takes in what was hidden when it loaded, if there is nothing else', async () => {
    const lone = await mounted(await anim('paused hidden'));
    lone.hidden = false;
    expect(drawnBox(await picture(lone))).to.include({ width: 300, height: 300 });
  });

  it('holds through a change of Pixi', async () => {
    const lone = await mounted(await anim('paused'));
    const origin = lone.worldToScreen(0, 0);
    await Object.assign(lone, { x: 30, pixi: 7 }).ready;
    expect(lone.worldToScreen(0, 0)).to.eql(origin);
  });
});

describe('a lone <spine-group>', () => {
  it('is ready when what it holds is, as a stage is', async () => {
    const group = mount(`<spine-group>${await anim()}</spine-group>`);
    expect(group.status).to.equal('loading');
    await group.ready;
    expect([group.firstElementChild.status, group.status, group.matches(':state(ready)')]).to.eql([
      'ready',
      'ready',
      true,
    ]);
  });
});

describe('a stage', () => {
  it('refuses what would blank it without a word', async () => {
    const stage = await stageOf(await anim());
    expect(() => stage.lookAt({ x: 1, y: 2 })).to.throw(RangeError);
    expect(() => stage.addTickCallback(undefined)).to.throw(TypeError);
    expect(colorAt(await picture(stage), 100, 100)).to.equal('red');
  });

  it('warns of a `y-sort` layer that it lacks, and of a `pma` that is neither true nor false', async () => {
    await stageOf(await anim('pma="no"'), 'y-sort="npc"');
    const messages = takeReports()
      .map(({ message }) => message)
      .sort();
    expect(messages).to.have.length(2);
    expect(messages[0]).to.include('"no"').and.include('true or false');
    expect(messages[1]).to.include('"npc"').and.include('"npcs"');
  });

  it('does not follow an element that has moved to another stage', async () => {
    const [stage, other] = [await stageOf(await anim('x="10"')), await stageOf('')];
    const child = stage.firstElementChild;
    stage.follow(child);
    stage.advance(0);
    other.append(Object.assign(child, { x: 70 }));
    expect(stage.screenToWorld(100, 100)).to.eql({ x: 10, y: 0 });
  });

  it('keeps the camera where code left it when it is moved in the page', async () => {
    const stage = await stageOf('<spine-camera zoom="2"></spine-camera>');
    stage.lookAt(30, 40);
    stage.parentNode.append(stage);
    expect(stage.screenToWorld(100, 100)).to.eql({ x: 30, y: 40 });
  });

  it('obeys a new camera that came before the old one went', async () => {
    const stage = await stageOf(`<spine-camera zoom="4"></spine-camera>${await anim('id="hero" x="30"')}`);
    stage.insertAdjacentHTML('beforeend', '<spine-camera follow="#hero" zoom="2"></spine-camera>');
    stage.advance(0);
    stage.firstElementChild.remove();
    expect(stage.screenToWorld(120, 100)).to.eql({ x: 40, y: 0 });
  });

  it('gives the reason when a failure leaves nothing to snapshot', async () => {
    const { url } = await publish({ 'rig.json': '{"bones": [},' });
    const error = await mount(await anim('', url('rig.json')))
      .snapshot()
      .catch((error) => error);
    expect(takeReports().map(({ message }) => message)).to.eql([error.message]);
  });

  it('loses no time to a hidden tab with `offscreen="run"`, while its neighbour rests', async () => {
    const stages = [await mounted(await anim('offscreen="run"')), await mounted(await anim())];
    const setHidden = (value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    };
    afterTest(() => delete document.hidden);
    const seconds = [0, 0];
    stages.forEach((stage, index) => stage.addTickCallback((step) => (seconds[index] += step)));
    setHidden(true);
    const startedMs = performance.now();
    await until(() => performance.now() - startedMs > 400);
    const hiddenSeconds = (performance.now() - startedMs) / 1000;
    setHidden(false);
    expect(seconds[0]).to.be.at.least(hiddenSeconds);
    expect(seconds[1]).to.equal(0);
  });
});

describe('fifty elements', () => {
  it('share one parsed skeleton', async () => {
    const stage = await stageOf((await anim()).repeat(50));
    expect(new Set([...stage.children].map(({ actor }) => actor.rig.data)).size).to.equal(1);
  });
});
