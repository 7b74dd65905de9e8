import { expect, waitUntil } from '@open-wc/testing';
import { MINT, ORANGE } from '../../art/drawing/colors.js';
import { sendMouse } from '../support/browser.js';
import { closePages } from '../support/pages.js';
import { pixelsOf } from '../support/pixels.js';
import { areaOf, openDemo } from './demo-page.js';

const READERS = {
  4: ['3.8, read by pixi-spine'],
  5: ['3.8, read by pixi-spine'],
  6: ['3.8, read by @pixi-spine/runtime-3.8'],
  7: ['3.8, read by @pixi-spine/runtime-3.8', '4.3, read by @esotericsoftware/spine-pixi-v7'],
  8: ['4.2, read by @esotericsoftware/spine-pixi-v8', '4.3, read by @esotericsoftware/spine-pixi-v8'],
};

describe('the engine pages', () => {
  afterEach(closePages);

  for (const [pixi, readers] of Object.entries(READERS)) {
    it(`play a round in a game's own Pixi ${pixi}`, async () => {
      const page = await openDemo(pixi === '8' ? 'engines/' : `engines/pixi${pixi}.html`);
      await waitUntil(() => page.window.game || page.problems.length, 'No game started.', {
        timeout: 40_000,
      });
      expect(page.problems.join('\n')).to.equal('');
      const { app, machine } = page.window.game;
      expect(page.all('.readers li').map((line) => line.textContent.split('Spine ')[1])).to.eql(readers);

      app.stop();
      app.render();
      const canvas = page.one('canvas');
      const pixels = pixelsOf(canvas);
      expect(areaOf(pixels, MINT[0]), 'the button').to.be.above(3000);
      expect(areaOf(pixels, ORANGE[0]), 'the fox').to.be.above(1000);

      const box = canvas.getBoundingClientRect();
      const button = machine.spine.getBoneGlobalPosition('root', 'button_spin');
      const scale = box.width / canvas.width;
      const position = [box.x + button.x * scale, box.y + button.y * scale].map(Math.round);
      await sendMouse({ type: 'click', position });
      for (let step = 0; step < 50; step++) await machine.advance(0.1);
      expect(machine.texts.getVal('score')).to.equal('500');
      expect(page.problems.join('\n')).to.equal('');
    });
  }
});
