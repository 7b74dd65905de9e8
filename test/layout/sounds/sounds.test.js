import { expect } from '@open-wc/testing';
import { Sounds } from '../../../src/layout/sounds/sounds.ts';
import { recorder, steadyWav } from '../../support/audio.js';
import { sendMouse } from '../../support/browser.js';
import { publish } from '../../support/publish.js';

const asset = (alias, ...src) => ({ alias: [alias].flat(), src });
const MANIFEST = {
  bundles: [
    { name: 'fonts', assets: [asset('win', 'win.fnt')] },
    {
      name: 'sounds',
      assets: [
        asset('click', 'b.wav'),
        asset('sounds/click', 'a.wav'),
        asset('win', 'win.fnt'),
        asset(['sounds/win.wav', 'win.wav'], 'broken.ogg', 'b.wav'),
        asset('hum', 'a.wav'),
        asset('music_day', 'c.{ogg,wav}'),
        asset('music_night', 'night.wav'),
        asset('broken', 'broken.ogg'),
      ],
    },
  ],
};

describe('the sound player', () => {
  let files, player, levels, problems;

  before(async () => {
    files = await publish({
      'a.wav': steadyWav(0.1),
      'b.wav': steadyWav(0.2),
      'c.wav': steadyWav(0.4),
      'night.wav': steadyWav(0.5),
      'steps/left #1.wav': steadyWav(0.3),
      'broken.ogg': 'not audio',
    });
  });
  afterEach(() => player.dispose());

  function start(settings) {
    const { context, ...rest } = recorder();
    ({ levels } = rest);
    problems = [];
    player?.dispose();
    player = new Sounds();
    const onProblem = (problem) => problems.push(problem);
    const loud = { fxVolume: 1, musicVolume: 1 };
    player.init(MANIFEST, { assetBase: files.url(''), context, onProblem, ...loud, ...settings });
  }

  // The test runner's own calls into the page count as a gesture, so this one hides them.
  it('is silent until the first gesture, and then starts the loops but not the one-shots', async () => {
    Object.defineProperty(navigator, 'userActivation', { value: undefined, configurable: true });
    const seen = [];
    for (const taps of [false, true]) {
      start();
      player.onActivation(() => seen.push('activated'));
      await Promise.all([player.playMusic('music_day'), player.playFX('hum', true), player.playFX('win')]);
      window.dispatchEvent(new PointerEvent('pointerdown'));
      if (taps) await sendMouse({ type: 'click', position: [5, 5] });
      seen.push(await levels());
    }
    delete navigator.userActivation;
    expect(seen).to.deep.equal([[0, 0], 'activated', [0.5, 0.5]]);
  });

  it('is unlocked by a tap that came before its initialisation', async () => {
    await sendMouse({ type: 'click', position: [5, 5] });
    start();
    await player.playFX('click');
    expect(await levels()).to.deep.equal([0.1, 0]);
  });

  it('finds a sound that shares its name with a font, in the first format that decodes', async () => {
    start();
    await player.playFX('win');
    expect([await levels(), problems]).to.deep.equal([[0.2, 0], []]);
  });

  it('never doubles a loop, drops an instant repeat, and stops by name', async () => {
    start();
    await Promise.all([player.playFX('hum', true), player.playFX('hum', true)]);
    await Promise.all([player.playFX('win'), player.playFX(['win']), player.playFX('music_day', true)]);
    player.stopFX('music_day');
    expect(await levels()).to.deep.equal([0.3, 0.1]);
  });

  it('does not start an FX that was stopped while it loaded', async () => {
    start();
    const loading = player.playFX('hum', true);
    player.stopFX('hum');
    await loading;
    expect(await levels()).to.deep.equal([0, 0]);
  });

  it('drops a one-shot that has loaded too late, but not a loop', async () => {
    start();
    const loading = Promise.all([player.playFX('win'), player.playFX('hum', true)]);
    const later = performance.now() + 5000;
    performance.now = () => later;
    await loading.finally(() => delete performance.now);
    expect(await levels()).to.deep.equal([0.1, 0.1]);
  });

  it('saves up no one-shots in a context that stays suspended', async () => {
    const context = new AudioContext();
    const reached = [];
    await context.suspend();
    context.resume = () => Promise.resolve();
    Object.defineProperty(context, 'destination', {
      get: () => (reached.push('played'), new GainNode(context)),
    });
    start({ context });
    await player.playFX('win');
    const later = performance.now() + 5000;
    performance.now = () => later;
    const changed = new Promise((resolve) =>
      context.addEventListener('statechange', () => context.state === 'running' && resolve()),
    );
    delete context.resume;
    await Promise.all([context.resume(), changed]).finally(() => delete performance.now);
    expect(reached).to.deep.equal([]);
    await player.playFX('click');
    expect(reached).to.deep.equal(['played']);
    await context.close();
  });

  it('keeps its music until different music that exists replaces it', async () => {
    start();
    for (const name of ['music_night', 'music_day', 'music_day', 'music_unknown'])
      await player.playMusic(name);
    expect([await levels(), problems]).to.deep.equal([[0.4, 0.4], []]);
  });

  it('plays the music asked for last, though an earlier track loads later', async () => {
    files.put({ 'slow.wav': steadyWav(0.9) });
    start({ folder: files.url('') });
    const release = await files.hold('slow.wav');
    const slow = player.playMusic('slow');
    await player.playMusic('music_day');
    await release();
    await slow;
    expect(await levels()).to.deep.equal([0.4, 0.4]);
  });

  const MIXES = [
    [{ fxVolume: 0.5, musicVolume: 0.25 }, 0.15],
    [{ fxLevel: 2, musicLevel: 0.5 }, 0.4],
    [{ soundsVolumes: { hum: 0.5 }, fxVolume: 0, fxLevel: 0.2 }, 0.41],
    [{ fxMuted: true }, 0.4],
    [{ musicMuted: true }, 0.1],
    [{ muted: true }, 0],
  ];
  for (const [settings, level] of MIXES) {
    it(`applies ${JSON.stringify(settings)} to what is playing`, async () => {
      start();
      await Promise.all([player.playMusic('music_day'), player.playFX('hum', true)]);
      player.updateSettings(settings);
      expect(await levels()).to.deep.equal([level, level]);
    });
  }

  it('comes back from mute at the volume set meanwhile', async () => {
    start();
    player.mute();
    await player.playFX('hum', true);
    player.setFXVolume('hum', 3);
    player.unmute();
    expect(await levels()).to.deep.equal([0.3, 0.3]);
  });

  it('stays silent through `unmute` while the `muted` setting is on', async () => {
    start({ muted: true });
    await player.playMusic('music_day');
    player.unmute();
    expect(await levels()).to.deep.equal([0, 0]);
  });

  it('loops `hum` for `hum_loop`, once', async () => {
    start();
    for (const name of ['hum_loop', 'hum_loop']) await player.playFX(name);
    expect(await levels()).to.deep.equal([0.1, 0.1]);
  });

  it('starts when the game reports a gesture itself', async () => {
    Object.defineProperty(navigator, 'userActivation', { value: undefined, configurable: true });
    start();
    await player.playFX('hum', true);
    const before = player.activated;
    player.onUserInteraction();
    const after = player.activated;
    delete navigator.userActivation;
    expect([before, after, await levels()]).to.deep.equal([false, true, [0.1, 0.1]]);
  });

  it('plays a file from memory by the name that it was given', async () => {
    start();
    await player.loadSoundFile('picked', new Blob([steadyWav(0.3)]));
    await player.playFX('picked', true);
    expect(await levels()).to.deep.equal([0.3, 0.3]);
  });

  it('is muted while the page is hidden', async () => {
    start();
    await player.playMusic('music_day');
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    delete document.hidden;
    expect(await levels()).to.deep.equal([0, 0]);
  });

  it('picks among the variants that exist', async () => {
    start({ soundVariants: { constructor: ['gone', 'win', 'lost'] } });
    await Promise.all([player.playFX('constructor'), player.playFX('toString')]);
    expect(await levels()).to.deep.equal([0.2, 0]);
  });

  it("plays at an event's volume and balance", async () => {
    const context = new OfflineAudioContext(2, 4800, 48_000);
    start({ folder: files.url(''), context });
    await player.playFX('c', false, { volume: 0.5, balance: -1 });
    const mixed = await context.startRendering();
    expect([0, 1].map((channel) => mixed.getChannelData(channel)[2400].toFixed(2))).to.eql(['0.20', '0.00']);
  });

  it("falls back to a folder's file of that name, and then to the event's audio path", async () => {
    start({ folder: files.url('') });
    const hint = { audioPath: 'steps\\left #1.wav' };
    await Promise.all([player.playFX('c', true, hint), player.playFX('step', false, hint)]);
    expect([await levels(), problems]).to.deep.equal([[0.7, 0.4], []]);
  });

  it('reports a listed file that is not audio, once', async () => {
    start();
    await player.load('broken');
    await player.playFX('broken');
    expect(problems.map(({ code, url }) => [code, url])).to.deep.equal([
      ['bad-sound', files.url('broken.ogg')],
    ]);
  });

  it('preloads the bundle but for the exceptions', async () => {
    const own = await publish({ 'b.wav': steadyWav(0.2), 'night.wav': steadyWav(0.5) });
    start({ assetBase: own.url('') });
    await player.preload({ except: ['music'] });
    const fetched = async (name) => (await own.requests(name)) > 0;
    expect([await fetched('b.wav'), await fetched('night.wav')]).to.deep.equal([true, false]);
  });

  it('says when it is ready', () => {
    player = new Sounds();
    const calls = [];
    player.onReady(() => calls.push('early'));
    expect(calls).to.deep.equal([]);
    player.init();
    player.onReady(() => calls.push('late'));
    expect(calls).to.deep.equal(['early', 'late']);
  });

  it('opens a context of its own only to play, and closes it when disposed', async () => {
    const opened = [];
    const Native = AudioContext;
    window.AudioContext = new Proxy(Native, { construct: () => opened[opened.push(new Native()) - 1] });
    try {
      start({ context: undefined });
      await player.load('hum');
      expect(opened).to.have.length(0);
      await player.playFX('hum', true);
    } finally {
      window.AudioContext = Native;
    }
    const reaches = async (state) => {
      while (opened[0].state !== state) await new Promise((resolve) => (opened[0].onstatechange = resolve));
    };
    await reaches('running');
    player.dispose();
    await reaches('closed');
  });
});
