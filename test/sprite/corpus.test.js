import { expect } from '@open-wc/testing';
import { StageRunner } from '../../src/stage/stage-runner.ts';
import { SpriteActor, Stage, loadSheet } from '../../src/core.ts';
import { corpusFiles, describeCorpus } from '../support/corpus.js';
import { MAJORS, createEngine } from '../support/engines.js';
import { meanDifference, pixelsOf } from '../support/pixels.js';

const sheets = corpusFiles.filter((path) => path.startsWith('sheets/')).map((path) => `/corpus/${path}`);
const imageAt = async (url) => createImageBitmap(await (await fetch(url)).blob());

/** Each frame of a packer's file by name, drawn with Canvas 2D and none of our code. */
async function referenceFrames(url) {
  const { frames, meta } = await (await fetch(url)).json();
  const image = await imageAt(url.replace(/[^/]*$/, meta.image));
  return Object.entries(frames).map(
    ([key, { filename = key, frame, rotated, spriteSourceSize, sourceSize }]) => {
      const pen = new OffscreenCanvas(sourceSize.w, sourceSize.h).getContext('2d');
      const [width, height] = rotated ? [frame.h, frame.w] : [frame.w, frame.h];
      pen.translate(spriteSourceSize.x, spriteSourceSize.y + (rotated ? frame.h : 0));
      if (rotated) pen.rotate(-Math.PI / 2);
      pen.drawImage(image, frame.x, frame.y, width, height, 0, 0, width, height);
      return [filename, pixelsOf(pen.canvas)];
    },
  );
}

describeCorpus('real sprite sheets', () => {
  const packed = sheets.filter((url) => url.endsWith('.json'));
  const leases = new Map();
  const references = new Map();

  before(async () => {
    for (const url of packed) {
      leases.set(url, await loadSheet(url));
      references.set(url, await referenceFrames(url));
    }
  });
  after(() => leases.forEach((lease) => lease.release()));

  it('play their clips in the order and at the pace that they declare', () => {
    const play = (file, clip) => {
      const { value } = leases.get(packed.find((url) => url.endsWith(file)));
      const { sequence, duration } = new SpriteActor({}, value).anim.play(clip);
      return `${sequence.join(' ')} in ${duration.toFixed(2)}`;
    };
    expect(play('beetle.json', 'Loop')).to.equal('0 1 2 1 in 2.00');
    expect(play('beetle.json', 'Animation 2')).to.equal('2 1 in 1.00');
    expect(play('Deliveryman.json', 'idle')).to.equal('0 1 in 1.05');
    expect(play('Deliveryman.json', 'walk')).to.equal('2 3 4 5 in 0.40');
    expect(play('building1@2x.json', 'star')).to.equal('1 2 3 4 in 0.33');
    expect(play('multi-pack-0.json', 'star')).to.equal('0 1 2 3 in 0.33');
    expect(play('trim.json', 'paws')).to.equal('1 2 in 0.17');
    expect(play('texture.json', 'walk')).to.match(/^(\d+ ){11}in 0.92$/);
  });

  for (const major of MAJORS) {
    describe(`on Pixi ${major}`, () => {
      let stage, screen;

      before(async () => {
        stage = new Stage(await createEngine(major, { minors: [] }));
        stage.timeScale = 0;
        screen = new StageRunner(stage, document.createElement('div'));
        await screen.prepare();
      });
      after(() => screen.release());

      /** The stage frames the sprite, in a box of the reference's size. */
      function expectPicture(reference, seconds, title) {
        stage.resize(reference.width, reference.height);
        stage.reframe();
        screen.advance(seconds);
        expect(meanDifference(pixelsOf(screen.canvas), reference), title).to.be.below(0.3);
      }

      it('draw every packed frame as it was before packing', () => {
        for (const url of packed) {
          const actor = new SpriteActor({}, leases.get(url).value);
          stage.add(actor);
          for (const [name, reference] of references.get(url)) {
            actor.anim.show(actor.anim.frames.frames.findIndex((frame) => frame.name === name));
            expectPicture(reference, 0, `${name} of ${url}`);
          }
          actor.remove();
        }
      });

      it('walk in four directions that are columns', async () => {
        const directions = ['down', 'up', 'left', 'right'];
        const options = { size: [16, 16], fps: 1, directions, directionsIn: 'columns', perDirection: true };
        for (const url of sheets.filter((url) => /grid-ninja.*png$/.test(url))) {
          const [image, sheet] = await Promise.all([imageAt(url), loadSheet(url)]);
          const actor = new SpriteActor({ ...options, clips: { walk: [0, 4, 8, 12] } }, sheet.value);
          stage.add(actor);
          for (const [column, direction] of directions.entries()) {
            actor.anim.play('walk', direction);
            for (const row of [1, 2, 3, 0]) {
              const cell = await createImageBitmap(image, column * 16, row * 16, 16, 16);
              expectPicture(pixelsOf(cell), 1, `${direction} ${row} of ${url}`);
            }
          }
          actor.remove();
          sheet.release();
        }
      });
    });
  }
});
