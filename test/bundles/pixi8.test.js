import { expect } from '@open-wc/testing';
import * as secondCopy from 'pixi.js';
import { mounted, picture } from '../support/elements.js';
import { colorAt } from '../support/pixels.js';

const SOURCES = {
  "a page's own copy of Pixi": () => secondCopy,
  'loadPixi()': (stage) => stage.engine.loadPixi(),
};

for (const [name, pixiOf] of Object.entries(SOURCES)) {
  describe(`the Pixi 8 of a stage, with the classes of ${name}`, () => {
    let stage, pixi, node;
    const square = (color, x) => new pixi.Graphics().rect(x, -20, 20, 40).fill(color);
    async function colors() {
      stage.advance(0);
      const pixels = await picture(stage);
      return [10, 30].map((x) => colorAt(pixels, x, 20));
    }

    beforeEach(async () => {
      stage =
        await mounted(`<spine-stage reference-size="40 40" resolution="1" style="width: 40px; height: 40px">
        <spine-group><spine-group></spine-group></spine-group>
      </spine-stage>`);
      pixi = await pixiOf(stage);
      ({ node } = stage.firstElementChild.actor);
      node.addChild(square('#f00', -20), square('#0f0', 0));
    });

    it('draws Graphics', async () => {
      expect(await colors()).to.eql(['red', 'green']);
    });

    it('draws through a filter', async () => {
      const filter = new pixi.ColorMatrixFilter();
      filter.matrix = [0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0];
      node.filters = [filter];
      expect(await colors()).to.eql(['blue', 'red']);
    });

    it('draws through a mask', async () => {
      node.mask = node.addChild(square('#fff', 0));
      expect(await colors()).to.eql(['clear', 'green']);
    });

    it('draws into a texture', () => {
      const { pixels, width } = stage.renderer.extract.pixels(stage.renderer.generateTexture(node));
      expect([width, ...pixels.slice(0, 4)]).to.eql([40, 255, 0, 0, 255]);
    });
  });
}
