import { expect } from '@open-wc/testing';
import {
  afterTest,
  mount,
  mounted,
  picture,
  record,
  screenshot,
  stageOf,
  takeReports,
  until,
} from '../support/elements.js';
import { MAJORS, USUAL_MINOR } from '../support/engines.js';
import { exportFiles, rigUrl } from '../support/fixtures.js';
import { fontFiles } from '../support/fonts.js';
import { colorAt, drawnBox } from '../support/pixels.js';
import { publish } from '../support/publish.js';

const files = await publish({ ...fontFiles(), 'notes.fnt': 'To do: export the font' });
const blocks = files.url('blocks.fnt');

/** A stage with a text at its centre. */
async function textOf(content, attributes = '', stageAttributes = '') {
  const stage = await stageOf(
    `<spine-text x="100" y="100" ${attributes}>${content}</spine-text>`,
    stageAttributes,
  );
  return stage.firstElementChild;
}

const boxOf = async (element) => drawnBox(await picture(element));

describe('<spine-text>', () => {
  for (const pixi of MAJORS) {
    it(`draws its content in either kind of font on Pixi ${pixi}`, async () => {
      const text = await textOf('█', 'size="60" color="red"', `pixi="${pixi}"`);
      expect(colorAt(await picture(text), 100, 100)).to.equal('red');
      Object.assign(text, { textContent: 'AB', font: blocks, size: null, color: null });
      await text.ready;
      expect(await boxOf(text)).to.include({ x: 90, y: 90, width: 20, height: 20 });
      expect(text.info.pixi).to.equal(pixi);
    });
  }

  it('follows its text nodes, before the next step or query', async () => {
    const text = await textOf('8<b>8</b>', `font="${blocks}"`);
    text.firstChild.data = '1';
    expect(text.shown).to.equal('18');
    text.lastChild.append('0');
    await new Promise(setTimeout);
    expect(text.actor.text).to.equal('180');
    text.replaceChildren();
    expect(await boxOf(text)).to.equal(undefined);
  });

  it('collapses white space as HTML does, unless it is pre', async () => {
    const text = await textOf('\n  Big   <!-- note --><i> win </i><br>\n 5&nbsp;€\n');
    expect(text.shown).to.equal('Big win\n5\u00a0€');
    Object.assign(text, { pre: true, textContent: ' a\n  b' });
    expect(text.shown).to.equal(' a\n  b');
  });

  it('counts to each new number on stage time, but not to its first', async () => {
    const text = await textOf('1,000', 'count');
    expect(text.shown).to.equal('1,000');
    text.textContent = '2,000';
    text.advance(0.25);
    expect(text.shown).to.equal('1,500');
    Object.assign(text, { color: 'red', count: 2 });
    text.advance(0.125);
    expect(text.shown).to.equal('1,750');
    text.textContent = '750';
    text.advance(1);
    expect(text.shown).to.equal('1250');
  });

  it('aligns, shrinks and wraps', async () => {
    const text = await textOf('88 88', `font="${blocks}" align="left"`);
    expect(await boxOf(text)).to.include({ x: 100, width: 52, height: 20 });
    text.maxWidth = 26;
    expect(await boxOf(text)).to.include({ x: 100, width: 26, height: 10 });
    Object.assign(text, { wrap: true, align: 'right' });
    expect(await boxOf(text)).to.include({ x: 78, width: 22, height: 40 });
  });

  it('takes a weight and a size in its font, and an outline', async () => {
    const text = await textOf('H', 'font="40px sans-serif"');
    const plain = await boxOf(text);
    expect(plain.height).to.be.within(26, 33);
    text.font = 'bold 40px sans-serif';
    await text.ready;
    expect((await boxOf(text)).count).to.be.above(plain.count * 1.2);
    Object.assign(text, { stroke: 'blue', strokeWidth: 12 });
    const pixels = await picture(text);
    expect(drawnBox(pixels).height).to.be.closeTo(plain.height + 12, 2);
    expect(colorAt(pixels, 100, drawnBox(pixels).y + 8)).to.equal('blue');
  });

  it('draws nothing until its bitmap font has come', async () => {
    const slow = await publish(fontFiles());
    const release = await slow.hold('blocks.png');
    const text = await textOf('', '');
    text.insertAdjacentHTML('afterend', `<spine-text font="${slow.url('blocks.fnt')}">A</spine-text>`);
    await slow.requested('blocks.png');
    expect([text.nextSibling.status, text.nextSibling.actor.content]).to.eql(['loading', undefined]);
    await release();
    await text.nextSibling.ready;
    expect(colorAt(await picture(text), 2, 2)).to.equal('red');
  });

  it('waits for a web font, and warns of one that fails', async () => {
    const mono = 'local("DejaVu Sans Mono"), local("Liberation Mono"), local("Courier New")';
    for (const face of [
      new FontFace('Late', mono),
      new FontFace('Gone', `url(${files.url('gone.woff2')})`),
    ]) {
      document.fonts.add(face);
      afterTest(() => document.fonts.delete(face));
    }
    const text = await textOf('iiii', 'font="Late, serif" size="40"');
    expect((await boxOf(text)).width).to.be.above(80);
    text.font = 'Gone, serif';
    await text.ready;
    expect((await boxOf(text)).width).to.be.within(30, 60);
    expect(takeReports().map(({ message }) => message)).to.match(/the web font "Gone, serif" did not load/);
  });

  it('names a font file that is missing or broken', async () => {
    for (const [name, code] of Object.entries({ 'gone.fnt': 'not-found', 'notes.fnt': 'bad-settings' })) {
      const text = await textOf('8', `font="${files.url(name)}"`);
      const [report, ...others] = takeReports();
      expect([text.status, report.code, others]).to.eql(['error', code, []]);
      expect(report.message).to.include(name);
    }
  });

  it('stays put under a camera, in the ui layer', async () => {
    const text = await textOf('8', `font="${blocks}"`);
    text.lookAt(50, 0);
    expect(await boxOf(text)).to.include({ x: 95 });
    text.layer = 'npcs';
    expect(await boxOf(text)).to.include({ x: 145 });
  });

  it('hangs on a slot', async () => {
    const stage = await stageOf(
      `<spine-anim src="${await rigUrl()}" animation="idle"><spine-text attach="hat" font="${blocks}">A</spine-text></spine-anim>`,
    );
    stage.advance(0.5);
    const pixels = await picture(stage);
    expect([120, 128].map((x) => colorAt(pixels, x, 60))).to.eql(['red', 'green']);
  });

  it('fills its own box when it is alone', async () => {
    const text = await mounted(
      `<spine-text font="${blocks}" style="width: 100px; height: 100px">8</spine-text>`,
    );
    expect(await boxOf(text)).to.include({ x: 25, y: 0, width: 50, height: 100 });
    text.textContent = '888';
    expect(await boxOf(text)).to.include({ x: 0, width: 100 });
  });

  it('is text to a screen reader, shows none to the eye, and shows the HTML pinned to it', async () => {
    const tag =
      '<spine-html y="50"><div style="width: 10px; height: 10px; background: blue"></div></spine-html>';
    const text = await textOf(`888${tag}`, 'alpha="0.001"', 'background="white"');
    text.advance(0);
    const { data } = await screenshot(text.parentElement);
    const inked = data.filter((red, index) => index % 4 === 0 && red < 200);
    expect(inked.length).to.equal(100);
    const spoken = [...text.shadowRoot.children].filter((part) =>
      part.checkVisibility({ visibilityProperty: true }),
    );
    expect(spoken.map((part) => part.textContent)).to.eql(['888']);
    for (const value of ['88', '8']) {
      text.firstChild.data = value;
      text.advance(0);
    }
    await until(() => spoken[0].textContent === '8');
  });

  it('keeps its text and its count when moved', async () => {
    const text = await textOf('0', 'count="1"');
    text.textContent = '1000';
    text.advance(0.5);
    text.parentElement.append(text);
    text.advance(0.25);
    expect(text.shown).to.equal('750');
  });

  it('refuses a size that no canvas can hold', async () => {
    const text = mount(
      '<spine-stage reference-size="200 200"><spine-text size="1e7">█</spine-text></spine-stage>',
    );
    await text.ready;
    expect(takeReports().map(({ code }) => code)).to.eql(['bad-attribute']);
    expect(await boxOf(text)).to.not.equal(undefined);
  });
});

describe('<spine-text name> in a layout', () => {
  const root = { bones: { text_win: { x: 30 } }, slots: { text_win: 'text_win', 'text_total bet': 'root' } };
  const texts = { win: { type: 'bitmapText', fontFamily: 'blocks', value: 'A' } };
  const project = (minor) =>
    publish({ ...exportFiles({ root }, minor), ...fontFiles(), 'texts.json': texts });

  async function layoutOf(children, pixi = 8) {
    const src = (await project(USUAL_MINOR[pixi])).url('root.json');
    return (await stageOf(`<spine-layout src="${src}">${children}</spine-layout>`, `pixi="${pixi}"`))
      .firstElementChild;
  }

  for (const pixi of MAJORS) {
    it(`writes the layout's text, and draws none of its own, on Pixi ${pixi}`, async () => {
      const layout = await layoutOf('<spine-text name="win">88</spine-text>', pixi);
      expect(await boxOf(layout)).to.include({ x: 119, y: 90, width: 22, height: 20 });
      layout.firstChild.firstChild.data = '8';
      expect(await boxOf(layout)).to.include({ x: 125, width: 10 });
    });
  }

  it('fires no event for its first value, and one for each change, to which it counts', async () => {
    const events = record(document, 'spine-event');
    const layout = await layoutOf('<spine-text name="total bet" count="1">100</spine-text>');
    layout.firstChild.textContent = '300';
    layout.advance(0.5);
    expect(layout.firstChild.shown).to.equal('200');
    layout.firstChild.count = 2;
    layout.advance(0.25);
    expect(layout.getText('total bet')).to.equal('250');
    expect(events).to.have.length(1);
    expect(events[0].detail).to.include({ name: 'total bet_change', source: 'text', from: '100', to: '300' });
  });

  it('gives the text back when it is renamed or removed', async () => {
    const layout = await layoutOf('<spine-text name="win">8</spine-text>');
    const shown = () => ['win', 'total bet'].map((key) => layout.getText(key));
    layout.firstChild.name = 'total bet';
    expect(shown()).to.eql(['A', '8']);
    layout.firstChild.remove();
    expect(shown()).to.eql(['A', '']);
  });

  it('draws for itself once it has no name', async () => {
    const layout = await layoutOf(`<spine-text name="win" x="-30" font="${blocks}">B</spine-text>`);
    layout.firstChild.removeAttribute('name');
    const pixels = await picture(layout);
    expect([70, 130].map((x) => colorAt(pixels, x, 100))).to.eql(['green', 'red']);
  });

  it("lists the layout's keys when it names another", async () => {
    await layoutOf('<spine-text name="won">8</spine-text>');
    expect(takeReports().map(({ message }) => message)).to.match(/no text "won".*"win", "total bet"/);
  });
});
