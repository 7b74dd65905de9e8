import { expect } from '@open-wc/testing';
import { RIG, exportFiles, paletteAtlas, paletteCanvas, region, skeletonJson } from '../support/fixtures.js';
import { blobOf } from '../support/loading.js';
import { closePages } from '../support/pages.js';
import { meanDifference } from '../support/pixels.js';
import { DESKTOP, PHONE, areaOf, openDemo, snapshotOf } from './demo-page.js';

async function until(holds) {
  while (!holds()) await new Promise(requestAnimationFrame);
}

async function fileOf([name, content]) {
  if (content instanceof HTMLCanvasElement) return new File([await blobOf(content)], name);
  return new File([typeof content === 'string' ? content : JSON.stringify(content)], name);
}

async function openPlayground(viewport = DESKTOP) {
  const page = await openDemo('playground/', viewport);
  const { one, window } = page;
  const playground = {
    ...page,
    element: () => one('#frame > *'),
    text: (selector) => one(selector).textContent,
    /** Pauses the element, and waits for the verdict on it. */
    told(words = /rawn|not play/) {
      playground.element().setAttribute('paused', '');
      return until(() => words.test(playground.text('#verdict')));
    },
    change(selector, value) {
      const control = Object.assign(one(selector), { value });
      for (const type of ['input', 'change']) control.dispatchEvent(new Event(type));
    },
    async pick(src) {
      one(`#scenes [title="${src}"]`).click();
      await playground.told();
    },
    async drop(files) {
      const dataTransfer = new DataTransfer();
      for (const entry of Object.entries(files)) dataTransfer.items.add(await fileOf(entry));
      one('#notice').value = 'Reading…';
      one('h1').dispatchEvent(
        new window.DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
      );
      await until(() => playground.text('#notice') !== 'Reading…');
      await playground.told();
    },
  };
  await until(playground.element);
  await playground.told();
  return playground;
}

describe('the playground', () => {
  afterEach(() => {
    closePages();
    indexedDB.deleteDatabase('spine-stage playground');
  });

  it('says which Pixi and runtime read each sample, and why', async () => {
    const { pick, told, text, one, element, problems } = await openPlayground();
    expect(text('#verdict')).to.match(/4\.3 runtime and drawn by .* no Pixi .* own version/);
    await pick('hero/4.0/hero.json');
    expect(text('#verdict')).to.match(/4\.0 runtime and drawn by .* no Pixi /);
    one('[name=Pixi][value="6"]').click();
    await told(/4\.0 runtime and drawn by Pixi 6 .* You chose Pixi 6/);
    one('[name=Pixi][value=none]').click();
    await told(/no Pixi/);
    await pick('game/walker.png');
    expect(text('#verdict b')).to.equal('Drawn by spine-stage itself, with no Pixi (WebGL).');
    expect([element().clip, problems]).to.eql(['walk', []]);
  });

  it('has a control for each attribute of the manifest, and copies the result as HTML', async () => {
    const { one, all, change, element, text, window } = await openPlayground();
    const { modules } = await (await fetch('/custom-elements.json')).json();
    const { attributes } = modules[0].declarations.find(({ tagName }) => tagName === 'spine-anim');
    const controlled = [
      ...all('#attributes [name]').map(({ name }) => name),
      'src',
      'atlas',
      'pixi',
      'paused',
      'time',
    ];
    expect(controlled).to.have.members(attributes.map(({ name }) => name));

    one('[name=Skin][value=arctic]').click();
    one('[name=once]').click();
    change('#time', 0.25);
    change('[name=pma]', 'false');
    change('[name=alt]', 'A "fox" <b>');
    await until(() => text('#markup').includes('alt='));
    expect([element().skin, one('[name=skin]').value]).to.eql(['arctic', 'arctic']);

    const { promise: copied, resolve } = Promise.withResolvers();
    window.navigator.clipboard.writeText = resolve;
    one('#copy').click();
    const [script, copy] = new DOMParser()
      .parseFromString(await copied, 'text/html')
      .querySelectorAll('[src]');
    expect(script.getAttribute('src')).to.equal('node_modules/spine-stage/dist/elements.js');
    expect(Object.fromEntries(Array.from(copy.attributes, ({ name, value }) => [name, value]))).to.eql({
      src: 'hero/4.3/hero.json',
      animation: 'run',
      skin: 'arctic',
      once: '',
      time: '0.25',
      pma: 'false',
      alt: 'A "fox" <b>',
      paused: '',
      width: String(one('#frame').clientWidth),
      height: String(one('#frame').clientHeight),
    });
  });

  it('plays dropped files under a strict policy, scrubs them, and logs their events', async () => {
    const { drop, change, element, text, one, problems } = await openPlayground();
    const atlas = paletteAtlas('4.2', 'page #1.png');
    await drop({
      'a 100%.json': skeletonJson(RIG, '4.2'),
      'project.atlas': atlas,
      'page #1.png': paletteCanvas(),
    });
    expect(text('#markup')).to.include('src="a 100%25.json"').and.include('atlas="project.atlas"');
    expect(areaOf(await snapshotOf(element()), '#ff0000')).to.be.above(1000);

    one('#play').click();
    expect(element().paused).to.equal(false);
    change('#time', 0.25);
    expect([element().animation, element().paused, text('#seconds')]).to.eql(['idle', true, '0.25 / 1.00 s']);
    expect(element().bonePosition('body').x).to.be.closeTo(10, 0.01);
    one('[name=Animation][value=walk]').click();
    element().advance(0.3);
    expect(text('#log')).to.include('spine-event step left');
    expect(problems).to.eql([]);
  });

  it("offers a layout's states, events and texts, and scrubs the one that started last", async () => {
    const { drop, change, element, text, one, all, window, problems } = await openPlayground();
    const slide = (to) => ({ bones: { box: { translate: [[0, 0, 0], [2, to, 0]] } }, events: [[0.5, 'half']] }); // prettier-ignore
    const animations = { 'state_open/slide': slide(40), 'event_hit/slide': slide(-40) };
    const child = { bones: { box: {} }, slots: { box: region('red', 40) }, events: { half: {} }, animations };
    await drop(exportFiles({ child, main: { slots: { spine_child: 'root', text_score: 'root' } } }));
    expect(
      all('#scenes button')
        .slice(0, 3)
        .map(({ innerText }) => innerText.replace(/\s+/g, ' ')),
    ).to.eql(['main.json layout 4.2', 'child.json skeleton 4.2', 'main.json skeleton 4.2']);

    const xAt = (time) => {
      change('#time', time);
      return Math.round(element().bonePosition('box', 'child').x);
    };
    one('[name=States][value=open]').click();
    await until(() => text('#seconds').endsWith('/ 2.00 s'));
    expect([1, 1.5, 0.25].map(xAt)).to.eql([20, 30, 5]);
    expect(text('#log')).not.to.include('half');
    expect(one('#marks button').title).to.equal('half at 0.50 s');
    one('#content button').click();
    await until(() => text('#seconds').startsWith('0.00'));
    expect(xAt(1)).to.equal(-20);

    change('#content .field input', '1,250');
    await until(() => element().getText('score') === '1,250');
    expect(text('#markup'))
      .to.include('state="open"')
      .and.include('<spine-text name="score">1,250</spine-text>');
    expect(window.location.hash).to.include('&state=open').and.include('&text:score=1,250');
    expect(problems).to.eql([]);
  });

  it('says what is wrong with a drop, as text', async () => {
    const { drop, text, one, element } = await openPlayground();
    await drop({ 'notes.txt': 'Hello' });
    expect(text('#notice')).to.include('Nothing there plays');
    expect(element().status).to.equal('ready');
    await drop({ '<img>.json': '{"bones": [', '<img>.atlas': paletteAtlas('4.2') });
    expect(text('#verdict')).to.include('does not play');
    expect(text('#problems')).to.include('<img>.json is not valid JSON');
    expect(one('main img')).to.equal(null);
  });

  for (const [name, viewport] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
    it(`fits a ${name}, and plays the slot machine there`, async () => {
      const { pick, element, all, one, change, screenshot, problems } = await openPlayground(viewport);
      await pick('machine/4.2/manifest.json');
      const before = await snapshotOf(element());
      all('#content button')
        .find(({ textContent }) => textContent === 'win')
        .click();
      element().advance(0);
      change('#time', 0.8);
      expect(meanDifference(await snapshotOf(element()), before)).to.be.above(2);
      await screenshot(`playground-${name}`);
      expect([one('html').scrollWidth <= viewport.width, problems]).to.eql([true, []]);
    });
  }
});
