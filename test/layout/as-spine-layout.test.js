// What games that were written for spine-layout rely on, on a game's own Pixi of each major.
import { expect } from '@open-wc/testing';
import { ManifestParser, sounds, SpineLayoutCore } from '../../src/core.ts';
import { recorder, steadyWav } from '../support/audio.js';
import { MAJORS } from '../support/engines.js';
import { paletteCanvas, publish, region, sourcesOf } from '../support/fixtures.js';
import { closeGame, createApp, openGame } from '../support/games.js';
import { emptySlots, positionOf, slide } from '../support/layouts.js';
import { colorAt, drawnBox, pixelsOf } from '../support/pixels.js';

const DUST = {
  textures: ['dot'],
  config: { lifetime: { min: 1, max: 1 }, frequency: 0.1, pos: { x: 0, y: 0 } },
};

for (const major of MAJORS) {
  describe(`a game from spine-layout, on Pixi ${major}`, () => {
    let PIXI, game, app, engine, layout, problems;

    function build(project, options) {
      const onProblem = ({ code }) => problems.push(code);
      layout = new SpineLayoutCore({ engine, onProblem, autoUpdate: false, sounds: false, ...options });
      app.stage.addChild(layout).position.set(32, 32);
      layout.createInstancesFromDataArray(sourcesOf(engine, project));
      return layout;
    }
    const picture = () => (layout.advance(0), app.render(), pixelsOf(app.canvas));

    before(async () => {
      game = await openGame(major);
      app = await createApp((PIXI = game.PIXI));
    });
    beforeEach(() => {
      problems = [];
      engine = game.createEngine();
      engine.assets.set('dot', engine.display.createTexture(paletteCanvas()));
    });
    afterEach(() => (layout.destroy(), app.stage.removeChildren()));
    after(() => (app.destroy(), closeGame()));

    it('finds spines by id, and answers for what it lacks', () => {
      const { spine, skins } = build({
        root: { slots: emptySlots('spine_reel_1', 'spine_reel_2') },
        reel: {},
      });
      expect([...spine.getSpinesByNamePattern('reel').keys()]).to.eql(['reel_1', 'reel_2']);
      expect([skins.getSpineSkinsBySkinID('nobody'), problems]).to.eql([[], []]);
    });

    it('uses settings that are in the asset cache and in no manifest', () => {
      engine.assets.set('texts.json', { root: { win: { value: 'Cached' } } });
      engine.assets.set('settings/particles.json', { root: { dust: DUST } });
      const { texts, particles } = build({ root: { slots: emptySlots('text_win', 'particles_dust') } });
      expect([texts.getVal('win'), particles.getAll()]).to.eql(['Cached', ['dust']]);
    });

    it("keeps an emitter's new config in the settings, and lists slots with no entry", () => {
      engine.assets.set('particles.json', { root: { dust: DUST } });
      const { particles } = build({ root: { slots: emptySlots('particles_dust', 'particles_spare') } });
      const config = { ...DUST.config, frequency: 0.5 };
      particles.setConfig('dust', config);
      expect(particles.settings).to.eql({ root: { dust: { ...DUST, config } } });
      expect([particles.getBySpine().get('root'), DUST.config.frequency]).to.eql([['dust', 'spare'], 0.1]);
    });

    it('leaves a bone that was posed by hand through solos, which undo only what was keyed', () => {
      const animations = { show: slide('line', 10), other: slide('flag', 20) };
      build({ root: { bones: { point: {}, line: {}, flag: {} }, animations } });
      layout.spine.getBonesByNamePattern('point')[0].x = 15;
      for (const name of ['other', 'show', 'show']) {
        layout.animations.play('root', name, true);
        layout.advance(2);
      }
      expect(['point', 'line', 'flag'].map((bone) => positionOf(layout, 'root', bone)[0] - 32)).to.eql([
        15, 10, 0,
      ]);
    });

    it('warns of an animation named `state_` alone, which is no state', () => {
      const { animations } = build({ root: { animations: { state_: {}, 'event_/x': {}, state_on: {} } } });
      expect([animations.getStates(), animations.getEvents()]).to.eql([['on'], []]);
      expect(problems).to.eql(['bad-name', 'bad-name']);
    });

    it('replaces and destroys an earlier clone of the same id', () => {
      build({ root: {}, gem: { slots: { art: region('red', 10) } } });
      const gem = layout.createInstance('gem');
      const first = layout.addChild(layout.spine.clone(gem, 'copy'));
      const second = layout.addChild(layout.spine.clone(first, 'copy'));
      second.position.set(0, 0);
      const isDestroyed = first.destroyed ?? first._destroyed;
      expect([isDestroyed, layout.getSpine('copy') === second, problems]).to.eql([true, true, []]);
      expect(colorAt(picture(), 32, 32)).to.equal('red');
    });

    it("takes a slot's child off by the slot's index or object", () => {
      build({ root: { slots: emptySlots('a', 'b') } });
      for (const slot of [1, layout.getSpine('root').skeleton.slots[1], layout.spine.getSlotByName('b')]) {
        const child = new PIXI.Container();
        layout.addSlotChild('root', 'b', child);
        layout.removeSlotAttachments('root', slot);
        expect(Boolean(child.parent)).to.equal(false);
      }
    });

    it("builds a new text each time, and leaves the slot's own alone", () => {
      engine.assets.set('texts.json', { root: { win: { value: 'I', fontSize: 20, fill: 'red' } } });
      const { texts } = build({ root: { slots: emptySlots('text_win') } });
      const own = texts.getInstances().get('win');
      const built = [texts.buildText('root', 'win'), texts.buildText('root', 'win')];
      expect([new Set([own, ...built]).size, built[0] instanceof PIXI.Text]).to.eql([3, true]);
      app.stage.addChild(built[0]).position.set(10, 10);
      built[0].text = 'II';
      texts.set('win', '');
      const box = drawnBox(picture());
      expect([built[0].text, built[1].text, own.text]).to.eql(['II', 'I', '']);
      expect(box.x + box.width / 2).to.be.closeTo(10, 2);
      built[0].destroy();
      expect([drawnBox(picture()), texts.getInstances().get('win') === own]).to.eql([undefined, true]);
    });

    it("applies Pixi's TextStyle, and keeps what was written to a node", () => {
      const { texts } = build({ root: { slots: emptySlots('text_win') } });
      texts.getInstances().get('win').text = '█';
      texts.setStyle('win', new PIXI.TextStyle({ fill: 0x00ff00, fontSize: 40 }));
      expect([texts.getVal('win'), colorAt(picture(), 32, 32), problems]).to.eql(['█', 'green', []]);
      expect(drawnBox(picture()).height).to.be.above(36);
    });

    it("stops its own sounds when it is destroyed, and never the game's", async () => {
      const levelsOf = { music_game: 0.4, music_own: 0.5, hum: 0.1, whirr: 0.2 };
      const folder = await publish(
        Object.fromEntries(
          Object.entries(levelsOf).map(([name, level]) => [`${name}.wav`, steadyWav(level)]),
        ),
      );
      for (const [events, expected] of [
        [['hum_loop', 'whirr_loop'], 0.5],
        [['music_own'], 0.1],
      ]) {
        // prettier-ignore
        const { context, levels } = recorder();
        sounds.updateSettings({ folder: folder.url(''), context, fxVolume: 1, musicVolume: 1 });
        sounds.onUserInteraction();
        await Promise.all([sounds.playMusic('music_game'), sounds.playFX('hum_loop')]);
        await sounds.load(Object.keys(levelsOf));
        const init = { events: events.map((name) => [0, name]) };
        build({ root: { animations: { init } } }, { sounds: undefined }).advance(0.1);
        await sounds.load(Object.keys(levelsOf));
        await new Promise((resolve) => setTimeout(resolve));
        layout.destroy();
        expect(await levels()).to.eql([expected, expected]);
        sounds.dispose();
      }
    });

    it("keeps the game's ticker running through a fault of its own", async () => {
      const { onerror } = window;
      const heard = [];
      window.onerror = (message) => heard.push(message) > 0;
      build({ root: {} }, { autoUpdate: true }).advance = () => {
        throw new Error('A fault');
      };
      const ticker = (PIXI.Ticker ?? PIXI.ticker).shared;
      await new Promise((resolve) =>
        ticker.addOnce(() => ticker.addOnce(() => setTimeout(() => ticker.addOnce(resolve)))),
      );
      layout.destroy();
      window.onerror = onerror;
      expect(heard).to.have.length(1);
    });
  });
}

it('lists the files of a manifest as spine-layout does', () => {
  const names = [
    'spine/hero.json',
    'spine/hero.atlas',
    'spine/hero.png',
    'spine/root.json',
    'settings/texts.json',
  ];
  const bundle = { name: 'game', assets: names.map((name) => ({ alias: [name], src: [name] })) };
  expect(ManifestParser.getSpineAssets({ bundles: [bundle] })).to.eql([
    { skel: 'hero.json', atlas: 'hero.atlas', texture: 'hero.png' },
    { skel: 'root.json' },
  ]);
  expect(ManifestParser.getAssetByType(bundle, 'json')).to.eql(['hero.json', 'root.json', 'texts.json']);
});
