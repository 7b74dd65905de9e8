import { expect } from '@open-wc/testing';
import { setPixelRatio, setReducedMotion } from '../support/browser.js';
import {
  afterTest,
  mount,
  mounted,
  nextFrame,
  picture,
  record,
  screenshot,
  stageOf,
  takeReports,
  until,
} from '../support/elements.js';
import { rigUrl } from '../support/fixtures.js';
import { colorAt, drawnBox, pixelsOf } from '../support/pixels.js';

const canvasOf = (stage) => stage.shadowRoot.querySelector('[part="canvas"]');

/** Counts the animation frames that the page asks for while three pass. */
async function framesAskedFor() {
  const request = window.requestAnimationFrame;
  let count = 0;
  window.requestAnimationFrame = (callback) => (count++, request(callback));
  for (let frame = 0; frame < 3; frame++) await new Promise((resolve) => request(resolve));
  window.requestAnimationFrame = request;
  return count;
}
const comesToRest = () => until(async () => (await framesAskedFor()) === 0);

describe('<spine-stage>', () => {
  let anim;
  before(async () => {
    const src = await rigUrl();
    anim = (attributes = '') => `<spine-anim src="${src}" ${attributes}></spine-anim>`;
  });
  const sized = (attributes, children = anim()) =>
    mounted(`<spine-stage style="width: 400px; height: 200px" ${attributes}>${children}</spine-stage>`);

  describe('box', () => {
    it('is a block of 16:9, whatever is in it', async () => {
      const holder = mount(
        `<div style="width: 320px"><spine-stage>${anim()}<p style="height: 900px"></p></spine-stage></div>`,
      );
      const stage = holder.firstElementChild;
      await stage.ready;
      expect([stage.offsetWidth, stage.offsetHeight]).to.eql([320, 180]);
    });

    it('is followed by the canvas, with no call', async () => {
      const stage = await sized('paused');
      stage.style.width = '100px';
      await until(() => canvasOf(stage).width === 100);
      expect(colorAt(await screenshot(stage), 50, 100)).to.equal('red');
    });

    for (const style of ['display: none', 'width: 0; height: 0']) {
      it(`draws once it has a size, after ${style}`, async () => {
        const stage = await mounted(`<spine-stage paused style="${style}">${anim()}</spine-stage>`);
        stage.style.cssText = 'width: 100px; height: 100px';
        await until(() => stage.stats.frames > 0);
        expect(colorAt(await screenshot(stage), 50, 50)).to.equal('red');
      });
    }

    it('follows the pixel ratio, unless `resolution` is set', async () => {
      const stage = await sized('paused');
      afterTest(() => setPixelRatio(1));
      await setPixelRatio(1.25);
      await until(() => canvasOf(stage).width === 500);
      stage.resolution = 0.5;
      stage.advance(0);
      expect([canvasOf(stage).width, stage.offsetWidth]).to.eql([200, 400]);
    });
  });

  describe('fit', () => {
    it('contains, covers or leaves the content', async () => {
      const stage = await sized('paused');
      const scales = ['contain', 'cover', 'none'].map((fit) => Object.assign(stage, { fit }).stats.scale);
      expect(scales.map(Math.round)).to.eql([2, 4, 1]);
    });

    it('holds its frame, so that moving a child moves it', async () => {
      const stage = await sized('paused');
      stage.firstElementChild.x = 25;
      expect(drawnBox(await picture(stage))).to.include({ x: 150, width: 200 });
    });

    it('scales `reference-size` about the world’s origin', async () => {
      const stage = await sized('paused reference-size="1000 1000"');
      expect(drawnBox(await picture(stage))).to.include({ x: 190, y: 90, width: 20 });
      expect(stage.worldToScreen(500, 500)).to.eql({ x: 300, y: 200 });
    });
  });

  it('is transparent unless it has a `background`', async () => {
    const stage = await sized('paused');
    const corner = async () => colorAt(await picture(stage), 2, 2);
    expect(await corner()).to.equal('clear');
    stage.background = 'yellow';
    expect(await corner()).to.equal('yellow');
  });

  it('makes a snapshot in the format asked for', async () => {
    const stage = await sized('paused');
    expect([(await stage.snapshot()).type, (await stage.snapshot('image/jpeg')).type]).to.eql([
      'image/png',
      'image/jpeg',
    ]);
  });

  it('draws at once on `advance`', async () => {
    const stage = await stageOf(anim('animation="jump"'));
    stage.advance(0.4);
    expect(colorAt(pixelsOf(canvasOf(stage)), 100, 20)).to.equal('green');
  });

  it('gives its picture a text alternative', async () => {
    const stage = await sized('alt="A fox"');
    expect(stage.shadowRoot.querySelector('[role="img"]').ariaLabel).to.equal('A fox');
  });

  it('draws the `debug` overlays over the picture, and not in it', async () => {
    const stage = await stageOf(anim(), 'debug="bounds"');
    await until(() => stage.shadowRoot.querySelector('[part="debug"]'));
    const overlay = () => drawnBox(pixelsOf(stage.shadowRoot.querySelector('[part="debug"]')));
    expect(overlay()).to.include({ x: 48, y: 48, width: 104, height: 104 });
    expect(colorAt(await picture(stage), 49, 100)).to.equal('clear');
    stage.debug = 'stats';
    await until(() => overlay().x === 0);
    stage.debug = null;
    await until(() => !stage.shadowRoot.querySelector('[part="debug"]'));
  });

  describe('clock', () => {
    it('runs by itself, and `stop` and `start` govern it', async () => {
      const stage = await sized('', anim('animation="walk"'));
      const child = stage.firstElementChild;
      await until(() => child.time > 0);
      stage.stop();
      const { time } = child;
      await comesToRest();
      expect(child.time).to.equal(time);
      stage.start();
      await until(() => child.time !== time);
    });

    it('asks for one frame at a time however many stages play, and none when they have finished', async () => {
      const holder = mount(
        `<div>${anim('animation="walk" style="width: 50px; height: 50px"').repeat(5)}</div>`,
      );
      await Promise.all([...holder.children].map(({ ready }) => ready));
      expect(await framesAskedFor()).to.be.within(1, 3);
      for (const child of holder.children) child.once = true;
      await comesToRest();
      expect(holder.firstElementChild.time).to.equal(1);
    });

    it('rests off screen, unless told to run', async () => {
      const stage = await sized('', anim('animation="walk"'));
      const child = stage.firstElementChild;
      stage.style.marginTop = '300vh';
      await comesToRest();
      const [{ time }, { frames }] = [child, stage.stats];
      stage.offscreen = 'run';
      await until(() => child.time !== time);
      expect(stage.stats.frames).to.equal(frames);
    });

    it('draws no more often than `max-fps`', async () => {
      const stage = await sized('max-fps="10"', anim('animation="walk"'));
      const steps = [];
      stage.addTickCallback((seconds) => steps.push(seconds));
      await until(() => steps.length > 3);
      expect(Math.min(...steps.slice(1))).to.be.above(0.09);
    });

    it('shows a tick callback’s changes in the same frame', async () => {
      const stage = await stageOf(anim());
      const remove = stage.addTickCallback((seconds) =>
        Object.assign(stage.firstElementChild, { x: seconds * 100, skin: 'cool' }),
      );
      stage.advance(0.5);
      expect(colorAt(pixelsOf(canvasOf(stage)), 150, 100)).to.equal('cyan');
      remove();
      stage.advance(0.1);
      expect(stage.firstElementChild.x).to.equal(50);
    });

    it('reports a tick callback that throws, and goes on', async () => {
      const stage = await stageOf(anim('animation="walk"'));
      const [error, thrown, { reportError }] = [new Error('Oops'), [], window];
      window.reportError = (error) => thrown.push(error);
      afterTest(() => Object.assign(window, { reportError }));
      stage.addTickCallback(() => {
        throw error;
      });
      stage.advance(0.5);
      expect(thrown).to.eql([error]);
      expect(takeReports().map(({ code }) => code)).to.eql(['callback']);
      expect(stage.firstElementChild.time).to.be.closeTo(0.5, 1e-6);
    });
  });

  describe('under prefers-reduced-motion', () => {
    beforeEach(async () => {
      await setReducedMotion(true);
      afterTest(() => setReducedMotion(false));
    });

    it('a lone element holds loops still, and takes one-shots to their end', async () => {
      const lone = await mounted(anim('animation="walk"'));
      const events = record(lone, 'spine-complete');
      expect(await lone.play('jump')).to.equal(true);
      await comesToRest();
      expect([lone.time, events.length]).to.eql([0, 1]);
      lone.motion = 'always';
      await until(() => lone.time > 0);
    });

    it('a stage plays on', async () => {
      const stage = await sized('', anim('animation="walk"'));
      await nextFrame();
      await until(() => stage.firstElementChild.time > 0);
      expect(stage.motion).to.equal('always');
    });
  });

  describe('among others', () => {
    it('shares a renderer with 30 more, and outlives their removal', async () => {
      const small = (index) =>
        anim(`paused skin="${index % 2 ? 'cool' : 'warm'}" style="float: left; width: 40px; height: 40px"`);
      const holder = mount(
        `<div style="width: 400px; height: 160px">${Array.from({ length: 31 }, (_, i) => small(i)).join('')}</div>`,
      );
      const all = [...holder.children];
      await Promise.all(all.map(({ ready }) => ready));
      expect(new Set(all.map(({ renderer }) => renderer)).size).to.equal(1);
      const pixels = await screenshot(holder);
      expect(all.map((_, i) => colorAt(pixels, (i % 10) * 40 + 20, Math.floor(i / 10) * 40 + 20))).to.eql(
        all.map((_, i) => (i % 2 ? 'cyan' : 'magenta')),
      );
      for (const other of all.slice(1)) other.remove();
      await comesToRest();
      expect(colorAt(await screenshot(holder), 20, 20)).to.equal('magenta');
    });
  });
});
