import { expect } from '@open-wc/testing';
import { mount, mounted, record as listen, screenshot, stageOf, takeReports } from '../support/elements.js';
import { exportFiles, paletteCanvas, publish, region, rigUrl } from '../support/fixtures.js';
import { colorAt, meanDifference, pixelAt, pixelsOf } from '../support/pixels.js';

/** A unit to a pixel, with the rig's origin at 60, 60. */
const FRAMED = 'bounds="-60 -60 120 120" style="width: 120px; height: 120px"';

/** The frames of a GIF or an APNG, by the browser's own decoder. */
async function decode(blob) {
  const decoder = new ImageDecoder({ data: await blob.arrayBuffer(), type: blob.type });
  await Promise.all([decoder.tracks.ready, decoder.completed]);
  const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
  const [pictures, delays] = [[], []];
  for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
    const { image } = await decoder.decode({ frameIndex });
    pictures.push(pixelsOf(await createImageBitmap(image)));
    delays.push(image.duration / 1000);
    image.close();
  }
  return {
    pictures,
    delays,
    ms: delays.reduce((sum, delay) => sum + delay),
    loops: repetitionCount === Infinity,
  };
}

/** How far the body has gone right, by its left edge. */
function shiftOf(picture) {
  const row = Array.from({ length: picture.width }, (_, x) => pixelAt(picture, x, 60));
  return row.findIndex(([red, , , alpha]) => red > 128 && alpha > 128) - 40;
}

const rejection = (promise) =>
  promise.then(
    () => expect.fail('It resolved.'),
    (error) => error,
  );

describe('record()', () => {
  let src;
  before(async function () {
    if (!globalThis.ImageDecoder) this.skip();
    src = await rigUrl();
  });
  const lone = (attributes = '', children = '') =>
    mounted(`<spine-anim src="${src}" ${FRAMED} ${attributes}>${children}</spine-anim>`);

  for (const type of ['image/gif', 'image/apng']) {
    it(`gives one loop as ${type}, with transparency and with no frame twice`, async () => {
      const anim = await lone('animation="walk"');
      const blob = await anim.record({ animation: 'idle', type, fps: 10 });
      const { pictures, ms, loops } = await decode(blob);
      expect([blob.type, ms, loops]).to.eql([type, 1000, true]);
      expect(pictures.map(shiftOf)).to.eql([0, 4, 8, 12, 16, 20, 16, 12, 8, 4]);
      // Where the body was in the frame before.
      expect([colorAt(pictures[5], 57, 60), colorAt(pictures[5], 80, 20)]).to.eql(['clear', 'green']);
    });
  }

  it('gives a WebM with transparency that a <video> plays', async () => {
    const anim = await lone('animation="idle"');
    const video = mount('<video muted style="display: block; background: #00f"></video>');
    const once = (type) => new Promise((resolve) => video.addEventListener(type, resolve, { once: true }));
    video.src = URL.createObjectURL(await anim.record({ type: 'video/webm', fps: 10 }));
    await once('loadeddata');
    video.currentTime = 0.55;
    await once('seeked');
    const picture = await screenshot(video);
    expect([video.duration, video.videoWidth, colorAt(picture, 5, 5)]).to.eql([1, 120, 'blue']);
    expect(shiftOf(picture)).to.be.closeTo(20, 1);
  });

  it('shows nothing of it on the page, and tells only its progress', async () => {
    const anim = await lone('animation="walk" paused time="0.1"');
    const events = listen(window, 'spine-event', 'spine-start', 'spine-load', 'spine-loop', 'spine-progress');
    const [shares, before, nodes] = [[], await screenshot(anim), document.querySelectorAll('*').length];
    await anim.record({ fps: 3, onProgress: (share) => shares.push(share) });
    expect([
      events,
      anim.time,
      meanDifference(await screenshot(anim), before),
      document.querySelectorAll('*').length,
    ]).to.eql([[], 0.1, 0, nodes]);
    expect(shares).to.eql([0.25, 0.5, 0.75, 1]);
  });

  it('takes a size and a background, and what scripts, children and the theme have set', async () => {
    const anim = await lone(
      'animation="jump > idle" speed="2"',
      '<spine-slot name="hand" tint="var(--brand)"></spine-slot>',
    );
    anim.parentNode.style.setProperty('--brand', '#ff0');
    anim.skin = 'cool';
    const { pictures, ms } = await decode(
      await anim.record({ width: 480, height: 240, background: 'magenta' }),
    );
    const [first] = pictures;
    expect([first.width, first.height, pictures.length, ms]).to.eql([480, 240, 15, 500]);
    expect(
      [
        [2, 2],
        [240, 120],
        [320, 200],
      ].map((at) => colorAt(first, ...at)),
    ).to.eql(['magenta', 'cyan', 'yellow']);
  });

  it('records one element of a stage alone, and a stage until all its loops meet', async () => {
    const stage = await stageOf(
      `<spine-anim src="${src}" animation="idle" x="500" bounds="-60 -60 120 120"></spine-anim>
       <spine-anim src="${src}" animation="wave" speed="1.5"></spine-anim>`,
    );
    const alone = await decode(await stage.firstElementChild.record({ fps: 2, width: 120 }));
    expect(alone.pictures.map(shiftOf)).to.eql([0, 20]);
    const whole = await decode(await stage.record({ fps: 2 }));
    expect([whole.ms, colorAt(whole.pictures[0], 100, 100)]).to.eql([2000, 'red']);
  });

  it('records each frame of a clip, and a layout for a duration', async () => {
    const files = await publish({
      'sheet.png': paletteCanvas(),
      ...exportFiles({ root: { slots: { box: region('red', 40) } } }),
    });
    const sprite = await mounted(
      `<sprite-anim src="${files.url('sheet.png')}" size="32" clips='{"a": {"frames": [0, 1, 2], "loop": false}}' fps="10"></sprite-anim>`,
    );
    const { pictures } = await decode(await sprite.record({ animation: 'a', fps: 10, width: 32 }));
    expect(pictures.map((picture) => colorAt(picture, 16, 16))).to.eql(['red', 'green', 'blue']);

    const layout = await mounted(
      `<spine-layout src="${files.url('root.json')}" width="40" height="40"></spine-layout>`,
    );
    expect((await rejection(layout.record())).message).to.include('a duration for a layout');
    const film = await decode(await layout.record({ duration: 0.2, fps: 10 }));
    expect([film.ms, colorAt(film.pictures[1], 20, 20)]).to.eql([200, 'red']);
  });

  it('settles physics first, so that a second loop repeats the first', async () => {
    const anim = await mounted(
      '<spine-anim src="/demo/assets/puppet.json" animation="run" width="100" height="100"></spine-anim>',
    );
    const duration = 2 * anim.duration;
    const { pictures } = await decode(await anim.record({ type: 'image/apng', duration, fps: 8 / duration }));
    expect(meanDifference(pictures[0], pictures[2])).to.be.above(2);
    expect(meanDifference(pictures[0], pictures[4])).to.be.below(0.2);
  });

  it('stops at a signal, and leaves nothing behind', async () => {
    const anim = await lone('animation="idle"');
    const nodes = document.querySelectorAll('*').length;
    for (const type of ['image/gif', 'video/webm']) {
      const stopping = new AbortController();
      const recording = anim.record({
        type,
        signal: stopping.signal,
        onProgress: () => stopping.abort('enough'),
      });
      expect([await rejection(recording), document.querySelectorAll('*').length]).to.eql(['enough', nodes]);
    }
  });

  it('says what is wrong with an option, a name or a file', async () => {
    const anim = await lone();
    for (const [options, words] of [
      [{ type: 'video/mp4' }, 'image/gif, image/apng, video/webm'],
      [{ fps: 0 }, 'a fps above 0'],
      [{ width: '100' }, 'a width above 0'],
      [{ background: 'sky' }, 'a CSS colour'],
      [{ animation: 'fly' }, 'rig.json has no animation "fly"'],
      ['run', 'takes options'],
    ])
      expect((await rejection(anim.record(options))).message).to.include(words);
    const broken = mount(`<spine-anim src="${src.replace('rig.json', 'nobody.json')}"></spine-anim>`);
    expect((await rejection(broken.record())).message).to.include('nobody.json');
    expect(takeReports()).to.have.length(1);
    expect((await rejection(mount('<spine-anim></spine-anim>').record())).message).to.include(
      'nothing to record',
    );
  });
});
