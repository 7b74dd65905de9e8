import { expect } from '@open-wc/testing';
import { picture, until } from '../../support/elements.js';
import { publish, region } from '../../support/fixtures.js';
import { differingShare } from '../../support/pixels.js';
import { openScene, projectFiles } from './scene.js';

const IDS = [...'abcdefghijkl'];
const byCell = (valueAt) => Object.fromEntries(IDS.map((id, at) => [`cell_${id}`, valueAt(at)]));
// prettier-ignore
const SKELETONS = {
  root: { bounds: [-100, -100, 200, 200], bones: byCell((at) => ({ x: at * 15 - 80 })), slots: byCell(() => ({})) },
  symbol: {
    bones: { tile: {} },
    slots: { tile: region('green', 10) },
    animations: { turn: { bones: { tile: { rotate: [[0, 0], [1, 90]] } } } },
  },
};

describe("a layout's crowd", () => {
  async function open(ids, baked) {
    const { stage, layout } = await openScene({
      major: 8,
      folder: await publish(projectFiles('4.2', SKELETONS)),
    });
    layout.baked = baked;
    layout.innerHTML = ids
      .map(
        (id) =>
          `<spine-instance name="${id}" of="symbol" attach="root/cell_${id}" animation="turn" loop></spine-instance>`,
      )
      .join('');
    await layout.ready;
    const isBaked = (id) => {
      const { drawing, groupTransform } = layout.layout.getSpine(id);
      return drawing.baked(groupTransform) !== undefined;
    };
    return { stage, layout, bakedCount: () => ids.filter(isBaked).length };
  }

  it('is baked with no attribute, and looks as it does with baked="false"', async () => {
    const [automatic, live] = [await open(IDS), await open(IDS, false)];
    await until(() => {
      for (const { stage } of [automatic, live]) stage.advance(0.013);
      return automatic.bakedCount() === IDS.length;
    });
    expect(live.bakedCount()).to.equal(0);
    expect(differingShare(await picture(automatic.stage), await picture(live.stage))).to.be.below(0.005);
  });

  it('is baked when told to, however few it has', async () => {
    const { stage, bakedCount } = await open(['a'], true);
    await until(() => (stage.advance(0.013), bakedCount() === 1));
    expect(bakedCount()).to.equal(1);
  });
});
