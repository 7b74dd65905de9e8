import { expect } from '@open-wc/testing';
import { SpineLayoutCore } from '../../src/core.ts';
import { MAJORS, createEngine } from '../support/engines.js';
import { RIG, region, sourcesOf } from '../support/fixtures.js';
import { describeLayouts, emptySlots, isResolved, positionOf, slide } from '../support/layouts.js';
import { skelBytes } from '../support/loading.js';

/** Collects the calls of an object's method while some work runs. */
async function callsOf(object, method, work, { silent = false } = {}) {
  const [original, calls] = [object[method], []];
  object[method] = (...args) => (calls.push(args), silent ? undefined : original.apply(object, args));
  try {
    await work();
  } finally {
    object[method] = original;
  }
  return calls;
}

describe('a layout as a container', () => {
  it("is each major's own container, subclassed or not, with all of them on one page", async () => {
    class Game extends SpineLayoutCore {
      #added = 0;
      get added() {
        return this.#added;
      }
      addChild(child) {
        this.#added++;
        super.alpha = 0.5;
        return super.addChild(child);
      }
    }
    const engines = await Promise.all(MAJORS.map((major) => createEngine(major)));
    const games = engines.map((engine) => new Game({ engine, autoUpdate: false }));
    for (const [index, engine] of engines.entries()) {
      const [game, plain] = [games[index], new SpineLayoutCore({ engine })];
      game.createInstancesFromDataArray(sourcesOf(engine, { root: RIG }));
      new engine.display.Container().addChild(game).position.set(3, 4);
      expect([game.added, game.alpha, positionOf(game, 'root', 'root')]).to.eql([1, 0.5, [3, 4]]);
      expect(engines.map(({ display }) => game instanceof display.Container)).to.eql(
        engines.map((each) => each === engine),
      );
      expect([game instanceof Game, game instanceof SpineLayoutCore, plain instanceof Game]).to.eql([
        true,
        true,
        false,
      ]);
      for (const layout of [game, plain]) layout.destroy();
    }
    expect([null, 1, {}].some((value) => value instanceof SpineLayoutCore)).to.equal(false);
  });

  it('says that it needs an engine', () => {
    expect(() => new SpineLayoutCore()).to.throw('needs an engine');
  });
});

describeLayouts('lifecycle', (kit) => {
  const node = () => new kit.engine.display.Container();
  const isDestroyed = (each) => each.destroyed ?? each._destroyed;

  it("shadows nothing of Pixi's container but destroy", () => {
    const [layout, plain] = [kit.create(), node()];
    const methods = Object.getOwnPropertyNames(SpineLayoutCore.prototype);
    expect(methods.filter((name) => name in plain)).to.eql(['constructor', 'destroy']);
    const fields = ['engine', 'animations', 'scene', 'texts', 'particles', 'skins', 'pointer', 'orientation', 'spine', 'sounds', 'driver']; // prettier-ignore
    expect(fields.filter((name) => name in plain || !(name in layout))).to.eql([]);
  });

  it('resolves promises on reset, and forgets speed, sources, settings and listeners', async () => {
    const layout = kit.build({ root: RIG, spare: {} });
    const [root, heard] = [layout.getSpine('root'), []];
    layout.animations.addEventListener('ping', () => heard.push('ping'));
    Object.assign(layout, { speed: 2, textSettings: {} });
    const playing = layout.animations.playByName('jump');
    layout.reset();
    layout.animations.playEvent('ping');
    expect([await isResolved(playing), isDestroyed(root), layout.children.length]).to.eql([true, true, 0]);
    expect([layout.speed, layout.textSettings, layout.createInstance('spare'), heard]).to.eql([
      1,
      undefined,
      undefined,
      [],
    ]);
  });

  it('reloads live, with its states, listeners and children', async () => {
    const version = (to) => ({
      root: {
        bones: { a: {} },
        slots: { hat: 'a' },
        animations: { 'state_on/a': slide('a', to, { events: [[0.5, 'ping']] }) },
      },
    });
    const [layout, hat, heard] = [kit.build(version(10)), node(), []];
    layout.animations.addEventListener('ping', (id) => heard.push(id));
    layout.animations.playState('on');
    layout.scene.addSlotChild('root', 'hat', hat);

    const [states, children] = [layout.animations.activeStates(), layout.scene.releaseSlotChildren()];
    layout.reset({ keepListeners: true });
    await layout.loadInstancesFromDataArray(kit.sources(version(30)));
    for (const { spineID, slotName, child } of children) layout.scene.addSlotChild(spineID, slotName, child);
    for (const state of states) layout.animations.playState(state);
    layout.advance(1);
    expect(hat.toGlobal({ x: 0, y: 0 }).x).to.be.closeTo(30, 0.01);
    expect(heard).to.eql(['root']);
  });

  it('cancels a build that is waiting for a runtime when it is reset', async () => {
    const engine = await createEngine(kit.major, { minors: [] });
    const [cancelled, kept] = [kit.create({ engine }), kit.create({ engine })];
    const builds = [cancelled, kept].map((layout) =>
      layout.createInstancesFromDataArray(sourcesOf(engine, { root: RIG })),
    );
    cancelled.reset();
    await Promise.all(builds);
    expect([cancelled.spines.size, kept.spines.size]).to.eql([0, 1]);
  });

  it('lets go of slot children that are replaced or removed, and never destroys one', () => {
    const layout = kit.build({ root: RIG });
    const [replaced, removed, taken, last] = [node(), node(), node(), node()];
    const { scene } = layout;
    for (const child of [replaced, last]) scene.addSlotChild('root', 'hat', child);
    scene.addSlotChild('root', 'hand', removed);
    scene.addSlotChild('root', 'foot', taken);
    scene.removeSlotChild(layout.getSpine('root'), removed);
    layout.removeSlotAttachments('root', 'foot');
    for (const child of [replaced, removed, taken]) child.position.set(7, 7);
    layout.advance(0.1);
    expect([replaced, removed, taken].map(({ parent, x }) => [parent, x])).to.eql(Array(3).fill([null, 7]));
    expect(scene.releaseSlotChildren().map(({ slotName }) => slotName)).to.eql(['hat']);

    scene.addSlotChild('root', 'hat', last);
    layout.destroy({ children: true });
    expect([last.parent, isDestroyed(last), isDestroyed(layout)]).to.eql([null, false, true]);
  });

  it('refuses a slot that is not there, and a child that holds its slot', () => {
    const layout = kit.build({ root: RIG });
    layout.scene.addSlotChild('root', 'cap', node());
    layout.scene.addSlotChild('root', 'hat', layout.getSpine('root'));
    expect(kit.problems.map(({ code }) => code)).to.eql(['unknown-slot', 'bad-child']);
  });

  it('forgets a spine that the game destroys, and can make it again', async () => {
    const popup = {
      ...RIG,
      slots: { button_ok: region('red', 9), ...emptySlots('spine_icon', 'text_title') },
      skins: {},
      animations: { jump: RIG.animations.jump },
    };
    const layout = kit.build({ root: {}, popup, icon: {} });
    layout.addChild(layout.createInstance('popup'));
    const playing = layout.animations.playByName('jump');
    layout.getSpine('popup').destroy();
    layout.advance(0.1);
    expect([await isResolved(playing), layout.driver.buttonAt({ x: 0, y: 0 })]).to.eql([true, undefined]);
    layout.createInstance('popup');
    expect([...layout.spines.keys()]).to.have.members(['root', 'popup', 'icon']);
    expect([layout.driver.buttons.all.length, layout.texts.getInstances().size]).to.eql([1, 1]);
  });

  it('may be destroyed by its own listener in the middle of a step', () => {
    const layout = kit.build({ root: { ...RIG, slots: { ...RIG.slots, spine_rig: 'root' } }, rig: RIG });
    let steps = 0;
    layout.animations.addEventListener('step', () => (steps++, layout.destroy()));
    layout.animations.playByName('walk');
    layout.advance(1);
    expect([steps, kit.problems]).to.eql([1, []]);
  });

  it('leaves no listener, ticker callback, timer or text texture when destroyed', async () => {
    let ticks = 0;
    const { display } = kit.engine;
    const onTick = (callback) => {
      const stop = display.onTick(callback);
      ticks++;
      return () => (ticks--, stop());
    };
    const root = {
      bones: { a: {} },
      slots: emptySlots('text_score'),
      animations: { 'state_portrait/a': slide('a', 1), go_next_go: slide('a', 1) },
    };
    const layout = kit.create({
      engine: { ...kit.engine, display: { ...display, onTick } },
      autoUpdate: true,
    });
    await kit.draw(layout);
    const texturesBefore = kit.renderer.textures;
    let listened;
    const timers = await callsOf(window, 'setTimeout', async () => {
      listened = await callsOf(window, 'addEventListener', () =>
        layout.createInstancesFromDataArray(kit.sources({ root })),
      );
      layout.animations.playByName('go');
      layout.texts.set('score', 500, true);
      layout.advance(0.1);
    });
    await kit.draw(layout);
    expect([ticks, kit.renderer.textures - texturesBefore]).to.eql([1, 1]);

    layout.destroy();
    expect(listened.map(([type, , { signal }]) => [type, signal.aborted])).to.eql([['resize', true], ['orientationchange', true]]); // prettier-ignore
    expect([ticks, timers.length, kit.renderer.textures - texturesBefore]).to.eql([0, 0, 0]);
  });

  it('does not listen to the window when neither orientation is authored', async () => {
    expect(await callsOf(window, 'addEventListener', () => kit.build({ root: RIG }))).to.eql([]);
  });

  it('logs plain strings, which hold on to nothing, and only with debug', async () => {
    const play = (debug) => () =>
      kit.build({ root: RIG }, { debug }).animations.playLastFrame('root', 'jump');
    expect(await callsOf(console, 'log', play(false))).to.eql([]);
    expect(await callsOf(console, 'log', play(true), { silent: true })).to.eql([
      ['[SpineLayout] Built "root" from "root".'],
      ['[SpineLayout] "root" plays "jump" on track 0.'],
    ]);
  });

  describe('from a manifest', () => {
    const manifestOf = (...aliases) => ({
      bundles: [{ name: 'all', assets: aliases.map((alias) => ({ alias: [alias], src: alias })) }],
    });

    /** An engine whose cache holds a root with no atlas, in a folder of its own, and the `art` that it nests. */
    async function loaded(folder, more = {}) {
      const engine = await createEngine(kit.major);
      await engine.load('text');
      const [root, art] = sourcesOf(engine, {
        root: { slots: emptySlots('spine_art', 'text_big win', 'text_bet') },
        art: RIG,
      });
      delete root.skeleton.skins;
      const files = {
        'root.json': root.skeleton,
        'art.json': art.skeleton,
        'art.atlas': art.atlasText,
        ...art.textures,
      };
      for (const [name, file] of Object.entries(files)) engine.assets.set(folder + name, file);
      for (const [alias, file] of Object.entries(more)) engine.assets.set(alias, file);
      const paths = ['root/root.json', 'art/art.json', 'art/art.atlas'].map((path) => `spine/${path}`);
      return { engine, manifest: manifestOf(...paths, ...Object.keys(more)) };
    }

    it('builds during construction, with no word about absent settings', async () => {
      const options = await loaded('');
      let layout;
      expect(await callsOf(console, 'warn', () => (layout = kit.create(options)))).to.eql([]);
      expect([await kit.colorAt(layout, 0, 0), kit.problems]).to.eql(['red', []]);
    });

    it('reads flat and per-spine settings from a folder beside the skeletons, unless it has some', async () => {
      const texts = { bet: { type: 'text', value: '5' }, root: { 'big win': { value: 'Wow' } } };
      const { engine, manifest } = await loaded('spines/', { 'settings/texts.json': texts });
      const [layout, preset] = [kit.create({ engine }), kit.create({ engine })];
      preset.textSettings = { root: { bet: { value: '9' } } };
      for (const each of [layout, preset]) each.createInstancesFromManifest(manifest, 'spines');
      expect([layout.texts.getVal('bet'), layout.texts.getVal('big win'), preset.texts.getVal('bet')]).to.eql(
        ['5', 'Wow', '9'],
      );
    });

    it('names a file that is not loaded, and adds it once it is', async () => {
      const { engine, manifest } = await loaded('');
      const art = engine.assets.get('art.json');
      engine.assets.delete('art.json');
      const layout = kit.create({ engine, manifest });
      expect(kit.problems.map(({ message }) => message).join()).to.contain('"art.json"');
      engine.assets.set('art.json', art);
      layout.addInstancesFromManifest(manifest);
      expect(await kit.colorAt(layout, 0, 0)).to.equal('red');
    });

    it('initialises a sound adapter, and disposes only one that it initialised', async () => {
      const calls = [];
      const sounds = { init: () => calls.push('init'), dispose: () => calls.push('dispose') };
      kit.build({ root: {} }, { sounds }).destroy();
      kit.create({ ...(await loaded('')), sounds }).destroy();
      expect(calls).to.eql(['init', 'dispose']);
    });
  });

  it('reads the bytes of a .skel', async () => {
    const layout = kit.create();
    const version = kit.major < 7 ? '3.8.99' : '4.2.43';
    await layout.createInstancesFromDataArray([
      { name: 'root', skeleton: skelBytes(['spine_child'], version) },
      { name: 'child', skeleton: skelBytes([], version).buffer },
    ]);
    expect([[...layout.spines.keys()], kit.problems]).to.eql([['root', 'child'], []]); // prettier-ignore
  });

  if (kit.major < 8) {
    it('loads the skins of a 3.7 export', async () => {
      const layout = kit.create();
      await layout.createInstancesFromDataArray(kit.sources({ root: RIG }, { minor: '3.7' }));
      layout.skins.apply('cool');
      expect(await kit.colorAt(layout, 0, 0)).to.equal('cyan');
    });
  }
});
