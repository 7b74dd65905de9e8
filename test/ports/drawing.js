import { expect } from '@open-wc/testing';
import { nodeContract, textureContract } from './display.js';
import { rendererContract, surfaceContract } from './surface.js';

/** The contract of the display, surface and assets ports, for the engine that `create` gives. */
export function drawingContract(create) {
  const current = {};
  before(async () => {
    current.engine = await create();
  });

  nodeContract(current);

  for (const kind of ['webgl', 'canvas']) {
    describe(`on ${kind}`, () => {
      before(async () => {
        current.renderer = await current.engine.surface.createRenderer({ forceCanvas: kind === 'canvas' });
        expect(current.renderer.kind).to.equal(kind);
      });
      after(() => current.renderer.destroy());

      textureContract(current);
      rendererContract(current);
      if (kind === 'webgl') surfaceContract(current);
    });
  }
}
