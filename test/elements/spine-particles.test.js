import { expect } from '@open-wc/testing';
import { paint } from '../ports/scenes.js';
import { corpusFiles, describeCorpus } from '../support/corpus.js';
import { mount, picture, stageOf, takeReports, wantsFrames } from '../support/elements.js';
import { MAJORS } from '../support/engines.js';
import { publish } from '../support/fixtures.js';
import { colorAt, drawnBox } from '../support/pixels.js';

/** A particle every tenth of a second, each moving right at 40 a second for 2 seconds. */
const OLD = { lifetime: { min: 2, max: 2 }, frequency: 0.1, speed: { start: 40, end: 40 } };
const NEW = {
  lifetime: { min: 2, max: 2 },
  frequency: 0.1,
  behaviors: [
    { type: 'moveSpeedStatic', config: { min: 40, max: 40 } },
    { type: 'textureSingle', config: { texture: 'images/red.png' } },
  ],
};
const YELLOW = { textures: ['images/yellow.png'], config: OLD };

describe('<spine-particles>', () => {
  let url;
  before(async () => {
    const square = (color) => paint(8, 8, [[color, 0, 0, 8, 8]]);
    ({ url } = await publish({
      'images/red.png': square('red'),
      'images/yellow.png': square('yellow'),
      'old.json': OLD,
      'new.json': NEW,
      'entry.json': { ...YELLOW, autoplay: true },
      'one.json': { root: { dust: YELLOW } },
      'particles.json': { root: { dust: YELLOW, fire: { config: NEW } }, reel: { dust: { config: NEW } } },
      'wrong.json': { ...YELLOW, config: { ...OLD, frequency: '1' } },
      'lost.json': { textures: ['lost.png'], config: OLD },
      'other.json': { bones: [] },
    }));
  });

  async function emitter(file, more = '', onStage = '') {
    const stage = await stageOf(`<spine-particles src="${url(file)}" ${more}></spine-particles>`, onStage);
    return [stage, stage.firstElementChild];
  }

  async function colorsAfter(stage, seconds, ...xs) {
    stage.advance(seconds);
    const pixels = await picture(stage);
    return xs.map((x) => colorAt(pixels, 100 + x, 100));
  }

  for (const pixi of MAJORS) {
    it(`emits while \`playing\`, lets its particles finish, and tints them, on Pixi ${pixi}`, async () => {
      const [stage, element] = await emitter('one.json', '', `pixi="${pixi}"`);
      expect(await colorsAfter(stage, 1, 0)).to.eql(['clear']);
      element.playing = true;
      expect(await colorsAfter(stage, 1, 0, 36, 60)).to.eql(['yellow', 'yellow', 'clear']);
      Object.assign(element, { playing: false, tint: 'cyan' });
      expect(await colorsAfter(stage, 0.5, 0, 55)).to.eql(['clear', 'green']);
      element.tint = null;
      expect(await colorsAfter(stage, 0, 55)).to.eql(['yellow']);
      stage.advance(2);
      expect([drawnBox(await picture(stage)), wantsFrames(stage)]).to.eql([undefined, false]);
    });
  }

  it('reads a config of either format, an entry, and a whole file by `name`', async () => {
    const cases = [
      ['old.json', `playing textures="${url('images/red.png')}"`, 'red'],
      ['new.json', 'playing', 'red'],
      ['new.json', `playing textures="${url('images/yellow.png')}"`, 'yellow'],
      ['entry.json', '', 'yellow'],
      ['entry.json', 'playing="false"', 'clear'],
      ['particles.json', 'playing name="fire"', 'red'],
      ['particles.json', 'playing name="root/dust"', 'yellow'],
    ];
    for (const [file, more, color] of cases)
      expect(await colorsAfter((await emitter(file, more))[0], 1, 20), `${file} ${more}`).to.eql([color]);
  });

  it('takes an object, and stands alone with the emitter in its centre', async () => {
    const element = mount(
      '<spine-particles paused playing style="width: 200px; height: 200px"></spine-particles>',
    );
    element.src = { textures: [url('images/red.png')], config: OLD };
    await element.ready;
    expect(await colorsAfter(element, 1, -20, 20)).to.eql(['clear', 'red']);
  });

  it('emits one wave for `emitOnce()`, even before it has loaded, and takes no pointer', async () => {
    const stage = await stageOf('');
    const element = Object.assign(document.createElement('spine-particles'), { src: url('new.json'), x: 10 });
    await stage.appendChild(element).emitOnce();
    expect(await colorsAfter(stage, 1, 10, 50)).to.eql(['clear', 'red']);
    expect(element.getBounds()).to.eql({ x: 46, y: -4, width: 8, height: 8 });
    expect(stage.elementsAt(50, 0)).to.eql([]);
  });

  it('says what is wrong with a file, and names it', async () => {
    const cases = [
      ['wrong.json', '', 'bad-settings', 'wrong.json cannot be used: config.frequency is "1"'],
      ['old.json', '', 'bad-settings', 'old.json cannot be used: it names no image'],
      ['other.json', '', 'bad-settings', 'other.json describes no particles'],
      ['lost.json', '', 'not-found', 'lost.json names the texture "lost.png"'],
      ['particles.json', 'name="dust"', 'bad-settings', 'one of root/dust, root/fire, reel/dust'],
      ['particles.json', 'name="smoke"', 'bad-settings', 'particles.json has no emitter "smoke"'],
    ];
    for (const [file, more, code, message] of cases) {
      const [, element] = await emitter(file, more);
      const [report, ...others] = takeReports();
      expect([element.status, report.code, others]).to.eql(['error', code, []]);
      expect(report.message).to.contain(message);
    }
  });
});

describeCorpus('<spine-particles> on the libraries’ own examples', () => {
  for (const folder of ['pixi-particles-4', 'particle-emitter-5']) {
    it(`draws those of ${folder}`, async () => {
      const base = `/corpus/particles/${folder}/`;
      const examples = Object.entries(await (await fetch(`${base}_index.json`)).json());
      const stage = await stageOf(
        '<spine-camera zoom="0.1"></spine-camera><spine-particles playing></spine-particles>',
      );
      for (const [file, { art }] of examples) {
        const images = Array.isArray(art) ? art : [art.spritesheet];
        if (!images.every((image) => corpusFiles.includes(`particles/${folder}/${image}`))) continue;
        const textures = images.map((image) => base + image);
        await Object.assign(stage.lastElementChild, { src: base + file, textures }).ready;
        stage.advance(0.2);
        expect(stage.lastElementChild.getBounds(), file).not.to.equal(undefined);
      }
    });
  }
});
