import { expect } from '@open-wc/testing';
import { recorder, steadyWav } from '../../support/audio.js';
import { resetMouse, sendMouse, sendTouch } from '../../support/browser.js';
import { afterTest, stageOf, until } from '../../support/elements.js';
import { publish } from '../../support/fixtures.js';
import { openScene, projectFiles, sharedFolder } from './scene.js';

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

// WebKit starts a context only if that is made or resumed within a few seconds of a gesture.
describe('the audio context', () => {
  /** Each context that is opened from now on, with the event that it was opened in. */
  function watchContexts() {
    const opened = [];
    const Native = AudioContext;
    window.AudioContext = new Proxy(Native, {
      construct() {
        opened.push({ context: new Native(), event: window.event?.type });
        return opened.at(-1).context;
      },
    });
    afterTest(() => (window.AudioContext = Native));
    return opened;
  }

  function setActivation(activation) {
    Object.defineProperty(navigator, 'userActivation', { value: activation, configurable: true });
    afterTest(() => delete navigator.userActivation);
    afterTest(resetMouse);
    return activation;
  }

  for (const [tag, attributes] of Object.entries({ 'spine-layout': '', 'spine-anim': 'sounds' })) {
    const open = async (count) => {
      const folder = await sharedFolder('4.2');
      const markup = `<${tag} src="${folder.url('root.json')}" ${attributes}></${tag}>`;
      return { folder, stage: await stageOf(markup.repeat(count)) };
    };

    it(`is opened by a tap, before <${tag}> has a sound to play, and outlasts its src`, async () => {
      const activation = setActivation({ hasBeenActive: false, isActive: false });
      const opened = watchContexts();
      const { stage, folder } = await open(3);
      expect(opened).to.eql([]);
      activation.hasBeenActive = true;
      await sendMouse({ type: 'click', position: [400, 300] });
      for (const element of stage.children) element.src = folder.url('cell.json');
      await stage.ready;
      expect(opened.map(({ event }) => event)).to.eql(['pointerdown']);
      expect(opened[0].context.state).not.to.equal('closed');
      stage.remove();
      await until(() => opened[0].context.state === 'closed');
    });

    it(`is opened at once for a <${tag}> that a tap has just made`, async () => {
      setActivation({ hasBeenActive: true, isActive: true });
      const opened = watchContexts();
      await open(1);
      expect(opened).to.have.length(1);
    });
  }
});
