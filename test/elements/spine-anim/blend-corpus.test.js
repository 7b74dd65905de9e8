import { expect } from '@open-wc/testing';
import { describeCorpus } from '../../support/corpus.js';
import { stageOf } from '../../support/elements.js';
import { MINORS } from '../../support/engines.js';

/** Where each bone is, the box around the art, and what each slot shows. */
function poseOf(anim) {
  const { rig } = anim.actor;
  const places = anim.bones.flatMap((bone) => Object.values(anim.bonePosition(bone)));
  const slots = rig
    .drawOrder()
    .map(({ name, attachment, alpha }) => `${name} ${attachment} ${alpha.toFixed(2)}`);
  return { numbers: [...places, ...Object.values(rig.bounds() ?? {})], slots };
}

describeCorpus("a blend of all of a real export's animations", () => {
  for (const minor of MINORS) {
    it(`is, on each stop, what the Spine ${minor} core makes of that animation`, async () => {
      const src = `/corpus/spine/${minor}/spineboy/spineboy-pro.skel`;
      const stage = await stageOf(`<spine-anim src="${src}"></spine-anim>`.repeat(2), 'pixi="none"');
      const [plain, mixed] = stage.children;
      const stops = plain.animations.map((name, index) => `${name} ${index}`).join();
      mixed.innerHTML = `<spine-blend name="all of them" stops="${stops}"></spine-blend>`;
      mixed.animation = 'all of them';
      await mixed.ready;
      for (const [index, animation] of plain.animations.entries()) {
        plain.animation = animation;
        mixed.firstElementChild.value = index;
        for (const phase of [0.13, 0.57, 0.91]) {
          for (const anim of [plain, mixed]) anim.time = phase * anim.duration;
          const [expected, actual] = [poseOf(plain), poseOf(mixed)];
          expect(actual.slots, animation).to.eql(expected.slots);
          const gaps = actual.numbers.map((value, at) => Math.abs(value - expected.numbers[at]));
          expect(Math.max(...gaps), `${animation} at ${phase}`).to.be.below(0.1);
        }
      }
    });
  }
});
