import { expect } from '@open-wc/testing';
import { corpusFiles, describeCorpus } from '../support/corpus.js';
import { mounted, picture, takeReports } from '../support/elements.js';
import { drawnBox, meanDifference, pixelAt } from '../support/pixels.js';

const poses = corpusFiles.length ? await (await fetch('/corpus/poses.json')).json() : [];
const skeletons = corpusFiles.filter((file) => /^spine\/4\.\d\/.*\.(json|skel)$/.test(file));

const SIDE = 160;

const lone = (file, attributes = '', side = SIDE) =>
  mounted(
    `<spine-anim src="/corpus/${file}" paused ${attributes} style="width: ${side}px; height: ${side}px"></spine-anim>`,
  );

/** Shrinks by an odd factor with a tent filter; a radius of 1 filters nothing. Browsers' own resizing varies. */
function shrunk(pixels, factor, radius) {
  const small = new ImageData(pixels.width / factor, pixels.height / factor);
  const near = (at, size) =>
    Array.from({ length: 2 * radius - 1 }, (_, index) => index + 1 - radius).map((offset) => [
      Math.min(Math.max(Math.floor((at + 0.5) * factor) + offset, 0), size - 1),
      (radius - Math.abs(offset)) / radius ** 2,
    ]);
  for (let y = 0; y < small.height; y++) {
    for (let x = 0; x < small.width; x++) {
      const color = [0, 0, 0];
      let alpha = 0;
      const columns = near(x, pixels.width);
      for (const [row, rowWeight] of near(y, pixels.height)) {
        for (const [column, columnWeight] of columns) {
          const pixel = pixelAt(pixels, column, row);
          const weight = pixel[3] * rowWeight * columnWeight;
          for (const channel of color.keys()) color[channel] += pixel[channel] * weight;
          alpha += weight;
        }
      }
      small.data.set([...color.map((sum) => sum / (alpha || 1)), alpha], (y * small.width + x) * 4);
    }
  }
  return small;
}

describeCorpus("<spine-anim> with Spine's example projects", () => {
  for (const file of skeletons) {
    const known = poses.filter(({ skeleton }) => skeleton === file.replace(/skel$/, 'json'));

    it(`draws ${file} from its URL alone${known.length ? ', posed as spine-core poses it' : ''}`, async () => {
      const anim = await lone(file, 'bounds="current"');
      const fullSkin = anim.skins.find((name) => name.startsWith('full-skins/'));
      Object.assign(anim, { skin: fullSkin, animation: anim.animations.at(-1) });
      anim.advance(0.25);
      const { width, height } = drawnBox(await picture(anim));
      expect(Math.max(width, height)).to.be.above(SIDE / 3);

      for (const { animation, time, bones } of known) {
        anim.animation = null;
        anim.advance(0);
        Object.assign(anim, { animation, mix: 0 }).advance(time);
        const astray = Object.entries(bones).filter(([name, [x, y]]) => {
          const at = anim.bonePosition(name);
          return !(Math.hypot(at.x - x, at.y - y) <= 0.5);
        });
        expect(astray, animation).to.eql([]);
      }
      const isKnownLimit = ({ message }) => anim.info.pixi < 8 && message.includes('dark colour');
      expect(takeReports().filter((report) => !isKnownLimit(report))).to.eql([]);
    });
  }

  for (const pixi of [7, 8]) {
    it(`is smooth at a fifth of its size, on Pixi ${pixi}`, async () => {
      const framed = `pixi="${pixi}" bounds="-375 -725 750 750"`;
      const full = await lone('spine/4.2/spineboy/spineboy-pro.json', framed, 750);
      const small = await lone('spine/4.2/spineboy/spineboy-pro.json', framed, 150);
      const large = await picture(full);
      const [smooth, jagged] = [shrunk(large, 5, 5), shrunk(large, 5, 1)];
      const drawn = await picture(small);
      expect(meanDifference(drawn, smooth)).to.be.below(0.6 * meanDifference(jagged, smooth));
    });
  }
});
