import { expect } from '@open-wc/testing';
import { afterTest, mount, mounted, picture, record, screenshot, until } from '../../support/elements.js';
import { RENDERERS } from '../../support/engines.js';
import { rigUrl } from '../../support/fixtures.js';
import { colorAt, drawnBox, meanDifference, pixelsOf } from '../../support/pixels.js';

const snapshotOf = async (element, options) =>
  pixelsOf(await createImageBitmap(await element.snapshot(options)));

describe('getting the picture out', () => {
  let src;
  before(async () => (src = await rigUrl()));
  const markup = (attributes) =>
    `<spine-anim src="${src}" animation="turn" time="0.3" paused ${attributes}></spine-anim>`;
  const lone = (attributes = '') => mounted(markup(`width="100" height="100" ${attributes}`));

  describe('snapshot()', () => {
    for (const renderer of RENDERERS) {
      it(`draws as a box of that size would, and leaves the page as it was, with ${renderer}`, async () => {
        const large = await mounted(markup(`width="400" height="250" ${renderer}`));
        const expected = await picture(large);
        large.remove();
        const anim = await lone(renderer);
        const before = await screenshot(anim);
        expect(meanDifference(await snapshotOf(anim, { width: 400, height: 250 }), expected)).to.be.below(
          0.05,
        );
        expect(meanDifference(await screenshot(anim), before)).to.equal(0);
      });
    }

    it('keeps the shape of the box for the side that is left out', async () => {
      const anim = await mounted(markup('width="120" height="80"'));
      expect(await snapshotOf(anim, { width: 300 })).to.include({ width: 300, height: 200 });
      expect(await snapshotOf(anim, { height: 20 })).to.include({ width: 30, height: 20 });
    });

    it('shows what the box has culled, and tells the camera’s listeners nothing', async () => {
      const stage = await mounted(`<spine-stage paused width="100" height="100"><spine-camera></spine-camera>
        <spine-anim src="${src}" x="150"></spine-anim></spine-stage>`);
      const updates = record(stage, 'spine-camera-update');
      expect(colorAt(await snapshotOf(stage, { width: 400, height: 100 }), 350, 50)).to.equal('red');
      expect([drawnBox(await picture(stage)), updates]).to.eql([undefined, []]);
    });

    it('draws a large one with no seam', async () => {
      const anim = await lone('fit="fill" bounds="-5 -5 10 10"');
      const { data, width } = await snapshotOf(anim, { width: 9000, height: 3 });
      expect([width, new Set(new Uint32Array(data.buffer)).size, data[0]]).to.eql([9000, 1, 255]);
    });

    it('takes a type and a quality', async () => {
      const anim = await lone();
      const [rough, fine] = [
        await anim.snapshot({ type: 'image/jpeg', quality: 0.1 }),
        await anim.snapshot({ type: 'image/jpeg', quality: 1 }),
      ];
      expect(rough.type).to.equal('image/jpeg');
      expect(rough.size).to.be.below(fine.size / 2);
    });

    it('refuses a size that is none, or too large, and goes on', async () => {
      const anim = await lone();
      for (const options of [
        { width: 0 },
        { height: NaN },
        { width: '90px' },
        { width: 100_000, height: 10 },
      ])
        expect(await anim.snapshot(options).catch((error) => error)).to.be.instanceOf(RangeError);
      expect(await picture(anim)).to.include({ width: 100, height: 100 });
    });
  });

  describe('captureStream()', () => {
    function play(stream) {
      afterTest(() => stream.getTracks()[0].stop());
      const video = Object.assign(mount('<video autoplay></video>'), { muted: true, srcObject: stream });
      const centre = () => {
        const pen = new OffscreenCanvas(100, 100).getContext('2d');
        pen.drawImage(video, 0, 0);
        return colorAt(pen.getImageData(0, 0, 100, 100), 45, 55);
      };
      return { video, shows: (color) => until(() => centre() === color) };
    }

    it('starts with the present picture, and follows it through a change of Pixi', async () => {
      const anim = await lone('background="black"');
      const stream = anim.captureStream();
      const { video, shows } = play(stream);
      expect(stream.getTracks()[0].getSettings().width ?? 100).to.equal(100);
      await shows('red');
      expect([video.videoWidth, video.videoHeight]).to.eql([100, 100]);
      Object.assign(anim, { pixi: 7, skin: 'cool' });
      await shows('cyan');
    });

    it('keeps a box that is out of view playing, until the stream stops', async () => {
      const anim = await mounted(
        `<spine-anim src="${src}" animation="idle" style="position: fixed; top: -900px"></spine-anim>`,
      );
      const stream = anim.captureStream(30);
      await until(() => anim.time > 0);
      stream.getTracks()[0].stop();
      let time;
      await until(() => time === (time = anim.time));
    });
  });
});
