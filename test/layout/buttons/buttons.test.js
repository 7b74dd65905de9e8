import { expect } from '@open-wc/testing';
import { boundingBox, clipping, mesh, point, rectangle, region } from '../../support/fixtures.js';
import { describeLayouts, emptySlots, positionOf, sequenceSource, slide } from '../../support/layouts.js';

const box = (size, at) => boundingBox(rectangle(size, size, at));
const STEPS = ['hover', 'out', 'unhover', 'down', 'up', 'click', 'up_out'];
/** A nested spine whose animations are these steps, all on one bone. */
const face = (...steps) => ({
  bones: { a: {} },
  slots: { art: region('red', 20) },
  animations: Object.fromEntries(steps.map((step) => [step, slide('a', 10)])),
});

describeLayouts('buttons', (kit) => {
  let layout;
  let driver;
  let heard;
  let started;

  function create(options) {
    [heard, started] = [[], []];
    const delegate = {
      event: ({ name }) => heard.push(name),
      playback: (type, { spineId, animation }) => type === 'start' && started.push(`${spineId} ${animation}`),
    };
    layout = kit.create({ delegate, ...options });
    ({ driver } = layout);
    return layout;
  }
  const build = (project) => create().createInstancesFromDataArray(kit.sources(project));
  const keysAt = (...points) => points.map(([x, y]) => driver.buttonAt({ x, y })?.key ?? '-').join(' ');
  const at = (x, y = 0, more) => ({ x, y, ...more });
  const take = () => heard.splice(0).join(' ');

  it('fires each step of a press, inside and out', () => {
    build({ root: { slots: { button_go: box(20) } } });
    driver.pointer('move', at(0));
    driver.pointer('down', at(0));
    driver.pointer('up', at(1));
    expect(take()).to.equal('go_hover go_down go_up go_click');
    driver.pointer('down', at(0));
    driver.pointer('move', at(50));
    driver.pointer('up', at(50));
    expect(take()).to.equal('go_down go_out go_unhover go_up_out');
    driver.pointer('down', at(50));
    driver.pointer('up', at(0));
    expect(take(), 'a release with no press').to.equal('go_hover');
  });

  it('leaves after a touch, and counts several fingers as one press', () => {
    build({ root: { slots: { button_go: box(20) } } });
    const [one, two] = [1, 2].map((id) => at(0, 0, { id, touch: true }));
    driver.pointer('down', one);
    driver.pointer('down', two);
    driver.pointer('up', one);
    expect(take()).to.equal('go_hover go_down');
    driver.pointer('up', two);
    expect(take()).to.equal('go_up go_click go_out go_unhover');
  });

  it('presses every button of a key from code, but one that is held', () => {
    build({
      root: { bones: { b: { x: 50 } }, slots: { spine_tab_1: 'root', spine_tab_2: 'b' } },
      tab: { slots: { 'button_pick me': box(20) } },
    });
    const clicked = [];
    layout.animations.addEventListener('pick me_click', (id) => clicked.push(id));
    expect([layout.scene.press('pick me'), layout.scene.press('nothing')]).to.eql([true, false]);
    driver.pointer('down', at(0));
    layout.scene.press('pick me');
    expect(clicked).to.eql(['tab_1', 'tab_2', 'tab_2']);
  });

  it('takes hits on a bounding box in a skeleton with no images, through any transform', () => {
    const [{ skeleton }] = kit.sources({
      root: { bones: { button_go: { x: 30, rotation: 45 } }, slots: { button_go: box(20) } },
    });
    create().createInstancesFromDataArray([{ name: 'root', skeleton }]);
    layout.scale.set(2);
    layout.position.set(7, 9);
    expect(keysAt([30, 0], [43, 0], [39, 9])).to.equal('go go -');
    expect(driver.buttons.all[0].bounds().width).to.be.closeTo(20 * Math.SQRT2, 0.01);
  });

  it('follows changes of attachment, skin and weighted bones', () => {
    const weights = [{ root: 1 }, { pull: 1 }, { pull: 1 }, { root: 1 }];
    const show = (name) => ({ slots: { button_go: { attachment: [[0, name]] } } });
    build({
      root: {
        bones: { pull: {} },
        slots: {
          button_go: {
            attachments: { small: region('red', 10), soft: mesh('red', rectangle(40, 40), { weights }) },
          },
        },
        skins: { shifted: { button_go: { small: region('red', 10, 10, { x: 15 }) } } },
        animations: { soft: show('soft'), none: show(null), pull: slide('pull', 40) },
      },
    });
    const keys = () => keysAt([0, 0], [15, 0], [55, 0]);
    expect(keys()).to.equal('go - -');
    layout.skins.apply('shifted');
    expect(keys()).to.equal('- go -');
    layout.animations.playByName('soft');
    expect(keys()).to.equal('go go -');
    layout.animations.playLastFrame('root', 'pull');
    expect(keys()).to.equal('go go go');
    layout.animations.playByName('none');
    expect([keys(), driver.buttons.all[0].bounds()]).to.eql(['- - -', undefined]);
  });

  if (kit.major >= 6) {
    it('follows the frames of a sequence', () => {
      create().createInstancesFromDataArray([sequenceSource(kit.engine, 'button_go')]);
      expect(keysAt([-8, 0], [8, 0])).to.equal('go go');
      layout.animations.playByName('second');
      expect(keysAt([-8, 0], [8, 0])).to.equal('go -');
    });
  }

  it('takes no hits outside a mask, its own or that of a spine which holds it', () => {
    build({
      root: {
        slots: {
          window: clipping(rectangle(40, 40), 'spine_list'),
          button_own: box(30, { x: -20 }),
          spine_list: 'root',
        },
      },
      list: { slots: { button_row: box(30, { x: 20 }) } },
    });
    expect(keysAt([-30, 0], [-10, 0], [10, 0], [30, 0])).to.equal('- own row -');
  });

  it('takes no hits inside a spine that is hidden', () => {
    build({
      root: {
        slots: { spine_popup: point() },
        animations: { hide: { slots: { spine_popup: { attachment: [[0, null]] } } } },
      },
      popup: { slots: { button_ok: box(20) } },
    });
    expect(keysAt([0, 0])).to.equal('ok');
    layout.animations.playByName('hide');
    expect([keysAt([0, 0]), driver.buttons.all[0].bounds()]).to.eql(['-', undefined]);
  });

  it('gives a hit to the topmost button, across spines and as the draw order changes', () => {
    build({
      root: {
        slots: { button_back: box(60), spine_child: 'root', button_front: box(20), art: region('red', 99) },
        animations: { raise: { drawOrder: [[0, { spine_child: 1 }]] } },
      },
      child: { slots: { button_middle: box(40) } },
    });
    expect(keysAt([0, 0], [15, 0], [25, 0])).to.equal('front middle back');
    layout.animations.playByName('raise');
    expect(keysAt([0, 0])).to.equal('middle');
  });

  describe('made of a bone', () => {
    const project = {
      root: {
        bones: {
          button_go: {},
          label: { parent: 'button_go', x: 50 },
          button_close: { parent: 'button_go', y: 50 },
          aside: { x: -50 },
        },
        slots: {
          plain: { bone: 'button_go', attachment: region('blue', 200) },
          spine_face_1: 'button_go',
          text_label: 'label',
          spine_face_2: 'button_close',
          spine_face_3: 'aside',
        },
      },
      face: {
        ...face('hover', 'unhover', 'down', 'up', 'click'),
        slots: { art: region('red', 20), ...emptySlots('spine_icon') },
      },
      icon: face('down', 'out', 'unhover', 'hover_loop'),
    };
    beforeEach(() => {
      build(project);
      layout.texts.seed('label', 'WW');
    });

    it('covers its spines and texts, and not plain art or what a nearer button has', () => {
      expect(keysAt([0, 0], [50, 0], [0, -50], [-50, 0], [0, 50])).to.equal('go go close - -');
    });

    it('does not change hover between its parts, and clicks when released on another', () => {
      driver.pointer('down', at(0));
      driver.pointer('move', at(50));
      driver.pointer('up', at(50));
      expect(take()).to.equal('go_hover go_down go_up go_click');
    });

    it('plays the first animation that each spine inside it has, at any depth, from the start', () => {
      const after = (action) => (action(), layout.advance(0.5), started.splice(0));
      const [button] = driver.buttons.all;
      expect(after(() => button.hover(true))).to.eql(['face_1 hover']);
      expect(after(() => button.down())).to.eql(['face_1 down', 'icon_face_1 down']);
      expect(after(() => button.up(false))).to.eql(['face_1 unhover', 'icon_face_1 out']);
      button.hover(false);
      expect(positionOf(layout, 'face_1', 'a')).to.eql([0, 0]);
      expect(after(() => layout.scene.press('go'))).to.eql(['face_1 click', 'icon_face_1 down']);
    });
  });

  it("plays the spine on a button slot's own bone, but none for a slot on the root bone", () => {
    build({
      root: {
        bones: { knob: {} },
        slots: {
          button_a: { bone: 'knob', attachment: box(9) },
          button_b: box(9),
          spine_face_1: 'knob',
          spine_face_2: 'root',
        },
      },
      face: face(...STEPS),
    });
    for (const key of ['a', 'b']) layout.scene.press(key);
    layout.advance(0.1);
    expect(started).to.eql(['face_1 click']);
  });

  it('stops in the middle of a press when a listener resets the layout', () => {
    build({ root: { slots: { button_go: box(20) } } });
    layout.animations.addEventListener('go_up', () => layout.reset());
    driver.pointer('down', at(0));
    driver.pointer('up', at(0));
    expect([take(), driver.buttons.all]).to.eql(['go_hover go_down go_up', []]);
  });
});
