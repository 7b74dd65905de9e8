import { expect } from '@open-wc/testing';
import { sounds, SpineLayoutCore } from '../../../src/core.ts';
import { sendMouse } from '../../support/browser.js';
import { createEngine } from '../../support/engines.js';
import { sourcesOf } from '../../support/fixtures.js';

describe("a layout's sounds", () => {
  let engine, layout, calls;

  const firing = (...names) => ({
    bones: {
      a: {
        rotate: [
          [0, 0],
          [1, 90],
        ],
      },
    },
    events: names.map((name) => [0, name]),
  });
  const CELL = {
    bones: { a: {} },
    events: { land: { audio: 'thud.wav' } },
    animations: {
      buzz: firing('vibration_40', 'vibration_0', 'vibration_long'),
      spin_loop: firing('whirr_loop'),
      hit: firing('land', 'bg_music'),
      quiet: firing(),
    },
  };

  before(async () => (engine = await createEngine(8)));
  afterEach(() => layout.destroy());

  async function build(options) {
    calls = [];
    const sounds = {
      playMusic: (name) => calls.push(`music ${name}`),
      playFX: (name, loop) => calls.push(`${loop ? 'loop' : 'play'} ${name}`),
      stopFX: (name) => calls.push(`stop ${name}`),
      init: () => calls.push('init'),
      dispose: () => calls.push('dispose'),
    };
    layout = new SpineLayoutCore({ engine, delegate: {}, sounds, ...options });
    const root = { slots: { spine_cell_1: {}, spine_cell_2: {} } };
    await layout.createInstancesFromDataArray(sourcesOf(engine, { root, cell: CELL }));
  }
  function play(id, animation, seconds = 0.1) {
    layout.animations.play(id, animation);
    layout.advance(seconds);
  }

  it('reports each request to onSound, even in silence, until unsubscribed', async () => {
    await build({ sounds: false });
    const heard = [];
    const unsubscribe = layout.animations.onSound((sound) => heard.push(sound));
    play('cell_1', 'hit');
    unsubscribe();
    layout.animations.stopAll();
    const from = { action: 'play', spineID: 'cell_1', animation: 'hit' };
    expect(heard).to.deep.equal([
      { ...from, kind: 'fx', name: 'land', loop: false, audioPath: 'thud.wav', volume: 1, balance: 0 },
      { ...from, kind: 'music', name: 'bg_music', loop: true },
    ]);
  });

  it('starts a looping FX that several spines share once, and ends it with the last', async () => {
    await build();
    play('cell_1', 'spin_loop');
    play('cell_2', 'spin_loop', 1.5);
    layout.animations.stop('cell_1', 'spin_loop');
    expect(calls).to.deep.equal(['loop whirr']);
    layout.animations.reset('cell_2', 'spin_loop');
    play('cell_1', 'spin_loop');
    expect(calls).to.deep.equal(['loop whirr', 'stop whirr', 'loop whirr']);
  });

  it('does not hold an FX for an animation that has finished, and leaves music playing', async () => {
    await build();
    play('cell_1', 'hit', 2);
    play('cell_2', 'hit');
    calls = [];
    layout.animations.stop('cell_2', 'hit');
    expect(calls).to.deep.equal(['stop land']);
  });

  it('lets the FX of a displaced animation ring on, until everything is stopped', async () => {
    await build();
    play('cell_1', 'spin_loop');
    play('cell_1', 'quiet');
    expect(calls).to.deep.equal(['loop whirr']);
    layout.animations.stopAll();
    expect(calls).to.deep.equal(['loop whirr', 'stop whirr']);
  });

  it('stops its FX when destroyed, and disposes only an adapter that it initialised', async () => {
    await build();
    play('cell_1', 'spin_loop');
    layout.destroy();
    expect(calls).to.deep.equal(['loop whirr', 'stop whirr']);

    await build({ onProblem() {} });
    layout.reset();
    await layout.createInstancesFromManifest({ bundles: [] });
    layout.destroy();
    expect(calls).to.deep.equal(['init', 'dispose']);
  });

  it('vibrates for a positive number of milliseconds, even in silence', async () => {
    await build({ sounds: false });
    await sendMouse({ type: 'click', position: [5, 5] });
    navigator.vibrate = (ms) => calls.push(ms);
    play('cell_1', 'buzz');
    delete navigator.vibrate;
    expect(calls).to.deep.equal([40]);
  });

  it('shares the exported `sounds` by default, which only the last layout disposes', async () => {
    await build({ sounds: undefined });
    const other = new SpineLayoutCore({ engine, delegate: {} });
    expect([layout.sounds === sounds, other.sounds === sounds]).to.deep.equal([true, true]);
    layout.addInstancesFromManifest({ bundles: [] });
    const seen = [];
    other.destroy();
    sounds.onReady(() => seen.push('one left'));
    layout.destroy();
    sounds.onReady(() => seen.push('none left'));
    expect(seen).to.deep.equal(['one left']);
  });
});
