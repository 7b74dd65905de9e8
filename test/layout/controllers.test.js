import { expect } from '@open-wc/testing';
import { setViewport } from '../support/browser.js';
import { RIG, region } from '../support/fixtures.js';
import { describeLayouts, emptySlots, positionOf, sequenceSource, slide } from '../support/layouts.js';

describeLayouts('skins', (kit) => {
  const dressed = (skins) => ({ slots: { body: { attachments: {}, shown: 'body' } }, skins });

  it('starts in a whole default skin, else in basic, else in the skin that shows most', async () => {
    const [basic, party] = ['green', 'blue'].map((color) => ({ body: region(color, 20) }));
    const cases = [{ ...RIG, skins: { basic } }, dressed({ party, basic }), dressed({ bare: {}, party })];
    const colors = [];
    for (const root of cases) colors.push(await kit.colorAt(kit.build({ root }), 0, 0));
    expect([colors, kit.problems]).to.eql([['red', 'green', 'blue'], []]);
  });

  it('changes skin rather than go blank for an animation, until one is applied', async () => {
    const skins = { front: { body: region('red', 20) }, back: { body: { rear: region('blue', 20) } } };
    const away = { slots: { body: { attachment: [[0, 'rear']] } } };
    const layout = kit.build({ root: { ...dressed(skins), animations: { away, init: slide('root', 1) } } });
    const colors = [];
    for (const step of [
      () => layout.animations.play('root', 'away'),
      () => layout.animations.reset('root', 'away'),
      () => [layout.skins.apply('front'), layout.animations.play('root', 'away')],
      () => layout.skins.resetBySpineID('root'),
    ]) {
      step();
      colors.push(await kit.colorAt(layout, 0, 0));
    }
    expect(colors).to.eql(['blue', 'red', 'clear', 'blue']);
  });

  it('warns once of a skeleton that draws nothing, but not of an invisible button', async () => {
    const hidden = (slot) => ({
      slots: { [slot]: { attachments: { art: region('red', 20) }, shown: undefined } },
    });
    const root = { slots: emptySlots('spine_guest_1', 'spine_guest_2', 'spine_pad', 'spine_rig') };
    kit.build({ root, guest: hidden('body'), pad: hidden('button_go'), rig: RIG });
    await Promise.resolve();
    const [warning, ...others] = kit.problems.splice(0);
    expect([warning.level, warning.code, others]).to.eql(['warning', 'nothing-drawn', []]);
    expect(warning.message).to.include('"guest"').and.include('no slot shows an image');
  });

  it('dresses every spine that has a skin, or one, and warns of what it does not know', async () => {
    const root = { bones: { l: { x: -50 }, r: { x: 50 } }, slots: { spine_rig_1: 'l', spine_rig_2: 'r' } };
    const layout = kit.build({ root, rig: RIG });
    const { skins } = layout;
    skins.apply('cool');
    skins.applyBySpineID('rig_2', 'warm');
    skins.applyBySpineID('rig_2', 'hot');
    skins.applyBySpineID('rig_3', 'warm');
    expect([await kit.colorAt(layout, -50, 0), await kit.colorAt(layout, 50, 0)]).to.eql(['cyan', 'magenta']);
    expect(kit.problems.map(({ code, level }) => `${level} ${code}`)).to.eql([
      'warning unknown-skin',
      'warning unknown-spine',
    ]);
    expect([...skins.getAll()]).to.have.members(['default', 'cool', 'warm']);
    expect(skins.getSpineSkinsBySkinID('rig_1')).to.eql(skins.getList().get('rig_2'));
  });
});

describeLayouts('pointer bones', (kit) => {
  const project = {
    root: {
      bones: { neck: { x: 20, rotation: 90 } },
      slots: { spine_head: 'neck' },
      animations: { go: slide('neck', 30) },
    },
    head: {
      bones: { eye_followPointer: { x: 10 }, brow: {} },
      slots: { brow_followPointer: 'brow' },
      animations: { look: slide('eye_followPointer', 99) },
    },
  };
  const eyeOf = (layout) => positionOf(layout, 'head', 'eye_followPointer');

  it('stay put until there is a pointer, then follow it over any animation, by their strength', () => {
    const layout = kit.build(project);
    const { pointer } = layout;
    layout.scale.set(2);
    layout.advance(0.1);
    expect([eyeOf(layout), pointer.getPosition()]).to.eql([[40, -20], undefined]); // prettier-ignore
    expect(pointer.getBones().get('head')).to.eql(['eye_followPointer', 'brow']);

    layout.animations.playByName('look');
    pointer.setPosition(100, 60);
    layout.advance(0.1);
    expect(eyeOf(layout)).to.eql([100, 60]);
    pointer.strength = 0.5;
    pointer.setStrength('brow', -1);
    layout.advance(0.1);
    expect([eyeOf(layout), positionOf(layout, 'head', 'brow')]).to.eql([[70, 20], [-20, -60]]); // prettier-ignore
  });

  it('return to setup when disabled', () => {
    const layout = kit.build(project);
    layout.pointer.setPosition(100, 60);
    layout.advance(0.1);
    layout.pointer.enabled = false;
    expect(eyeOf(layout)).to.eql([20, -10]);
  });

  it('stay on a still pointer while a parent carries them, and let a delegate rest', () => {
    const layout = kit.build(project, { delegate: {} });
    const { x, y } = layout.driver.toGlobal({ x: 5, y: 6 });
    layout.pointer.setPosition(x, y);
    layout.animations.playByName('go');
    layout.advance(2);
    expect([eyeOf(layout), layout.driver.stepper.moving]).to.eql([[5, 6], false]); // prettier-ignore
  });
});

describeLayouts('orientation', (kit) => {
  const at = (x) => slide('a', x, { from: x, seconds: 0.1 });
  const turning = {
    bones: { a: {} },
    animations: { 'state_landscape/a': at(1), 'state_portrait/a': at(2), intro: at(9) },
  };
  const xOf = (layout, id = 'root') => positionOf(layout, id, 'a')[0];

  function build(project, width, height) {
    const layout = kit.create();
    layout.orientation.setSize(width, height);
    layout.createInstancesFromDataArray(kit.sources(project));
    return layout;
  }

  it('follows the window until it is given a size', async () => {
    const resize = (width, height) =>
      Promise.all([
        new Promise((done) => addEventListener('resize', done, { once: true })),
        setViewport({ width, height }),
      ]);
    const layout = kit.build({ root: turning });
    expect([layout.orientation.current, xOf(layout)]).to.eql(['landscape', 1]);
    await resize(400, 600);
    expect([layout.orientation.current, xOf(layout)]).to.eql(['portrait', 2]);
    layout.orientation.setSize(1, 2);
    await resize(800, 600);
    expect(xOf(layout)).to.equal(2);
  });

  it('keeps portrait through an animation started in the build frame', () => {
    const layout = build({ root: turning }, 1, 2);
    layout.animations.playByName('intro');
    layout.advance(0.016);
    expect(xOf(layout)).to.equal(2);
  });

  it('leaves the pose alone for a missing state, and while disabled', () => {
    const half = build({ root: { ...turning, animations: { 'state_portrait/a': at(2) } } }, 1, 2);
    half.orientation.setSize(2, 2);
    expect([half.orientation.current, xOf(half)]).to.eql(['landscape', 2]);

    const layout = build({ root: turning }, 2, 1);
    layout.orientation.enabled = false;
    layout.orientation.setSize(1, 2);
    expect(xOf(layout)).to.equal(1);
    layout.orientation.enabled = true;
    expect(xOf(layout)).to.equal(2);
  });

  it('reaches a spine that is built later', () => {
    const layout = build({ root: {}, popup: turning }, 1, 2);
    layout.createInstance('popup');
    expect(xOf(layout, 'popup')).to.equal(2);
  });
});

describeLayouts('queries', (kit) => {
  it('find spines, bones and slots by prefix', () => {
    const root = { bones: { far: { x: 100 } }, slots: { spine_rig_1: 'root', spine_rig_2: 'far' } };
    const layout = kit.build({ root, rig: RIG });
    const { spine } = layout;
    layout.position.set(1, 2);
    expect(
      [...spine.getSpinesByNamePattern('r', { not: ['_2'] }).values()].map((view) => spine.idOf(view)),
    ).to.eql(['root', 'rig_1']);
    expect(spine.getBonesByNamePattern('h').map(({ name }) => name)).to.eql(['head', 'hand', 'head', 'hand']);
    expect(spine.getSlotsByNamePattern('ha')).to.have.length(4);
    expect([spine.getSlotByName('hat').bone.name, spine.getSlotByName('ha')]).to.eql(['head', undefined]);
    expect(spine.getBonesGlobalPositionsByNamePattern('foo').foot.x).to.be.closeTo(61, 0.01);
    expect(spine.getSlotsGlobalPositionsByNamePattern('hat').hat.y).to.be.closeTo(-38, 0.01);
  });

  it('give the drawn pose, after constraints', () => {
    const layout = kit.build({
      root: {
        ...RIG,
        bones: { ...RIG.bones, arm: { length: 10 }, tip: { parent: 'arm', x: 10 }, goal: { y: 50 } },
        ik: { aim: { bones: ['arm'], target: 'goal' } },
      },
    });
    for (const name of ['blink', 'fade']) layout.animations.playByName(name);
    layout.advance(0.75);
    expect(positionOf(layout, 'root', 'tip')).to.eql([0, -10]);
    expect(layout.spine.getSlotByName('head').attachment).to.equal('blink');
    expect(layout.spine.getSlotByName('body').alpha).to.be.closeTo(0.25, 0.01);
  });

  it('are right in a nested spine of a layout that nobody sees', () => {
    const root = { bones: { arm: {} }, slots: { spine_child: 'arm' }, animations: { go: slide('arm', 10) } };
    const layout = kit.build({ root, child: {} }, { delegate: {} });
    layout.animations.playByName('go');
    layout.driver.stepper.step(0.5, false);
    expect(positionOf(layout, 'child', 'root')).to.eql([5, 0]);
  });

  async function colorOf(texture) {
    const sprite = kit.engine.display.createSprite(texture);
    sprite.anchor.set(0.25, 0.5);
    return kit.colorAt(sprite, 0, 0);
  }

  it("give a slot's texture, from a page of half the atlas's size", async () => {
    const [source] = kit.sources({ root: RIG });
    const atlasText = source.atlasText.replace(/(?<=(size|xy|orig|bounds):.*)\d+/g, (number) => number * 2);
    const layout = kit.create();
    layout.createInstancesFromDataArray([{ ...source, atlasText }]);
    expect(await colorOf(layout.spine.getSlotTexture('root', 'foot'))).to.equal('blue');
    expect(layout.spine.getSlotTexture('root', 'badge')).to.equal(null);
  });

  if (kit.major >= 6) {
    it("give the texture of a sequence's present frame", async () => {
      const layout = kit.create();
      layout.createInstancesFromDataArray([sequenceSource(kit.engine, 'art')]);
      expect(await colorOf(layout.spine.getSlotTexture('root', 'art'))).to.equal('red');
      layout.animations.playByName('second');
      expect(await colorOf(layout.spine.getSlotTexture('root', 'art'))).to.equal('green');
    });
  }

  it('clone a spine for animations only', () => {
    const layout = kit.build({
      root: { ...RIG, slots: { ...RIG.slots, ...emptySlots('text_a', 'button_b') } },
    });
    layout.getSpine('root').scale.set(2);
    const twin = layout.spine.cloneBySpineID('root', 'twin');
    layout.animations.playByName('jump');
    layout.advance(1);
    expect([twin.parent, positionOf(layout, 'twin', 'body')]).to.eql([null, [100, 0]]);
    expect([layout.driver.buttons.all.length, layout.texts.getBySpine().size]).to.eql([1, 1]);
    expect(layout.spine.clone(twin, 'root')).to.equal(undefined);
    expect(kit.problems[0].message).to.contain('taken');
  });
});
