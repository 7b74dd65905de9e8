import { expect } from '@open-wc/testing';
import { loadExport } from '../../src/loading/load-export.js';
import { draw, sceneOf } from '../ports/scenes.js';
import { corpusFiles, describeCorpus } from '../support/corpus.js';
import { MAJORS, createEngine } from '../support/engines.js';
import { drawnBox, meanDifference } from '../support/pixels.js';

const poses = corpusFiles.length ? await (await fetch('/corpus/poses.json')).json() : [];

/** Runs `body` on a rig of a corpus export, on each of some Pixi majors. */
async function onEach(majors, { spine, skeleton, atlas }, body) {
  const lease = await loadExport(`/corpus/${skeleton}`, { atlas: atlas && `/corpus/${atlas}` });
  try {
    for (const major of majors) {
      const engine = await createEngine(major, { minors: [spine] });
      const rig = engine.spine.createRig(engine.spine.readSkeleton(lease.value.sourceFor(engine.display)));
      await body(rig, engine);
      rig.destroy();
    }
  } finally {
    lease.release();
  }
}

describeCorpus("Spine's example projects", () => {
  for (const pose of poses) {
    const files = [pose.skeleton, pose.skeleton.replace(/json$/, 'skel')].filter((file) =>
      corpusFiles.includes(file),
    );
    for (const skeleton of files) {
      it(`poses ${skeleton} in ${pose.animation} as spine-core does, on every Pixi`, () =>
        onEach(MAJORS, { ...pose, skeleton }, (rig, { pixi }) => {
          rig.play(0, pose.animation, { loop: true });
          rig.advance(pose.time);
          const astray = Object.entries(pose.bones).flatMap(([name, [x, y]]) => {
            const { tx, ty } = rig.bone(name).worldMatrix();
            const distance = Math.hypot(tx - x, ty - y);
            return distance <= 0.5 ? [] : `${name} by ${distance.toFixed(1)}`;
          });
          expect(astray, `Pixi ${pixi}`).to.eql([]);
        }));
    }
  }

  for (const major of MAJORS) {
    it(`draws a premultiplied atlas as its straight twin, on Pixi ${major}`, async () => {
      const spine = major < 7 ? '3.8' : '4.2';
      const folder = `spine/${spine}/spineboy`;
      const { surface } = await createEngine(major, { minors: [] });
      for (const forceCanvas of [false, true]) {
        const renderer = await surface.createRenderer({ forceCanvas });
        const pictures = [];
        for (const name of ['spineboy', 'spineboy-pma']) {
          const files = { spine, skeleton: `${folder}/spineboy-pro.json`, atlas: `${folder}/${name}.atlas` };
          await onEach([major], files, (rig, engine) => {
            rig.view.position.set(110, 345);
            rig.view.scale.set(0.5);
            pictures.push(draw(renderer, sceneOf(engine, rig.view), 220, 350));
          });
        }
        renderer.destroy();
        expect(drawnBox(pictures[0]).count).to.be.above(15000);
        expect(meanDifference(...pictures), renderer.kind).to.be.below(0.5);
      }
    });
  }
});
