import { expect } from '@open-wc/testing';
import { MAJORS, USUAL_MINOR } from '../../support/engines.js';
import { publish, region } from '../../support/fixtures.js';
import { colorsAt, listen, openScene, projectFiles } from './scene.js';

/** `far` is 400 to the right of the middle, well outside the box. Its `visit` flies to the middle. */
// prettier-ignore
const SKELETONS = {
  root: {
    bounds: [-100, -100, 200, 200],
    bones: { spine_far: { x: 400 } },
    slots: { spine_far: {} },
    animations: { 'state_near/pull': { bones: { spine_far: { translate: [[0, -400, 0]] } } } },
  },
  far: {
    bones: { tile: {} },
    slots: { tile: region('green', 20) },
    events: { tick: {} },
    animations: {
      'state_init/turn_loop': { bones: { tile: { rotate: [[0, 0], [1, 90]] } }, events: [[0.5, 'tick']] },
      'state_visit/fly': { bones: { tile: { translate: [[0, 0, 0], [1, -400, 0]] } } },
    },
  },
};

for (const major of MAJORS) {
  describe(`a layout's spine that is out of view, on Pixi ${major}`, () => {
    async function open() {
      const folder = await publish(projectFiles(USUAL_MINOR[major], SKELETONS));
      const scene = await openScene({ major, folder });
      scene.stage.advance(0.1);
      return { ...scene, far: scene.layout.layout.getSpine('far') };
    }

    it('is not drawn, and still fires its events', async () => {
      const { stage, layout, far } = await open();
      const heard = listen(layout);
      stage.advance(2);
      expect([far.renderable, heard()]).to.eql([false, ['tick', 'tick']]);
    });

    it('is drawn in the frame that brings it in: by its holder, its animation, the camera or its bones', async () => {
      const ways = [
        ({ layout }) => (layout.state = 'near'),
        ({ layout, stage }) => ((layout.state = 'visit'), stage.advance(1)),
        ({ layout, stage }) => {
          layout.state = 'visit';
          stage.advance(1);
          layout.layout.animations.stop('far', 'state_visit/fly');
        },
        ({ stage }) => stage.lookAt(400, 0),
        ({ far, stage }) => ((far.skeleton.x = -400), stage.advance(0.01)),
      ];
      for (const bringIn of ways) {
        const scene = await open();
        bringIn(scene);
        expect(await colorsAt(scene.stage, [100, 100]), String(bringIn)).to.eql(['green']);
      }
    });
  });
}
