import { expect } from '@open-wc/testing';
import { mounted, nextFrame, record, stageOf } from '../support/elements.js';
import { MINORS } from '../support/engines.js';
import { exportFiles, publish, region, RIG, rigUrl } from '../support/fixtures.js';
import { dust, openScene, placeOf, projectFiles, square } from './spine-layout/scene.js';

const AGES = 1e9;
const EVENTS = ['spine-start', 'spine-loop', 'spine-complete', 'spine-event'];

async function animWith(attributes, minor, rig) {
  const stage = await stageOf(`<spine-anim src="${await rigUrl(minor, rig)}" ${attributes}></spine-anim>`);
  return stage.firstElementChild;
}

const xOf = (anim, bone) => Math.round(anim.bonePosition(bone).x);

describe('a skeleton in a huge step', () => {
  for (const minor of MINORS) {
    it(`lands on the right pose on each track, and plays on, in Spine ${minor}`, async () => {
      const anim = await animWith('animation="jump > walk, idle"', minor);
      const events = record(anim, ...EVENTS);
      anim.advance(AGES + 0.7);
      expect([xOf(anim, 'foot'), xOf(anim, 'body'), anim.time.toFixed(3)]).to.eql([-24, 12, '0.200']);
      expect(events.splice(0).length).to.be.within(5, 20);
      anim.advance(1);
      expect(events.map(({ type, detail }) => detail.string ?? type)).to.eql([
        'left',
        'spine-loop',
        'right',
        'spine-loop',
      ]);
    });
  }

  it('fires events up to the limit, of many cycles or of many keys', async () => {
    const flood = {
      events: Array.from({ length: 5000 }, (_, key) => [key / 5000, 'step']),
      bones: RIG.animations.idle.bones,
    };
    const anim = await animWith('animation="walk"', '4.2', {
      ...RIG,
      animations: { ...RIG.animations, flood },
    });
    const events = record(anim, ...EVENTS);
    anim.advance(1000);
    expect(events.splice(0).length).to.be.within(1000, 1010);
    const played = anim.play('flood', { mix: 0 });
    anim.advance(1);
    expect(events.length).to.be.within(1000, 1010);
    expect(await played).to.equal(true);
  });

  it('does not pile up crossfades that never end', async () => {
    const anim = await animWith(`animation="idle" mix="${AGES}"`);
    for (let change = 0; change < 100; change++) {
      anim.animation = change % 2 ? 'walk' : 'wave';
      anim.actor.stage.advance(0.01);
    }
    let depth = 0;
    for (let [entry] = anim.animationState.tracks; entry; entry = entry.mixingFrom) depth++;
    expect(depth).to.be.within(10, 40);
  });

  it('ends a billion repeats, and gives the rest of the time to what follows', async () => {
    const anim = await animWith('animation="idle" mix="0"');
    const played = anim.play('walk', { repeat: AGES, reverse: true });
    await nextFrame();
    anim.advance(AGES + 0.25);
    expect([await played, xOf(anim, 'body')]).to.eql([true, 10]);
  });

  it('stops when a listener answers every end with another animation', async () => {
    const { actor } = await animWith('animation="jump" once');
    let ends = 0;
    actor.onEvent = ({ type }) => type === 'complete' && (ends++, actor.session.play('jump'));
    actor.stage.advance(AGES);
    expect(ends).to.be.within(300, 1000);
  });

  it('lets physics come to rest', async () => {
    const files = exportFiles({ rig: RIG });
    files['rig.json'].physics = [{ name: 'sway', bone: 'head', x: 1, y: 1 }];
    const { url } = await publish(files);
    const anim = await mounted(
      `<spine-anim src="${url('rig.json')}" animation="jump" once paused></spine-anim>`,
    );
    anim.advance(AGES);
    expect(anim.bonePosition('head').y).to.be.closeTo(-90, 0.5);
  });

  it('keeps its pace after frames at any speed', async () => {
    const anim = await mounted(`<spine-anim src="${await rigUrl()}" animation="walk"></spine-anim>`);
    const steps = [];
    anim.addTickCallback((seconds) => steps.push(seconds));
    for (const speed of [AGES, 1e308]) {
      anim.speed = speed;
      while (steps.length < 3) await nextFrame();
      expect(steps.splice(0).at(-1)).to.be.above(1e6);
    }
    Object.assign(anim, { paused: true, time: 0.1 });
    anim.advance(0.1);
    expect(xOf(anim, 'foot')).to.equal(-24);
  });
});

describe('a layout in a huge step', () => {
  // prettier-ignore
  const glide = (bone, seconds, from, to, more) => ({ bones: { [bone]: { translate: [[0, from, 0], [seconds, to, 0]] } }, ...more });
  const root = {
    bones: { wheel: {}, ball: {}, lamp: {}, door: {} },
    slots: { wheel: region('red', 20), particles_dust: {} },
    events: { tick: {} },
    animations: {
      'state_on/spin_loop': glide('wheel', 2, 0, 100, { events: [[0.25, 'tick']] }),
      'state_on/intro_next_out': glide('ball', 100, 0, 0),
      out_next_back: glide('ball', 1, 0, 100),
      back_next_out: glide('ball', 2, 100, 0),
      'event_tick/flash': glide('lamp', 1, 0, 100),
      'state_on/open': glide('door', 500, 0, 70),
    },
  };

  it('lands its loops, its rings of `_next_`, its one-shots and what its events play', async () => {
    const files = {
      ...projectFiles('4.2', { root }),
      'particles.json': dust('dot.png'),
      'dot.png': square('#fff'),
    };
    delete files['texts.json'];
    const { stage, layout } = await openScene({ folder: await publish(files), attributes: 'state="on"' });
    const events = record(layout, ...EVENTS);
    // The ring starts at 100 s, and takes 3 s. A billion less 100 is a multiple of that.
    stage.advance(AGES + 0.5);
    expect(Object.keys(root.bones).map((bone) => placeOf(layout, bone)[0])).to.eql([25, 50, 25, 70]);
    expect(events.length).to.be.below(1000);
    stage.advance(1.5);
    expect(placeOf(layout, 'ball')[0]).to.equal(50);

    layout.speed = 1e308;
    stage.advance(1e308);
    layout.speed = 1;
    const [before] = placeOf(layout, 'ball');
    stage.advance(0.4);
    expect(placeOf(layout, 'ball')[0]).to.be.within(0, 100).and.not.equal(before);
  });
});
