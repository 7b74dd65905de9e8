import { expect } from '@open-wc/testing';
import { at, describeOnEveryRuntime } from '../../support/anims.js';
import { resetMouse, sendMouse, sendTouch } from '../../support/browser.js';
import {
  afterTest,
  mount,
  mounted,
  picture,
  record,
  stageOf,
  takeReports,
  until,
} from '../../support/elements.js';
import { RIG, boundingBox, exportFiles, publish, rectangle, region, rigUrl } from '../../support/fixtures.js';
import { colorAt } from '../../support/pixels.js';

const moveTo = (...position) => sendMouse({ type: 'move', position });
afterEach(() => resetMouse());

/** `tail` lags behind by all of each move, and `hair`, which points up, swings. */
const SWINGING = {
  bones: { tail: { y: 40 }, hair: { rotation: 90, length: 50 }, tip: { parent: 'hair', x: 50 } },
  slots: { tail: region('red', 20) },
  physics: {
    lag: { bone: 'tail', x: 1, y: 1, inertia: 1, damping: 0.85 },
    swing: { bone: 'hair', rotate: 1, inertia: 1 },
  },
};
const FRAME = 1 / 60;

describeOnEveryRuntime(
  'inertia',
  SWINGING,
  (staged) => {
    it('leaves physics behind when the element moves or turns, and then lets it settle', async () => {
      const { stage, anim } = await staged();
      const settle = () => Array.from({ length: 300 }, () => stage.advance(FRAME));
      stage.advance(FRAME);
      Object.assign(anim, { x: 20, y: 10 });
      stage.advance(0);
      stage.advance(FRAME);
      expect(anim.bonePosition('tail').x).to.be.closeTo(-20, 1);
      expect(anim.bonePosition('tail').y).to.be.closeTo(-50, 1);
      settle();
      expect(at(anim, 'tail')).to.eql([0, -40]);
      anim.rotation = 10;
      stage.advance(FRAME);
      expect(anim.bonePosition('tail').x).to.be.closeTo(-7, 1);
    });
  },
  (minor) => minor >= '4.2',
);

describe('inertia', () => {
  let src;
  before(async () => (src = await rigUrl('4.2', SWINGING)));

  /** How far `tail` lags across, a frame after something has moved. */
  async function lagAfter(move, attributes = '') {
    const stage = await stageOf(
      `<spine-camera></spine-camera><spine-anim src="${src}" ${attributes}></spine-anim>`,
    );
    const anim = stage.lastElementChild;
    stage.advance(FRAME);
    move(anim, stage);
    stage.advance(FRAME);
    return anim.bonePosition('tail').x;
  }

  it('scales the shake, in the units of the skeleton, and 0 turns it off', async () => {
    const move = (anim) => (anim.x = 20);
    expect(await lagAfter(move, 'inertia="0.5"')).to.be.closeTo(-10, 0.5);
    expect(await lagAfter(move, 'scale="-2 2"')).to.be.closeTo(10, 0.5);
    expect(await lagAfter(move, 'inertia="0"')).to.be.closeTo(0, 0.01);
  });

  it('feels the box move, and neither the camera nor a turn to face the other way', async () => {
    expect(await lagAfter((_, stage) => (stage.style.translate = '20px'))).to.be.closeTo(-20, 1);
    expect(await lagAfter((_, stage) => stage.lookAt(30, 0))).to.be.closeTo(0, 0.01);
    expect(await lagAfter((anim) => (anim.scale = [-1, 1]))).to.be.closeTo(0, 0.01);
  });

  it('wakes a skeleton at rest when its box moves', async () => {
    const anim = await mounted(`<spine-anim src="${src}" bounds="-150 -150 300 300"></spine-anim>`);
    for (let step = 0; step < 60; step++) anim.advance(0.1);
    await until(() => !anim.actor.stage.moving && !anim.actor.stage.dirty);
    anim.style.marginLeft = '30px';
    await until(() => anim.bonePosition('tip').x < -2);
  });

  it('shakes the spines of a layout', async () => {
    const project = await publish(exportFiles({ root: { slots: { spine_pet: 'root' } }, pet: SWINGING }));
    const stage = await stageOf(`<spine-layout src="${project.url('root.json')}"></spine-layout>`);
    const layout = stage.firstElementChild;
    stage.advance(FRAME);
    layout.x = 20;
    stage.advance(FRAME);
    expect(layout.bonePosition('tail').x).to.be.closeTo(-20, 1);
  });
});

describeOnEveryRuntime("the core's own objects", RIG, (staged) => {
  it('lets a pose callback move a bone over the animation', async () => {
    const { stage, anim } = await staged('animation="idle"');
    const bone = anim.skeleton.findBone('body');
    const remove = anim.addPoseCallback(() => ((bone.pose ?? bone).x *= -1));
    stage.advance(0.5);
    expect(at(anim, 'head')).to.eql([-20, -40]);
    remove();
    expect(at(anim, 'head')).to.eql([20, -40]);
  });

  it('plays what is set on its animationState', async () => {
    const { stage, anim } = await staged('animation="idle"');
    const playing = anim.play('walk');
    stage.advance(0.1);
    anim.animationState.setAnimation(0, 'wave', true);
    stage.advance(0.5);
    expect([at(anim, 'hand'), await playing]).to.eql([[40, 0], false]);
  });
});

describe('touching a <spine-anim>', () => {
  const WITH_AREAS = {
    ...RIG,
    slots: { ...RIG.slots, zone: { bone: 'head', attachments: { face: boundingBox(rectangle(60, 20)) } } },
  };
  let src;
  before(async () => (src = await rigUrl('4.2', WITH_AREAS)));

  async function staged(attributes = '', children = '') {
    const stage = await stageOf(`<spine-anim src="${src}" ${attributes}>${children}</spine-anim>`);
    return { stage, anim: stage.firstElementChild };
  }

  describe('from code', () => {
    it('lists its slots and bones', async () => {
      const { anim } = await staged();
      expect([anim.slots, anim.bones]).to.eql([
        Object.keys(WITH_AREAS.slots),
        ['root', ...Object.keys(RIG.bones)],
      ]);
    });

    it('calls back in every frame of a skeleton at rest, from before its load and past a change of Pixi', async () => {
      const anim = mount(`<spine-anim src="${src}"></spine-anim>`);
      let calls = 0;
      const remove = anim.addPoseCallback(() => calls++);
      expect(anim.skeleton).to.equal(undefined);
      await until(() => calls > 3);
      await Object.assign(anim, { pixi: 7 }).ready;
      calls = 0;
      await until(() => calls > 3);
      remove();
      await until(() => !anim.actor.stage.moving);
    });

    it('shows a change to a skeleton that was taken earlier, baked or paused', async () => {
      const { stage, anim } = await staged('animation="walk" baked');
      const { skeleton } = anim;
      stage.advance(0.1);
      skeleton.findBone('hand').y = 0;
      expect(colorAt(await picture(stage), 140, 100)).to.equal('white');
    });

    it('reports a callback that throws, and plays on', async () => {
      const { stage, anim } = await staged('animation="idle"');
      const { onerror } = window;
      window.onerror = () => true;
      afterTest(() => (window.onerror = onerror));
      const remove = anim.addPoseCallback(() => anim.skeleton.findBone('nose').x++);
      stage.advance(0.5);
      remove();
      expect([anim.status, at(anim, 'body'), takeReports()[0].code]).to.eql(['ready', [20, 0], 'callback']);
    });
  });

  describe('area', () => {
    async function clicks(target, ...points) {
      const events = record(target, 'click');
      for (const position of points) await sendMouse({ type: 'click', position });
      return events.map(({ area, slot }) => [area, slot]);
    }
    const POINTS = [[100, 60], [75, 60], [100, 100]]; // prettier-ignore

    it('names the bounding box under the pointer, over art or not, as it moves', async () => {
      const { stage, anim } = await staged('animation="jump" once');
      expect(await clicks(stage, ...POINTS)).to.eql([['face', 'head'], ['face', undefined], [undefined, 'body']]); // prettier-ignore
      stage.advance(1);
      expect(await clicks(stage, [75, 60], [75, 10])).to.eql([[undefined, undefined], ['face', undefined]]); // prettier-ignore
      anim.inert = true;
      expect(await clicks(stage, [75, 10])).to.eql([[undefined, undefined]]);
    });

    it('is on the event with which the pointer enters the box', async () => {
      await moveTo(700, 500);
      const { stage } = await staged();
      const events = record(stage, 'pointerenter');
      await moveTo(100, 60);
      expect(events.map(({ area }) => area)).to.eql(['face']);
    });

    it('does so in a layout', async () => {
      const project = await publish(exportFiles({ root: { slots: { spine_pet: 'root' } }, pet: WITH_AREAS }));
      const stage = await stageOf(`<spine-layout src="${project.url('root.json')}"></spine-layout>`);
      expect((await clicks(stage, ...POINTS)).map(([area]) => area)).to.eql(['face', 'face', undefined]);
    });
  });

  describe('<spine-bone follow="drag">', () => {
    const draggable = (...names) =>
      names.map((name) => `<spine-bone name="${name}" follow="drag"></spine-bone>`).join('');
    async function drag(from, to) {
      await moveTo(...from);
      await sendMouse({ type: 'down' });
      await moveTo(...to);
    }

    it('goes with the pointer that took it, and returns smoothly, with no click', async () => {
      const { stage, anim } = await staged('', draggable('target'));
      const clicks = record(stage, 'click');
      await drag([145, 65], [105, 185]);
      expect(at(anim, 'target')).to.eql([0, 80]);
      expect(getComputedStyle(stage.shadowRoot.querySelector('.box')).cursor).to.equal('grabbing');
      await sendMouse({ type: 'up' });
      const way = Array.from({ length: 8 }, () => (stage.advance(0.05), at(anim, 'target')[0]));
      expect(way).to.eql([2, 8, 16, 24, 32, 38, 40, 40]);
      await moveTo(20, 20);
      expect([at(anim, 'target'), clicks]).to.eql([[40, -40], []]);
    });

    it('is taken by the art that it carries, the nearest first, and not from elsewhere', async () => {
      const { stage, anim } = await staged('scale="2" y="40"', draggable('body', 'head'));
      const moved = async (from) => {
        await drag(from, [from[0] + 20, from[1]]);
        const result = [at(anim, 'body')[0], at(anim, 'head')[0]];
        await sendMouse({ type: 'up' });
        stage.advance(1);
        return result;
      };
      expect(await moved([70, 170])).to.eql([10, 10]);
      expect(await moved([83, 43])).to.eql([0, 10]);
      expect(await moved([10, 10])).to.eql([0, 0]);
    });

    it('returns to the place that its attributes give', async () => {
      const { stage, anim } = await staged(
        '',
        '<spine-bone name="target" follow="drag" x="70" y="0"></spine-bone>',
      );
      await drag([170, 100], [170, 20]);
      expect(at(anim, 'target')).to.eql([70, -80]);
      await sendMouse({ type: 'up' });
      stage.advance(1);
      expect(at(anim, 'target')).to.eql([70, 0]);
    });

    it('goes with a finger, which elsewhere scrolls the page', async function () {
      // Only Chromium's driver scrolls for a finger.
      if (!window.chrome) this.skip();
      mount('<div style="height: 3000px"></div>');
      const { anim } = await staged('', draggable('hand'));
      const swipe = async (x) => {
        await sendTouch('start', x, 150);
        for (const y of [120, 90, 60]) await sendTouch('move', x, y);
      };
      await swipe(140);
      await until(() => at(anim, 'hand')[1] === -50);
      await sendTouch('end', 140, 60);
      expect(scrollY).to.equal(0);
      await swipe(10);
      await until(() => scrollY > 0);
      await sendTouch('end', 10, 60);
    });
  });

  describe('<spine-html follow>', () => {
    const label = (follow) =>
      `<spine-html bone="head" follow="${follow}"><div style="width: 40px; height: 10px"></div></spine-html>`;
    function boxOf(anim) {
      const { x, y, width, height } = anim.querySelector('div').getBoundingClientRect();
      return [x + width / 2, y + height / 2, width, height].map(Math.round);
    }

    it('turns and scales about its bone, each only if asked', async () => {
      const { stage, anim } = await staged('animation="turn" once scale="2"', label('rotation scale'));
      stage.advance(1);
      expect(boxOf(anim)).to.eql([180, 100, 20, 80]);
      expect(parseFloat(getComputedStyle(anim.firstElementChild).rotate)).to.be.closeTo(90, 0.01);
      for (const [follow, size] of Object.entries({ rotation: [10, 40], scale: [80, 20], '': [40, 10] })) {
        anim.firstElementChild.setAttribute('follow', follow);
        stage.advance(0);
        expect(boxOf(anim), follow).to.eql([180, 100, ...size]);
      }
    });

    it('stays readable on a skeleton that faces the other way', async () => {
      const { stage, anim } = await staged('animation="turn" scale="-1 1"', label('rotation scale'));
      stage.advance(1 / 3);
      const { rotate, scale } = getComputedStyle(anim.firstElementChild);
      expect([Math.round(parseFloat(rotate)), parseFloat(scale)]).to.eql([-30, 1]);
    });
  });
});
