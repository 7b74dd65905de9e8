import { expect } from '@open-wc/testing';
import { recorder, steadyWav } from '../../support/audio.js';
import { resetMouse, sendMouse, sendTouch } from '../../support/browser.js';
import { afterTest } from '../../support/elements.js';
import { publish } from '../../support/fixtures.js';
import { openScene, projectFiles } from './scene.js';

describe("a layout's sound, in a stage", () => {
  // The test runner's own calls into the page activate it, so the test says when the browser would.
  const activation = { hasBeenActive: false };
  beforeEach(() => {
    activation.hasBeenActive = false;
    Object.defineProperty(navigator, 'userActivation', { value: activation, configurable: true });
    afterTest(() => delete navigator.userActivation);
    afterTest(resetMouse);
  });

  async function openPlayer() {
    const folder = await publish({ ...projectFiles(), 'music.wav': steadyWav(0.5) });
    const { layout } = await openScene({ folder, attributes: `sounds="${folder.url('')}"` });
    const { context, levels } = recorder();
    layout.layout.sounds.updateSettings({ context });
    await layout.layout.sounds.playMusic('music');
    return { layout, levels };
  }

  it('is unlocked by a click on a button, and its music goes on through a reload', async () => {
    const { layout, levels } = await openPlayer();
    activation.hasBeenActive = true;
    await sendMouse({ type: 'click', position: [40, 160] });
    await layout.reload();
    expect(await levels()).to.deep.equal([0.4, 0.4]);
  });

  it('is not unlocked by a touch that the browser takes for a scroll', async () => {
    const { levels } = await openPlayer();
    await sendTouch('start', 400, 300);
    await sendTouch('move', 400, 100);
    await sendTouch('end', 400, 100);
    expect(await levels()).to.deep.equal([0, 0]);
  });
});
