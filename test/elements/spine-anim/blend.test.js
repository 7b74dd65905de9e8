import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { at, describeOnEveryRuntime, told } from '../../support/anims.js';
import { sendMouse, sendTouch } from '../../support/browser.js';
import { mounted, picture, record, stageOf, takeReports, wantsFrames } from '../../support/elements.js';
import { MINORS } from '../../support/engines.js';
import { RIG, mesh, rectangle, rigUrl } from '../../support/fixtures.js';
import { colorAt, pixelAt } from '../../support/pixels.js';

const held = (bones) => ({ bones });
const turned = (degrees) => held({ body: { rotate: [[0, degrees]] } });
const moved = (x, y) => held({ target: { translate: [[0, x, -y]] } });

// prettier-ignore
const BLENDED = {
  ...RIG,
  bones: { ...RIG.bones, cape: { y: -70 }, arm: { x: -70 }, goal: { x: -70, y: 50 } },
  slots: { ...RIG.slots, cape: mesh('blue', rectangle(20, 20)) },
  ik: { reach: { bones: ['arm'], target: 'goal', mix: 0 } },
  animations: {
    ...RIG.animations,
    slow: { bones: { body: { translate: [[0, 0, 0], [2, 40, 0]] } }, events: [[1.5, 'step', { int: 1 }]] },
    fast: {
      bones: { body: { translate: [[0, 0, 0], [1, 80, 0]] }, hand: { translate: [[0, 0, 40]], scale: [[0, 3]] } },
      slots: {
        head: { attachment: [[0, 'blink']] },
        foot: { alpha: [[0, 0]] },
        cape: { deform: [[0, Array(4).fill([80, 0])]] },
      },
      ik: { reach: [[0, 1]] },
      events: [[0.25, 'step', { int: 2 }]],
    },
    eased: { bones: { body: { translate: [[0.2, 10, 0, 'stepped'], [0.4, 30, 5, 'inOut'], [0.8, -20, 40], [1, 0, 0]] } } },
    west: turned(170), east: turned(-170), nearly: turned(350), little: turned(10), upright: turned(0),
    spin: held({ body: { rotate: [[0, 0], [1, 300]] } }),
    ahead: moved(0, 0), left: moved(-30, 0), right: moved(30, 0), up: moved(0, -30), down: moved(0, 30),
  },
};

const blend = (stops, value, more = '') =>
  `<spine-blend name="move" stops="${stops}" value="${value}" ${more}></spine-blend>`;
const MOVE = (value, more) => blend('slow 0, fast 1', value, more);
const LOOK = 'ahead 0 0, left -1 0, right 1 0, up 0 -1, down 0 1';

/** How far `body` has turned anticlockwise, from where it has taken `head`. */
function angleOf(anim) {
  const { x, y } = anim.bonePosition('head');
  return (Math.round((Math.atan2(-x, -y) * 180) / Math.PI) + 360) % 360;
}

describeOnEveryRuntime('<spine-blend>', BLENDED, (staged) => {
  it('gives the weighted mean at one phase, with setup for what a stop does not key', async () => {
    const { stage, anim } = await staged('animation="move"', MOVE(0.25));
    // A cycle is 0.75 × 2 + 0.25 × 1 seconds. Halfway, `slow` is at 20 and `fast` at 40.
    expect(anim.duration).to.be.closeTo(1.75, 1e-6);
    stage.advance(0.875);
    expect([at(anim, 'body'), at(anim, 'hand'), anim.time.toFixed(3)]).to.eql([[25, 0], [40, 30], '0.875']); // prettier-ignore
    const pixels = await picture(stage);
    expect(pixelAt(pixels, 60, 140)[3]).to.be.closeTo(191, 2);
    expect([107, 113, 127, 133].map((x) => colorAt(pixels, x, 170))).to.eql([
      'clear',
      'blue',
      'blue',
      'clear',
    ]);
    expect([153, 158].map((x) => colorAt(pixels, x, 130))).to.eql(['white', 'clear']);
    const { a, b } = anim.actor.rig.bone('arm').worldMatrix();
    expect((Math.atan2(-b, a) * 180) / Math.PI).to.be.closeTo(22.5, 0.01);

    anim.firstElementChild.value = 0.75;
    expect([at(anim, 'body'), anim.time.toFixed(3)]).to.eql([[35, 0], '0.625']);
    stage.advance(1.25);
    expect(at(anim, 'body')).to.eql([35, 0]);
  });

  it('takes events and attachments from the heaviest stop alone', async () => {
    const { stage, anim } = await staged('animation="move"', MOVE(0.4));
    const events = record(anim, 'spine-event', 'spine-loop');
    const head = async () => colorAt(await picture(stage), 100 + at(anim, 'head')[0], 60);
    stage.advance(1.6);
    expect([told(events), await head()]).to.eql([['step 1', 'loop move'], 'green']);
    anim.firstElementChild.setAttribute('value', '0.6');
    stage.advance(1.4);
    expect([told(events), await head()]).to.eql([['step 2', 'loop move'], 'yellow']);
    anim.firstElementChild.setAttribute('value', '0');
    expect(await head()).to.equal('green');
  });

  it('turns the short way between stops, and never flips on the way through a cycle', async () => {
    const { stage, anim } = await staged('animation="move"', blend('west 0, east 1', 0.25));
    expect(angleOf(anim)).to.equal(175);
    anim.firstElementChild.stops = 'nearly 0, little 1';
    stage.advance(1);
    expect(angleOf(anim)).to.equal(355);
    Object.assign(anim.firstElementChild, { stops: 'upright 0, spin 1', value: 0.5 });
    const angles = [0.2, 0.5, 0.7, 0.9].map((time) => ((anim.time = time), angleOf(anim)));
    expect(angles).to.eql([30, 75, 105, 135]);
  });

  it('follows stepped and curved keys as the core does', async () => {
    const { anim } = await staged('mix="0"', blend('eased 0', 0));
    const path = (animation) => {
      anim.animation = animation;
      const times = [0, 0.19, 0.21, 0.39, 0.41, 0.47, 0.6, 0.77, 0.9];
      return times.flatMap((time) => ((anim.time = time), Object.values(anim.bonePosition('body'))));
    };
    const expected = path('eased');
    path('move').forEach((value, index) => expect(value).to.be.closeTo(expected[index], 1e-3));
  });

  it('crossfades, fades and adds as an animation does', async () => {
    const track = '<spine-track animation="move" alpha="0.5" speed="0" time="0.5"></spine-track>';
    const { stage, anim } = await staged('animation="idle" time="0.5"', MOVE(1) + track);
    // `idle` has the body at 20, and `fast` at 40.
    expect([at(anim, 'body'), at(anim, 'hand')]).to.eql([[30, 0], [40, 20]]); // prettier-ignore
    Object.assign(anim.lastElementChild, { additive: true, alpha: 1 });
    expect(at(anim, 'body')).to.eql([60, 0]);

    anim.lastElementChild.remove();
    stage.advance(1);
    Object.assign(anim, { mixes: 'idle > move: 0.8', animation: 'move' });
    stage.advance(0.2);
    expect(at(anim, 'hand')).to.eql([40, 30]);
    stage.advance(0.6);
    anim.animation = 'idle';
    stage.advance(0.1);
    expect(at(anim, 'hand')).to.eql([40, 20]);
    stage.advance(0.2);
    stage.advance(0.1);
    expect([at(anim, 'hand'), colorAt(await picture(stage), 100, 170)]).to.eql([[40, 40], 'blue']);
  });
});

describe('<spine-blend>', () => {
  let src;
  before(async () => (src = await rigUrl('4.2', BLENDED)));
  const staged = async (attributes, children, stageAttributes) => {
    const stage = await stageOf(
      `<spine-anim src="${src}" ${attributes}>${children}</spine-anim>`,
      stageAttributes,
    );
    return { stage, anim: stage.firstElementChild, child: stage.firstElementChild.firstElementChild };
  };

  for (const minor of MINORS) {
    it(`is the mean of what the Spine ${minor} core poses for each stop`, async () => {
      const hero = `src="/demo/assets/hero/${minor}/hero.json"`;
      const stage = await stageOf(
        `<spine-anim ${hero} animation="move">${blend('idle 0, jump 1, run 3', 0)}</spine-anim>` +
          ['idle', 'jump', 'run']
            .map((name) => `<spine-anim ${hero} animation="${name}"></spine-anim>`)
            .join(''),
      );
      const [mixed, ...stops] = stage.children;
      const poseOf = (anim, phase) => {
        anim.time = phase * anim.duration;
        const { bones } = anim.skeleton;
        stage.advance(0);
        return bones.flatMap((bone) => {
          const { x, y, rotation, scaleX, scaleY } = bone.pose ?? bone;
          return [x, y, rotation, scaleX * 100, scaleY * 100];
        });
      };
      const unit = fc.double({ min: 0, max: 0.99, noNaN: true });
      const property = fc.property(unit, unit, (share, phase) => {
        const value = (mixed.firstElementChild.value = share * 3);
        const weights = value < 1 ? [1 - value, value, 0] : [0, (3 - value) / 2, (value - 1) / 2];
        const poses = stops.map((stop) => poseOf(stop, phase));
        poseOf(mixed, phase).forEach((actual, index) => {
          const mean = weights.reduce((sum, weight, stop) => sum + weight * poses[stop][index], 0);
          expect(actual).to.be.closeTo(mean, 0.01);
        });
      });
      fc.assert(property, { seed: 25, numRuns: 20 });
    });
  }

  it('mixes in two dimensions, and stays at the edge for a value beyond it', async () => {
    const { anim, child } = await staged('animation="idle, move"', blend(LOOK, '0.5 0'));
    const places = [[0.5, 0], [0, -1], [-0.5, 0.5], [9, 0]].map((value) => ((child.value = value), at(anim, 'target'))); // prettier-ignore
    expect(places).to.eql([[55, -40], [40, -70], [30, -30], [70, -40]]); // prettier-ignore
  });

  it('eases on stage time, alike in one step and in many, and then rests', async () => {
    const { stage, anim, child } = await staged(
      'animation="move"',
      blend('ahead 0, right 1', 0, 'smoothing="1"'),
    );
    child.value = 1;
    expect([at(anim, 'target'), wantsFrames(stage)]).to.eql([[40, -40], true]);
    stage.advance(0.5);
    expect(anim.bonePosition('target').x).to.be.closeTo(70 - 30 * 0.05 ** 0.5, 1e-3);
    for (let step = 0; step < 5; step++) stage.advance(0.1);
    expect(anim.bonePosition('target').x).to.be.closeTo(70 - 30 * 0.05, 1e-3);
    stage.advance(3);
    expect([anim.bonePosition('target').x.toFixed(4), wantsFrames(stage)]).to.eql(['70.0000', false]);
  });

  it('follows a mouse and a finger across the box', async () => {
    const { anim, child } = await staged('animation="move"', blend(LOOK, 0, 'follow="pointer"'));
    await sendMouse({ type: 'move', position: [150, 100] });
    expect(at(anim, 'target')).to.eql([55, -40]);
    await sendTouch('start', 100, 400);
    await sendTouch('end', 100, 400);
    expect(at(anim, 'target')).to.eql([40, -10]);
    child.removeAttribute('follow');
    expect(at(anim, 'target')).to.eql([40, -40]);
  });

  it('plays in a queue, by play() and on hover', async () => {
    const { stage, anim } = await staged('animation="move > idle" mix="0" hover-animation="move"', MOVE(0.5));
    const events = record(anim, 'spine-start', 'spine-complete');
    stage.advance(1.49);
    events.length = 0;
    stage.advance(0.02);
    expect(told(events)).to.eql(['complete move', 'start idle']);
    const playing = anim.play('move', { from: 0.75, speed: 2 });
    expect(at(anim, 'body')).to.eql([30, 0]);
    stage.advance(0.38);
    expect([await playing, told(events)]).to.eql([true, ['start move', 'complete move', 'start idle']]);
    anim.dispatchEvent(new PointerEvent('pointerenter'));
    stage.advance(0);
    expect(told(events)).to.eql(['start move']);
  });

  it('frames all its stops', async () => {
    const lone = (attributes) =>
      mounted(`<spine-anim src="${src}" paused ${attributes}>${MOVE(0)}</spine-anim>`);
    const { measuredBounds } = await lone('bounds="slow, fast"');
    expect((await lone('bounds="move"')).measuredBounds).to.eql(measuredBounds);
    expect((await lone('animation="move"')).measuredBounds).to.eql(measuredBounds);
  });

  it('keeps its phase and its pose through a change of engine, and through a move', async () => {
    const { stage, anim } = await staged('animation="move"', MOVE(0.5), 'pixi="none"');
    stage.advance(0.75);
    stage.pixi = 7;
    await stage.ready;
    expect([stage.info.pixi, at(anim, 'body')]).to.eql([7, [30, 0]]);
    stage.appendChild(document.createElement('spine-group')).append(anim);
    await stage.ready;
    expect(at(anim, 'body')).to.eql([30, 0]);
  });

  it('can be added along with the animation that names it, and warns once it is gone', async () => {
    const { stage, anim } = await staged('animation="idle" mix="0"', '');
    anim.animation = 'move';
    anim.innerHTML = MOVE(1);
    await anim.ready;
    stage.advance(0.5);
    expect([at(anim, 'body'), takeReports()]).to.eql([[40, 0], []]);
    anim.replaceChildren();
    stage.advance(0.1);
    expect([at(anim, 'body'), takeReports().map(({ code }) => code)]).to.eql([[0, 0], ['unknown-animation']]); // prettier-ignore
  });

  it('leaves out a stop with a mistake, and says which', async () => {
    const { stage, anim } = await staged(
      'animation="move"',
      blend('slow 0, fsat 1, fast, jump 0, fast 2', 2),
    );
    stage.advance(0.5);
    expect(at(anim, 'body')).to.eql([40, 0]);
    const messages = takeReports().map(({ message }) => message);
    expect(messages).to.have.length(3);
    [/no animation "fsat"/, /"fast" is no stop/, /same place as "slow"/].forEach((text, index) =>
      expect(messages[index]).to.match(text),
    );
  });
});
