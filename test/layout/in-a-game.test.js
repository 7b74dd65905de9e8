import { expect } from '@open-wc/testing';
import { SpineLayout, SpineLayoutCore, pixi8Engine } from '../../src/index.ts';
import { resetMouse, sendMouse, sendTouch } from '../support/browser.js';
import { MAJORS } from '../support/engines.js';
import { RIG, boundingBox, clipping, rectangle, region, sourcesOf } from '../support/fixtures.js';
import { closeGame, createApp, openGame } from '../support/games.js';
import { emptySlots, positionOf } from '../support/layouts.js';
import { colorAt, pixelsOf } from '../support/pixels.js';

const MIDDLE = 100;
const STEPS = ['hover', 'out', 'down', 'up', 'click', 'up_out'];
const box = (size, at) => boundingBox(rectangle(size, size, at));

const moveTo = (x, y = 0) => sendMouse({ type: 'move', position: [MIDDLE + x, MIDDLE + y] });
const clickAt = (x, y = 0, button = 'left') =>
  sendMouse({ type: 'click', position: [MIDDLE + x, MIDDLE + y], button });

for (const major of MAJORS) {
  describe(`a layout in a game on Pixi ${major}`, () => {
    let game;
    let app;
    let layout;
    let heard;

    const take = () => heard.splice(0).join(' ');
    const clicks = () => heard.splice(0).filter((name) => !/_(hover|out|down|up)$/.test(name));

    function build(project, engineOptions) {
      const engine = game.createEngine(engineOptions);
      layout = app.stage.addChild(new SpineLayoutCore({ engine, autoUpdate: false, sounds: false }));
      layout.position.set(MIDDLE, MIDDLE);
      layout.createInstancesFromDataArray(sourcesOf(engine, project));
      for (const name of ['go', 'no'].flatMap((key) => STEPS.map((step) => `${key}_${step}`)))
        layout.animations.addEventListener(name, () => heard.push(name));
      app.render();
    }

    /** One of the game's own objects, which says when it is tapped. */
    function tappable(name, size) {
      const { Sprite, Texture } = game.PIXI;
      const sprite = Object.assign(new Sprite(Texture.WHITE), { width: size, height: size });
      sprite.anchor.set(0.5);
      makeInteractive(sprite).on('pointertap', () => heard.push(name));
      return new game.PIXI.Container().addChild(sprite).parent;
    }

    const makeInteractive = (node) =>
      Object.assign(node, major >= 7 ? { eventMode: 'static' } : { interactive: true });

    before(async () => {
      game = await openGame(major);
      app = await createApp(game.PIXI, { width: 2 * MIDDLE, height: 2 * MIDDLE });
      Object.assign(app.canvas.style, { position: 'fixed', left: 0, top: 0 });
      document.body.append(app.canvas);
    });
    beforeEach(() => (heard = []));
    afterEach(async () => {
      layout.destroy();
      app.stage.removeChildren();
      await moveTo(-99, -99);
    });
    after(async () => {
      await resetMouse();
      app.destroy(true);
      closeGame();
    });

    it('works a button by mouse, with a pointer cursor', async () => {
      build({ root: { slots: { button_go: box(40), button_no: box(40, { x: 40 }) } } });
      await clickAt(0);
      expect([take(), app.canvas.style.cursor]).to.eql(['go_hover go_down go_up go_click', 'pointer']);
      await clickAt(0, 0, 'right');
      await sendMouse({ type: 'down' });
      await moveTo(40);
      await moveTo(80);
      await sendMouse({ type: 'up' });
      expect(take()).to.equal('go_down go_out no_hover no_out go_up_out');
      expect(app.canvas.style.cursor).not.to.equal('pointer');
    });

    it('works a button by touch', async () => {
      build({ root: { slots: { button_go: box(40) } } });
      await sendTouch('start', MIDDLE, MIDDLE);
      await sendTouch('end');
      expect(take()).to.equal('go_hover go_down go_up go_click go_out');
    });

    it('works buttons by touch events, as on a phone, and with a second finger down', async () => {
      // Pixi listens to touch events, in place of pointer events, where the window has this.
      window.ontouchstart = null;
      const phone = await createApp(game.PIXI, { width: 2 * MIDDLE, height: 2 * MIDDLE });
      delete window.ontouchstart;
      Object.assign(phone.canvas.style, { position: 'fixed', left: 0, top: `${2 * MIDDLE}px` });
      document.body.append(phone.canvas);
      build({ root: { slots: { button_go: box(40), button_no: box(40, { x: 50 }) } } });
      phone.stage.addChild(layout);
      phone.render();
      try {
        await sendTouch('start', MIDDLE, 3 * MIDDLE);
        await sendTouch('end');
        expect(take()).to.equal('go_hover go_down go_up go_click go_out');

        await sendTouch('start', MIDDLE + 50, 3 * MIDDLE, 0);
        await sendTouch('start', MIDDLE, 3 * MIDDLE, 1);
        await sendTouch('end', 0, 0, 1);
        expect(take()).to.equal('no_hover no_down go_hover go_down go_up go_click go_out');
        await sendTouch('move', MIDDLE - 80, 3 * MIDDLE, 0);
        await sendTouch('end', 0, 0, 0);
        expect(take()).to.equal('no_out no_up_out');
      } finally {
        phone.stage.removeChildren();
        phone.destroy(true);
      }
    });

    it('lets no art, text, mask or spine swallow a click, even under an interactive ancestor', async () => {
      const slots = {
        button_go: box(20),
        mask: clipping(rectangle(180, 180), 'spine_cover'),
        art: region('red', 150),
      };
      build({
        root: { slots: { ...slots, ...emptySlots('text_label', 'spine_cover') } },
        cover: { slots: { art: region('blue', 150) } },
      });
      layout.texts.seed('label', 'WWWWWWWW');
      app.stage.addChildAt(tappable('backdrop', 200), 0).position.set(MIDDLE, MIDDLE);
      makeInteractive(layout);
      app.render();
      for (const [x, y] of [[0, 0], [40, 0], [0, 60]]) await clickAt(x, y); // prettier-ignore
      expect(clicks()).to.eql(['go_click', 'backdrop', 'backdrop']);
    });

    it("yields to the game's own objects, over it and on its slots", async () => {
      build({ root: { bones: { hook: { x: 40 } }, slots: { button_go: box(120), hook: 'hook' } } });
      layout.scene.addSlotChild('root', 'hook', tappable('hung', 20));
      app.stage.addChild(tappable('dialog', 20)).position.set(MIDDLE - 40, MIDDLE);
      app.render();
      for (const x of [-40, 0, 40]) await clickAt(x);
      expect(clicks()).to.eql(['dialog', 'go_click', 'hung']);
    });

    it("works what is under a mask, the skeleton's or the game's, inside it only", async () => {
      const slots = { mask: clipping(rectangle(40, 40), 'spine_list'), spine_list: 'root', hook: 'hook' };
      build({ root: { bones: { hook: { y: -60 } }, slots }, list: { slots: { button_go: box(80) } } });
      const panel = tappable('panel', 60);
      const mask = new game.PIXI.Graphics();
      if (major === 8) mask.rect(-10, -10, 20, 20).fill(0);
      else mask.beginFill(0).drawRect(-10, -10, 20, 20);
      panel.children[0].mask = panel.addChild(mask);
      layout.scene.addSlotChild('root', 'hook', panel);
      app.render();
      for (const [x, y] of [[0, 0], [30, 0], [0, 60], [20, 60]]) await clickAt(x, y); // prettier-ignore
      expect(clicks()).to.eql(['go_click', 'panel']);
    });

    it('orders buttons across spines, and crosses between them cleanly', async () => {
      build({
        root: { slots: { spine_child: 'root', button_go: box(20) } },
        child: { slots: { button_no: box(80) } },
      });
      await clickAt(0);
      await clickAt(30);
      await moveTo(0);
      await moveTo(90);
      expect(take()).to.equal(
        'go_hover go_down go_up go_click go_out no_hover no_down no_up no_click no_out go_hover go_out',
      );
    });

    it('works the buttons of a spine that the game has placed itself', async () => {
      build({ root: {}, popup: { slots: { button_go: box(20) } } });
      app.stage.addChild(layout.createInstance('popup')).position.set(MIDDLE + 50, MIDDLE);
      app.render();
      await clickAt(50);
      expect(clicks()).to.eql(['go_click']);
    });

    for (const withRenderer of major < 7 ? [false, true] : [false]) {
      it(`follows the pointer${withRenderer ? " by the renderer's manager" : ''}, and takes no hits for it`, async () => {
        const root = { bones: { eye_followPointer: {} }, slots: { art: region('red', 150) } };
        build({ root }, withRenderer ? { renderer: app.renderer } : {});
        app.stage.addChildAt(tappable('backdrop', 200), 0).position.set(MIDDLE, MIDDLE);
        app.render();
        layout.pointer.setPosition(1, 1);
        await clickAt(30, -20);
        layout.advance(0.1);
        expect(positionOf(layout, 'root', 'eye_followPointer')).to.eql([130, 80]);
        expect([clicks(), !!layout.interactive]).to.eql([['backdrop'], false]);

        layout.reset();
        await moveTo(0);
        expect(layout.pointer.getPosition()).to.equal(undefined);
      });
    }

    it("plays on Pixi's shared ticker", async () => {
      const engine = major === 8 ? pixi8Engine : game.createEngine();
      layout = app.stage.addChild(major === 8 ? new SpineLayout() : new SpineLayout({ engine }));
      layout.position.set(MIDDLE, MIDDLE);
      layout.createInstancesFromDataArray(sourcesOf(engine, { root: RIG }));
      layout.speed = 10;
      await layout.animations.playByName('turn');
      app.render();
      expect(colorAt(pixelsOf(app.canvas), MIDDLE + 40, MIDDLE)).to.equal('green');
    });
  });
}
