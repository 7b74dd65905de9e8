import { expect } from '@open-wc/testing';
import { StageRunner } from '../../src/stage/stage-runner.ts';
import { Stage, loadBitmapFont } from '../../src/core.ts';
import { TextActor } from '../../src/text/text-actor.ts';
import { corpusFiles, describeCorpus } from '../support/corpus.js';
import { MAJORS, createEngine } from '../support/engines.js';
import { fontFiles, fontPage, fontSource } from '../support/fonts.js';
import { colorAt, drawnBox, pixelsOf } from '../support/pixels.js';
import { publish } from '../support/publish.js';

const [WIDTH, HEIGHT] = [300, 200];
const fontUrl = (await publish(fontFiles())).url('blocks.fnt');

function expectCentred({ x, y, width, height }, slack) {
  expect(x + width / 2, 'the middle across').to.be.closeTo(WIDTH / 2, slack);
  expect(y + height / 2, 'the middle down').to.be.closeTo(HEIGHT / 2, slack);
}

function countOf(pixels, color) {
  const each = Array.from({ length: WIDTH * HEIGHT }, (_, i) => colorAt(pixels, i % WIDTH, i / WIDTH));
  return each.filter((found) => found === color).length;
}

for (const major of MAJORS) {
  for (const forceCanvas of [false, true]) {
    describe(`a text on Pixi ${major}, ${forceCanvas ? 'canvas' : 'WebGL'}`, () => {
      let stage, screen, actor, warnings;
      const leases = [];

      before(async () => {
        stage = new Stage(await createEngine(major, { minors: [] }));
        stage.resize(WIDTH, HEIGHT);
        stage.timeScale = 0;
        screen = new StageRunner(stage, document.createElement('div'));
        screen.configure({ forceCanvas });
        await screen.prepare();
      });
      afterEach(() => {
        actor?.remove();
        for (const lease of leases.splice(0)) lease.release();
      });
      after(() => screen.release());

      function draw(seconds = 0) {
        screen.advance(seconds);
        return pixelsOf(screen.canvas);
      }

      async function show(text, style, url) {
        actor?.remove();
        warnings = [];
        actor = Object.assign(new TextActor(), { x: WIDTH / 2, y: HEIGHT / 2 });
        if (url) leases.push(await loadBitmapFont(url));
        actor.show({ bitmap: url && leases.at(-1).value }, style);
        actor.write(text);
        await new Promise((built, failed) => {
          actor.listener = { built, failed, warning: (problem) => warnings.push(problem) };
          stage.add(actor);
        });
        return draw();
      }

      it('draws a browser font in its colour, centred on its place', async () => {
        const pixels = await show('H|H', { fontSize: 60, fill: 'red' });
        expectCentred(drawnBox(pixels), 6);
        expect(countOf(pixels, 'red')).to.be.above(500);
      });

      it('draws a bitmap font with its offsets and kerning', async () => {
        const pixels = await show('AB', {}, fontUrl);
        expect(drawnBox(pixels)).to.include({ x: 140, y: 90, width: 20, height: 20 });
        const colors = [
          [145, 92],
          [155, 92],
          [155, 105],
        ].map(([x, y]) => colorAt(pixels, x, y));
        expect(colors).to.eql(['red', 'clear', 'green']);
      });

      it('tints both kinds of font', async () => {
        for (const url of [undefined, fontUrl]) {
          await show('88', { fontSize: 60, fill: 'yellow' }, url);
          actor.tint = 0x00ffff;
          expect(countOf(draw(), 'green')).to.be.above(300);
        }
      });

      it('stays sharp when enlarged', async () => {
        const solidShare = (pixels) => countOf(pixels, 'red') / drawnBox(pixels).count;
        const large = solidShare(await show('H', { fontSize: 160, fill: 'red' }));
        await show('H', { fontSize: 16, fill: 'red' });
        actor.setScale(10);
        expect(solidShare(draw())).to.be.closeTo(large, 0.1);
      });

      if (forceCanvas) return;

      it('draws a stroke, a shadow and a gradient', async () => {
        const dropShadow = { color: 'blue', distance: 30, angle: Math.PI / 2 };
        const pixels = await show('H', {
          fontSize: 80,
          fill: 'red',
          stroke: { color: '#0f0', width: 8 },
          dropShadow,
        });
        for (const color of ['red', 'green', 'blue']) expect(countOf(pixels, color), color).to.be.above(80);

        const faded = await show('█', { fontSize: 80, fill: ['red', 'blue'] });
        const { y, height } = drawnBox(faded);
        expect([y + 8, y + height - 8].map((row) => colorAt(faded, WIDTH / 2, row))).to.eql(['red', 'blue']);
      });

      it('shrinks to its limits and never grows', async () => {
        for (const url of [undefined, fontUrl]) {
          const free = drawnBox(await show('888888', { fontSize: 40 }, url));
          expect(drawnBox(await show('888888', { fontSize: 40, maxWidth: 280 }, url))).to.eql(free);
          const narrow = drawnBox(await show('888888', { fontSize: 40, maxWidth: 60 }, url));
          expect(narrow.width).to.be.within(56, 61);
          expectCentred(narrow, 2);
          expect(drawnBox(await show('888888', { fontSize: 40, maxHeight: 20 }, url)).height).to.be.within(
            12,
            21,
          );
        }
      });

      it('stays centred when wrapped, with lines that never overlap', async () => {
        const box = drawnBox(await show('88 88 88', { wordWrap: true, maxWidth: 30 }, fontUrl));
        expect(box).to.include({ width: 22, height: 60, count: 6 * 200 });
        expectCentred(box, 0);

        const lines = drawnBox(
          await show('H|H H|H', { fontSize: 30, wordWrap: true, maxWidth: 70, lineHeight: 70 }),
        );
        expect(lines.height).to.be.within(90, 110);
        expectCentred(lines, 4);
      });

      it('starts or ends at its place when aligned', async () => {
        expect(drawnBox(await show('88', { align: 'left' }, fontUrl)).x).to.equal(150);
        expect(drawnBox(await show('88', { align: 'right' }, fontUrl)).x).to.equal(150 - 22);
      });

      it('counts on stage time', async () => {
        await show('0', {}, fontUrl);
        const done = actor.write('1,000', 1);
        expect(drawnBox(draw(0.5)).width).to.equal(34);
        expect(actor.shown).to.equal('500');
        expect(drawnBox(draw(0.5)).width).to.equal(58);
        await done;
      });

      it('says which glyphs the font lacks, and draws the rest', async () => {
        expect(drawnBox(await show('A€', {}, fontUrl)).width).to.equal(10);
        expect(warnings.map(({ message }) => message).join()).to.match(/"blocks" has no glyph for €/);
      });

      it('draws the same from XML, and from a page of half the size', async () => {
        const files = await publish({
          'blocks.fnt': fontSource({ format: 'xml' }),
          'blocks.png': fontPage(0.5),
        });
        const expected = drawnBox(await show('AB 8', {}, fontUrl));
        const pixels = await show('AB 8', {}, files.url('blocks.fnt'));
        expect(drawnBox(pixels)).to.eql(expected);
        expect(colorAt(pixels, expected.x + 15, 105)).to.equal('green');
      });

      it('draws a distance field with a hard edge', async () => {
        const field = fontPage();
        const pen = field.getContext('2d');
        pen.fillStyle = pen.createLinearGradient(0, 0, 10, 0);
        pen.fillStyle.addColorStop(0, '#fff');
        pen.fillStyle.addColorStop(1, '#000');
        pen.fillRect(0, 0, 16, 24);
        const source = `${fontSource()}\ndistanceField fieldType=msdf distanceRange=10`;
        const files = await publish({ 'blocks.fnt': source, 'blocks.png': field });
        const pixels = await show('A', { fontSize: 80 }, files.url('blocks.fnt'));
        expect([147, 153].map((x) => colorAt(pixels, x, 100))).to.eql(['white', 'clear']);
      });

      it('draws again when its web font arrives', async () => {
        const fallback = drawnBox(await show('iiii', { fontFamily: 'serif', fontSize: 40 }));
        const face = new FontFace(
          `Late${major}`,
          'local("DejaVu Sans Mono"), local("Liberation Mono"), local("Courier New")',
        );
        document.fonts.add(face);
        await show('iiii', { fontFamily: `Late${major}, serif`, fontSize: 40 });
        await face.loaded;
        await new Promise(requestAnimationFrame);
        const box = drawnBox(draw());
        expect(box.width).to.be.above(fallback.width * 1.5);
        expectCentred(box, 6);
      });

      it('leaves no texture behind', async () => {
        draw();
        const before = screen.stats.textures;
        for (const url of [undefined, fontUrl]) {
          await show('1', {}, url);
          for (const text of ['22', '333333333333']) {
            actor.write(text);
            draw();
          }
        }
        actor.remove();
        leases.pop().release();
        expect(drawnBox(draw())).to.equal(undefined);
        expect(screen.stats.textures).to.equal(before);
      });

      describeCorpus('in the fonts of the corpus', () => {
        for (const file of corpusFiles.filter((name) => name.endsWith('.fnt'))) {
          it(`draws ${file} centred`, async () => {
            const box = drawnBox(await show('ABCD', { fontSize: 48 }, `/corpus/${file}`));
            expect(box.width).to.be.above(110);
            // Their glyphs' rectangles have up to 2 pixels of padding, here drawn at twice the size.
            expectCentred(box, 3);
            expect(warnings).to.eql([]);
          });
        }
      });
    });
  }
}
