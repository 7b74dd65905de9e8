import { expect } from '@open-wc/testing';
import { loadBitmapFont } from '../../../src/core.ts';
import { corpusFiles, describeCorpus } from '../../support/corpus.js';
import { region } from '../../support/fixtures.js';
import { fontFiles } from '../../support/fonts.js';
import { describeLayouts, isResolved } from '../../support/layouts.js';
import { drawnBox } from '../../support/pixels.js';
import { publish } from '../../support/publish.js';

const fontUrl = (await publish(fontFiles())).url('blocks.fnt');
const BITMAP = { type: 'bitmapText', fontFamily: 'blocks' };

/** One text, on a bone 30 right of the origin and 10 above it. */
const ONE = { root: { bones: { text_win: { x: 30, y: 10 } }, slots: { text_win: 'text_win' } } };

/** `win` on two numbered reels and on two ordinary spines. */
const MANY = {
  root: {
    slots: { spine_reel_1: 'root', spine_reel_2: 'root', spine_panel: 'root', text_win: 'root' },
  },
  reel: { slots: { text_win: 'root' } },
  panel: { slots: { text_win: 'root', 'text_total bet': 'root' } },
};

describeLayouts("a layout's texts", (kit) => {
  let layout, texts, events, font;
  afterEach(() => font.release());

  async function build(descriptions, settings, url = fontUrl) {
    font = await loadBitmapFont(url);
    events = [];
    layout = kit.create({ delegate: { event: (event) => events.push(event) } });
    texts = layout.texts;
    texts.addFont('blocks', font.value.fontFor(kit.engine.display));
    layout.textSettings = settings;
    layout.createInstancesFromDataArray(kit.sources(descriptions));
  }

  /** The middle and the size of what is drawn after a step. */
  async function drawn(seconds = 0) {
    layout.advance(seconds);
    const pixels = await kit.draw(layout);
    const box = drawnBox(pixels);
    const { x, y, width, height } = box ?? {};
    return (
      box && {
        x: Math.round(x + (width - pixels.width) / 2),
        y: y + (height - pixels.height) / 2,
        width,
        height,
      }
    );
  }

  const changes = () => events.map(({ name, spineId, from, to }) => [name, spineId, from, to]);
  const problems = () => kit.problems.map(({ code, message }) => `${code}: ${message}`);

  it('are centred on their bone plus their offset, and follow the bone and the slot', async () => {
    const slide = {
      bones: { text_win: { translate: [[0, 0, 0], [1, -40, 0]] } }, // prettier-ignore
    };
    const fade = { slots: { text_win: { alpha: [[0, 0]] } } };
    await build(
      { root: { ...ONE.root, animations: { slide, fade } } },
      { win: { ...BITMAP, value: '88', offset: { x: 5, y: 20 } } },
    );
    expect(await drawn()).to.eql({ x: 35, y: 10, width: 22, height: 20 });
    layout.animations.play('root', 'slide');
    expect(await drawn(0.5)).to.include({ x: 15, y: 10 });
    layout.animations.play('root', 'fade');
    expect(await drawn(0.1)).to.equal(undefined);
  });

  it('are centred in a browser font, which is the default', async () => {
    await build(ONE, { root: { win: { value: 'h|h', uppercase: true, fontSize: 40 } } });
    expect(texts.getVal('win')).to.equal('H|H');
    expect((await drawn()).x).to.be.closeTo(30, 2);
    expect((await drawn()).y).to.be.closeTo(-10, 5);
  });

  it('are empty with no entry, and can be written', async () => {
    await build(ONE);
    expect([texts.getVal('win'), await drawn()]).to.eql(['', undefined]);
    texts.set('win', 888);
    expect((await drawn()).width).to.be.above(30);
  });

  it('merge flat entries, sections and instances, and take keys with spaces', async () => {
    await build(MANY, {
      win: { type: 'text', value: 'flat', fontSize: 11 },
      reel: { win: { value: 'reel', fill: 'red' } },
      reel_2: { win: { value: 'second' } },
      panel: { 'total bet': { value: '5' } },
    });
    const shown = ['root', 'panel', 'reel_1', 'reel_2'].map((id) => texts.getVal(`${id}_win`));
    expect(shown).to.eql(['flat', 'flat', 'reel', 'second']);
    expect(texts.getAppliedStyle('reel_2', 'win')).to.include({ fontSize: 11, fill: 'red' });
    texts.set('total bet', '10');
    expect(changes()).to.eql([['total bet_change', 'panel', '5', '10']]);
    expect(problems()).to.eql([]);
  });

  it('are all reached by a bare key, and one by its name or its spine', async () => {
    await build(MANY);
    texts.set('win', 'all');
    texts.set('total bet', 5);
    texts.set('reel_2_win', 'name');
    texts.setBySpineID('panel', 'win', 'id');
    const shown = Object.fromEntries([...texts.getInstances()].map(([name, { text }]) => [name, text]));
    expect(shown).to.eql({
      win: 'all',
      reel_1_win: 'all',
      reel_2_win: 'name',
      panel_win: 'id',
      'total bet': '5',
    });
    expect(texts.getBySpine().get('panel')).to.eql(['win', 'total bet']);
  });

  it('shrink by the tighter limit, stay centred, and grow back', async () => {
    await build(ONE, { win: { ...BITMAP, value: '8888888', maxWidth: 41 } });
    expect(await drawn()).to.include({ x: 30, y: -10, height: 10 });
    texts.setMaxHeight('win', 4);
    expect(await drawn()).to.include({ x: 30, y: -10, height: 4 });
    texts.setMaxHeight('win', 0);
    texts.set('win', '8');
    expect(await drawn()).to.eql({ x: 30, y: -10, width: 10, height: 20 });
  });

  it('stay centred when wrapped and shrunk, with lines that never overlap', async () => {
    await build(ONE, { win: { ...BITMAP, value: '88 88 88', wordWrap: true, maxWidth: 30 } });
    expect(await drawn()).to.eql({ x: 30, y: -10, width: 22, height: 60 });
    texts.setMaxHeight('win', 30);
    expect(await drawn()).to.include({ x: 30, y: -10, height: 30 });
  });

  it('count on stage time, with one event at the start', async () => {
    await build(ONE, { win: { ...BITMAP, value: '0.00' } });
    const done = texts.set('win', '2,500.00', { animate: true, duration: 1000 });
    expect(changes()).to.eql([['win_change', 'root', '0.00', '2,500.00']]);
    expect((await drawn(0.1)).width).to.equal(70);
    expect([texts.getVal('win'), await isResolved(done)]).to.eql(['250.00', false]);
    expect((await drawn(0.9)).width).to.equal(94);
    await done;
    expect(changes()).to.have.length(1);
  });

  it('end a count at a new write, and go on from what is shown', async () => {
    await build(ONE, { win: { ...BITMAP, value: '0', animateNumber: true } });
    const first = texts.set('win', 1000);
    await drawn(0.25);
    const second = texts.set('win', 100);
    await first;
    await drawn(0.25);
    expect(texts.getVal('win')).to.equal('300');
    texts.settle('win', 7);
    await second;
    await drawn(1);
    expect(texts.getVal('win')).to.equal('7');
  });

  it('do not count for a visitor who prefers reduced motion', async () => {
    await build(ONE, { win: { value: '0', animateNumber: true } });
    layout.driver.registry.reducedMotion = true;
    await texts.set('win', 1000);
    expect(texts.getVal('win')).to.equal('1000');
  });

  it('play event_<key>_change at a real change alone', async () => {
    const flash = { slots: { lamp: { attachment: [[0, 'on']] } } };
    const slots = { text_win: 'root', lamp: { attachments: { on: region('red', 100) }, shown: null } };
    await build({ root: { slots, animations: { 'event_win_change/flash': flash } } }, { win: BITMAP });
    texts.seed('win', '8');
    texts.set('win', 8);
    expect([(await drawn(0.1)).width, changes()]).to.eql([10, []]);
    texts.set('win', '9');
    expect((await drawn(0.1)).width).to.equal(100);
  });

  it('swap to a browser font of the same height, and back', async () => {
    await build(ONE, { win: { ...BITMAP, value: '88', offset: { x: -30 } } });
    texts.useSystemFont('win');
    expect(texts.getAppliedStyle('root', 'win')).to.include({ type: 'text', fontSize: 25 });
    expect(texts.getBitmapInstances().size).to.equal(0);
    expect((await drawn()).height).to.be.closeTo(20, 3);
    expect((await drawn()).x).to.be.closeTo(0, 2);
    texts.setStyle('win', { ...BITMAP, fontSize: 40 });
    expect(await drawn()).to.include({ x: 0, width: 44, height: 40 });
  });

  it('are restyled by new settings, and keep what code wrote', async () => {
    await build(ONE, { win: BITMAP });
    texts.set('win', '8');
    texts.setOffset('win', { x: -30, y: 10 });
    layout.textSettings = { win: { ...BITMAP, value: '000', fontSize: 40 } };
    expect(await drawn()).to.eql({ x: 0, y: 0, width: 20, height: 40 });
  });

  it('can be built for any slot', async () => {
    const root = { bones: { sign: { x: -20 } }, slots: { sign: 'sign' } };
    await build({ root }, { extra: { ...BITMAP, value: '8' } });
    texts.addTextToSlot('root', 'sign', texts.buildText('root', 'extra'));
    texts.set('extra', '88');
    expect(await drawn()).to.eql({ x: -20, y: 0, width: 22, height: 20 });
  });

  it('take a `text` and a `style` through the node of a bitmap font', async () => {
    await build(ONE, { win: { ...BITMAP, value: '8' } });
    const node = texts.getInstances().get('win');
    node.text = '88';
    node.style.fontSize = 40;
    expect([texts.getVal('win'), node.text, await drawn()]).to.eql([
      '88',
      '88',
      { x: 30, y: -10, width: 44, height: 40 },
    ]);
  });

  it('name the key of a mistake, and draw without it', async () => {
    await build(ONE, {
      root: { win: { ...BITMAP, value: '8', fontSize: 'big' }, wni: { value: '1' } },
      bet: 5,
    });
    expect(await drawn()).to.include({ width: 10 });
    expect(problems()).to.eql([
      'bad-settings: texts.json: "bet" should be an object, as in { "<spineId>": { "<key>": { "fontSize": 24 } } }.',
      'bad-settings: texts.json: "root" > "win": fontSize is "big", and should be a number above 0. It is left out.',
      'unused-settings: texts.json: "root" > "wni" is not used: "root" has no slot "text_wni". Rename the slot or the key.',
    ]);
  });

  it('warn once of an unknown key or font, and still draw', async () => {
    await build(ONE, { win: { type: 'bitmapText', fontFamily: 'gone', value: '88' } });
    await Promise.all([texts.set('won', 1), texts.set('won', 2), texts.set('win', '99')]);
    expect((await drawn()).width).to.be.above(20);
    expect(problems()).to.have.length(2);
    expect(problems().join()).to.match(/missing-font.*"win".*"gone".*unknown-text.*"won".*"win"/);
  });

  it('leave no texture and no pending promise behind', async () => {
    await build(ONE, { win: { value: '1' } });
    const counting = texts.set('win', 1000, true);
    await drawn(0.1);
    const textures = kit.renderer.textures;
    layout.reset();
    await counting;
    expect([await drawn(), texts.has('win'), kit.renderer.textures]).to.eql([undefined, false, textures - 1]);
  });

  describeCorpus('in the fonts of the corpus', () => {
    for (const file of corpusFiles.filter((name) => name.endsWith('.fnt'))) {
      it(`are centred in ${file}`, async () => {
        await build(ONE, { win: { ...BITMAP, value: 'ABCD', fontSize: 24 } }, `/corpus/${file}`);
        const { x, y, width } = await drawn();
        expect(Math.hypot(x - 30, y + 10)).to.be.below(2);
        expect(width).to.be.above(50);
        expect(problems()).to.eql([]);
      });
    }
  });
});
