import { expect } from '@open-wc/testing';
import { corpusFiles, describeCorpus } from '../support/corpus.js';
import { mounted, picture } from '../support/elements.js';
import { esotericRenderer } from '../support/esoteric.js';
import { markupOf, wrongShare } from '../support/pictures.js';

const MOST_ANIMATIONS = 12;
const SKINS = { goblins: 'goblingirl', 'mix-and-match': 'full-skins/boy', 'chibi-stickers': 'luke' };

/** Compares a moment of each of an export's animations with what spine-webgl draws. */
async function expectLikeEsoteric(minor, files) {
  const draw = await esotericRenderer(minor, { ...files, src: `/${files.src}`, atlas: `/${files.atlas}` });
  const framed = await mounted(markupOf({ ...files, bounds: 'current' }, 'mix="0"'));
  for (const animation of framed.animations.slice(0, MOST_ANIMATIONS)) {
    await Object.assign(framed, { animation }).updateComplete;
    const { x, y, width, height } = framed.actor.bounds();
    const [size, time] = [Math.max(width, height), framed.duration * 0.437];
    const anim = await mounted(markupOf({ ...files, animation, bounds: `${x} ${y} ${size} ${size}` }));
    anim.advance(time);
    const share = wrongShare(await picture(anim), draw(animation, time, { x, y, size }));
    expect(share, animation).to.be.at.most(0.015);
    anim.remove();
  }
}

describe("the demo's fox", () => {
  for (const minor of ['4.0', '4.1', '4.2', '4.3']) {
    const hero = `demo/assets/hero/${minor}/hero`;
    it(`looks as in spine-webgl ${minor}`, () =>
      expectLikeEsoteric(minor, { src: `${hero}.json`, atlas: `${hero}.atlas` }));
  }
});

describeCorpus("Spine's example projects", () => {
  for (const file of corpusFiles.filter((file) => /^spine\/4.*(?<!-ess)\.json$/.test(file))) {
    const [, minor, name] = file.split('/');
    const atlas = corpusFiles.find(
      (other) => other.startsWith(`spine/${minor}/${name}/`) && other.endsWith('.atlas'),
    );
    it(`${file} looks as in spine-webgl`, () =>
      expectLikeEsoteric(minor, { src: `corpus/${file}`, atlas: `corpus/${atlas}`, skin: SKINS[name] }));
  }
});
