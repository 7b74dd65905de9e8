import { expect } from '@open-wc/testing';
import { RIG, region } from '../support/fixtures.js';
import { describeLayouts, emptySlots, isResolved, positionOf, slide } from '../support/layouts.js';

const bones = { a: {}, b: {}, c: {} };
const hold = (bone, x) => slide(bone, x, { from: x });
const both = (...animations) => ({ bones: Object.assign({}, ...animations.map((each) => each.bones)) });

describeLayouts('animations', (kit) => {
  let layout;
  let animations;

  /** A root with these animations, and a child with those. Both have bones `a`, `b` and `c`. */
  function build(own, childs = {}, options) {
    const root = { bones, slots: emptySlots('spine_child'), animations: own };
    layout = kit.build({ root, child: { bones, animations: childs } }, options);
    ({ animations } = layout);
  }
  const xs = (id = 'root') => Object.keys(bones).map((bone) => positionOf(layout, id, bone)[0]);
  function run(name, seconds) {
    animations.playByName(name);
    layout.advance(seconds);
  }

  describe('by name', () => {
    it('plays the init state and the plain init as it builds', () => {
      build({ 'state_init/a': slide('a', 10) }, { init_loop: slide('b', 10) });
      layout.advance(0.5);
      expect([xs(), xs('child')]).to.eql([[5, 0, 0], [0, 5, 0]]); // prettier-ignore
      expect([animations.activeStates(), animations.activeStates({ builtIn: true })]).to.eql([[], ['init']]);
    });

    it('plays a state on every spine, and resolves with its longest member', async () => {
      build(
        { 'state_win/a': slide('a', 10), state_win_loop: slide('c', 10) },
        { state_win: slide('b', 20, { seconds: 2 }) },
      );
      const playing = animations.playState('win');
      layout.advance(1.5);
      expect([xs(), xs('child')]).to.eql([[10, 0, 5], [0, 15, 0]]); // prettier-ignore
      expect(await isResolved(playing)).to.equal(false);
      layout.advance(0.5);
      expect(await isResolved(playing)).to.equal(true);
      expect([animations.getStates(), animations.getLooping()]).to.eql([['win'], ['state_win_loop']]);
    });

    it('plays _next_ on all spines, the same in one long step as in many', () => {
      for (const steps of [1, 15]) {
        build({ intro_next_idle: slide('a', 10) }, { idle_loop: slide('b', 100) });
        animations.playByName('intro');
        for (let step = 0; step < steps; step++) layout.advance(1.5 / steps);
        expect([xs(), xs('child')]).to.eql([[10, 0, 0], [0, 50, 0]]); // prettier-ignore
      }
    });

    it('holds a _next_ through a pause, and drops it on a stop', () => {
      build({ intro_next_idle: slide('a', 10), idle: slide('b', 10) });
      run('intro', 0.5);
      animations.pause('root', 'intro_next_idle');
      layout.advance(5);
      animations.resume('root', 'intro_next_idle');
      layout.advance(0.3);
      animations.stop('root', 'intro_next_idle');
      layout.advance(5);
      expect(xs()).to.eql([8, 0, 0]);
    });

    it('takes event_next_click/ for the event next_click', () => {
      build({ 'event_next_click/a': slide('a', 10), click: slide('b', 10) });
      expect(animations.getEvents()).to.eql(['next_click']);
      animations.playEvent('next_click', 'root');
      layout.advance(2);
      expect(xs()).to.eql([10, 0, 0]);
    });

    it('plays empty animations, even in a ring', async () => {
      build({ 'state_x/none': {}, still_loop: {}, ping_next_pong: {}, pong_next_ping: {} });
      for (const play of [() => animations.playState('x'), () => animations.playByName('still')]) {
        const playing = play();
        layout.advance(0.01);
        expect(await isResolved(playing)).to.equal(true);
      }
      expect(layout.driver.stepper.moving).to.equal(false);
      run('ping', 0.1);
      expect(animations.getActive()).to.have.length(1);
    });

    it('plays nothing for an unknown state or event, and reports an unknown spine or animation', async () => {
      build({ go: slide('a', 10) });
      await Promise.all([animations.playState('x'), animations.playEvent('x'), animations.playByName('x')]);
      expect([animations.activeStates(), kit.problems]).to.eql([[], []]);
      await Promise.all([animations.play('nobody', 'go'), animations.play('root', 'og')]);
      expect(kit.problems.map(({ code }) => code)).to.eql(['unknown-spine', 'unknown-animation']);
      expect(kit.problems[1].message).to.contain('"go"');
    });
  });

  describe('claims', () => {
    it('never lets independent animations evict each other', () => {
      const turn = { bones: { a: { rotate: [[0, 0], [1, 90]] } } }; // prettier-ignore
      build({ one_loop: slide('a', 10), two_loop: slide('b', 10), turn_loop: turn });
      for (const name of ['one', 'two', 'turn']) run(name, 0.2);
      expect(xs()).to.eql([6, 4, 0]);
      expect(animations.getLooping()).to.eql(['one_loop', 'two_loop', 'turn_loop']);
    });

    it('never lets a finished animation mask a newer one', () => {
      build({ low: slide('b', 1), old: slide('a', 10), fresh: slide('a', -10) });
      run('low', 1);
      run('old', 2);
      animations.stop('root', 'low');
      run('fresh', 0.5);
      expect(xs()[0]).to.equal(-5);
    });

    it('keeps both of two animations that hold a property at one value', () => {
      build({
        one_loop: both(hold('c', 7), slide('a', 10)),
        two_loop: both(hold('c', 7), slide('b', 10)),
        other: hold('c', 8),
      });
      run('one', 0.2);
      run('two', 0.2);
      expect(xs()).to.eql([4, 2, 7]);
      run('other', 0.2);
      // It replaces the higher one, which returns to setup, and stops the lower, whose pose stays.
      expect(xs()).to.eql([4, 0, 8]);
      expect(animations.getActive()).to.eql(['other']);
    });

    it('does not rewind the loops of a state that is played again, unless told to', async () => {
      build({ 'state_idle/a_loop': slide('a', 10) });
      animations.playState('idle');
      layout.advance(1.4);
      expect(await isResolved(animations.playState('idle'))).to.equal(true);
      expect(xs()[0]).to.equal(4);
      animations.playState('idle', { restart: true });
      expect(xs()[0]).to.equal(0);
    });

    it('plays a displaced or paused loop again', () => {
      build({ idle_loop: slide('a', 10), jump: slide('a', 100) });
      run('idle', 0.5);
      run('jump', 1);
      run('idle', 0.3);
      expect(xs()[0]).to.equal(3);
      animations.pause('root', 'idle_loop');
      layout.advance(0.3);
      expect(xs()[0]).to.equal(3);
      run('idle', 0.1);
      expect(xs()[0]).to.equal(1);
    });

    it('restores only what a never-applied entry claimed, and nothing for its own replay', () => {
      build({ stay: slide('c', 10), first: both(hold('a', 1), hold('b', 2)), second: hold('a', 5) });
      run('stay', 1);
      animations.stop('root', 'stay');
      animations.playByName('first');
      animations.play('root', 'first', false, { restart: true });
      expect(xs()).to.eql([1, 2, 10]);
      run('second', 0.1);
      expect(xs()).to.eql([5, 0, 10]);
    });

    it("returns a replaced animation's attachments and colours to setup", async () => {
      const slots = { head: { attachment: [[0, 'blink']] }, foot: { alpha: [[0, 0]] } };
      layout = kit.build({
        root: { ...RIG, animations: { odd: { ...hold('hand', 1), slots }, even: hold('hand', 2) } },
      });
      ({ animations } = layout);
      const colors = async () => [await kit.colorAt(layout, 0, -40), await kit.colorAt(layout, -40, 40)];
      run('odd', 0.1);
      expect(await colors()).to.eql(['yellow', 'clear']);
      animations.playByName('even');
      expect(await colors()).to.eql(['green', 'blue']);
    });

    it('crossfades when asked to', () => {
      build({ left_loop: both(hold('a', -10), hold('b', 10)), right_loop: hold('a', 10) });
      run('left', 0.1);
      animations.mix = 1;
      run('right', 0.5);
      expect(xs()).to.eql([0, 5, 0]);
      layout.advance(1);
      expect(xs()).to.eql([10, 0, 0]);
    });
  });

  describe('control', () => {
    const states = { 'state_one/a': slide('a', 10), 'state_two/b': slide('b', 10), go: slide('c', 10) };

    it('keeps the pose on stop, and puts what remains over setup on reset', async () => {
      build(states);
      const playing = animations.playByName('go');
      animations.playState('one');
      layout.advance(0.5);
      animations.stop('root', 'go');
      expect(await isResolved(playing)).to.equal(true);
      layout.advance(0.2);
      expect(xs()).to.eql([7, 0, 5]);
      animations.reset('root', 'go');
      expect(xs()).to.eql([7, 0, 0]);
    });

    it('returns to setup only what a stopped state claimed, and lists those still active', () => {
      build(states);
      run('go', 1);
      animations.stop('root', 'go');
      for (const state of ['one', 'two', 'one']) animations.playState(state);
      expect(animations.activeStates()).to.eql(['two', 'one']);
      layout.advance(1);
      animations.stopState('one');
      expect([xs(), animations.activeStates()]).to.eql([[0, 10, 10], ['two']]); // prettier-ignore
      animations.stopState('two', false);
      expect(xs()).to.eql([0, 10, 10]);
    });

    it('clears one spine for solo, and all of them for playSolo', () => {
      build(states, states);
      animations.playState('one');
      layout.advance(0.5);
      animations.play('root', 'go', true);
      expect([xs()[0], xs('child')[0]]).to.eql([0, 5]);
      animations.playSolo('go');
      layout.advance(0.5);
      expect([xs('child'), animations.activeStates()]).to.eql([[0, 0, 5], []]); // prettier-ignore
    });

    it('freezes only a paused state, and a paused spine until it plays again', () => {
      build(states, states);
      animations.playState('one');
      animations.playState('two');
      layout.advance(0.2);
      animations.pauseState('one');
      animations.pauseBySpineID('child');
      layout.advance(0.2);
      expect([xs(), xs('child')]).to.eql([[2, 4, 0], [2, 2, 0]]); // prettier-ignore
      animations.resumeState('one');
      run('go', 0.2);
      expect([xs(), xs('child')]).to.eql([[4, 6, 2], [4, 4, 2]]); // prettier-ignore
    });

    it("multiplies the layout's speed by a spine's own, which children do not inherit", async () => {
      build(states, states);
      layout.speed = 2;
      layout.setSpineSpeed('root', 0.25);
      const playing = animations.play('root', 'go');
      run('go', 0.4);
      expect([xs()[2], xs('child')[2], animations.getSpineSpeed('root')]).to.eql([2, 8, 0.25]);
      layout.speed = 4;
      layout.advance(0.8);
      expect(await isResolved(playing)).to.equal(true);
    });

    it('jumps to a last frame, of a loop too, without events', async () => {
      build({ go: slide('a', 10, { events: [[0.5, 'ping']] }), round_loop: slide('b', 10) });
      const heard = [];
      animations.addEventListener('*', (...args) => heard.push(args));
      await Promise.all(['go', 'round_loop'].map((name) => animations.playLastFrame('root', name)));
      layout.advance(0.3);
      expect([xs(), heard]).to.eql([[10, 10, 0], []]); // prettier-ignore
    });
  });

  describe('events', () => {
    function listen(...names) {
      const heard = [];
      for (const name of names)
        animations.addEventListener(name, (id, spine, data) =>
          heard.push([name, id, layout.spine.idOf(spine), data]),
        );
      return heard;
    }

    it("runs named listeners once for a skeleton event, then its animations, then '*', and no state", () => {
      build(
        { 'event_ping/a': slide('a', 10), 'state_ping/b': slide('b', 10) },
        { go: slide('c', 10, { events: [[0.5, 'ping', { int: 3 }]] }) },
      );
      const heard = listen('*', 'ping');
      run('go', 2);
      expect(heard.map((call) => call.slice(0, 3))).to.eql([['ping', 'child', 'child'], ['*', 'child', 'child']]); // prettier-ignore
      expect(heard[0][3]).to.eql({ eventName: 'ping' });
      expect(heard[1][3]).to.include({ name: 'ping', int: 3 });
      expect(xs()).to.eql([10, 0, 0]);
    });

    it('fires keys on the first and last frames once, for listeners added after the build', () => {
      build({ init: slide('a', 10, { seconds: 0.3, events: [[0, 'first'], [0.3, 'last']] }) }); // prettier-ignore
      const heard = listen('first', 'last');
      for (let step = 0; step < 3; step++) layout.advance(0.1);
      expect(heard.map(([name]) => name)).to.eql(['first', 'last']);
      layout.advance(1);
      expect(heard).to.have.length(2);
    });

    it('fires the events of a loop that is shorter than a step', () => {
      build({ spin_loop: slide('a', 10, { seconds: 0.25, events: [[0.1, 'tick']] }) });
      const heard = listen('tick');
      layout.speed = 10;
      run('spin', 0.5);
      expect(heard).to.have.length(20);
    });

    it("passes a payload from code, which '*' does not hear", () => {
      build({});
      const heard = listen('*', 'win');
      animations.playEvent('win', 'root', { amount: 5 });
      expect(heard).to.eql([['win', 'root', 'root', { amount: 5, eventName: 'win' }]]);
    });

    it('reports a listener that throws, and runs the others', () => {
      build({ 'event_win/a': hold('a', 10) });
      const removed = () => expect.fail();
      animations.addEventListener('win', removed);
      animations.addEventListener('win', () => JSON.parse('{'));
      animations.removeEventListener('win', removed);
      const heard = listen('win');
      animations.playEvent('win');
      expect([heard.length, xs()[0], kit.problems.map(({ code }) => code)]).to.eql([1, 10, ['callback']]);
    });

    it('ends a looping sound that several spines share with the last of them', () => {
      const spin = { spin_loop: slide('a', 10, { events: [[0, 'whir_loop']] }) };
      build(spin, spin);
      const heard = [];
      animations.onSound(({ action, name }) => heard.push(`${action} ${name}`));
      run('spin', 2.5);
      animations.stop('root', 'spin_loop');
      expect(heard).to.eql(['play whir']);
      animations.stop('child', 'spin_loop');
      expect(heard).to.eql(['play whir', 'stop whir']);
    });

    it('ends the sound of a displaced animation when its state is stopped', () => {
      build({ 'state_spin/a': slide('a', 10, { events: [[0, 'whir_loop']] }), halt: slide('a', 0) });
      const heard = [];
      animations.onSound(({ action }) => heard.push(action));
      animations.playState('spin');
      layout.advance(0.1);
      run('halt', 0.1);
      animations.stopState('spin');
      expect(heard).to.eql(['play', 'stop']);
    });
  });

  describe('under a delegate', () => {
    it('tells of starts, loops, ends and events, and rests when all is over', () => {
      const told = [];
      const delegate = {
        playback: (type, { animation, spineId }) => told.push(`${type} ${spineId}/${animation}`),
        event: ({ name, source }) => told.push(`${source} ${name}`),
      };
      build({ go: slide('a', 10, { events: [[0.5, 'ping']] }) }, { go_loop: slide('a', 10) }, { delegate });
      animations.playByName('go');
      layout.driver.stepper.step(1.5, false);
      expect(told).to.eql([
        'start root/go',
        'start child/go_loop',
        'timeline ping',
        'complete root/go',
        'loop child/go_loop',
      ]);
      expect([xs()[0], xs('child')[0], layout.driver.stepper.moving]).to.eql([10, 5, true]);
      animations.stop('child', 'go_loop');
      expect(layout.driver.stepper.moving).to.equal(false);
    });

    it('holds loops and rings still, and ends one-shots at once, when motion is reduced', async () => {
      build(
        { go: slide('a', 10, { seconds: 9 }), go_loop: slide('b', 10) },
        { go_next_back: slide('a', 10), back_next_go: slide('a', 3) },
        { delegate: {} },
      );
      layout.driver.registry.reducedMotion = true;
      const playing = animations.playByName('go');
      for (let frame = 0; frame < 6; frame++) layout.advance(0.02);
      expect([xs(), xs('child'), layout.driver.stepper.moving]).to.eql([[10, 0, 0], [3, 0, 0], false]); // prettier-ignore
      expect(await isResolved(playing)).to.equal(true);
    });

    it('measures and hit-tests the art of every spine that is shown', () => {
      layout = kit.build(
        {
          root: {
            bones: { arm: { x: 15 } },
            slots: { back: region('red', 20), spine_child: 'arm', front: region('blue', 4, 4, { x: 8 }) },
          },
          child: { slots: { art: region('green', 20) } },
        },
        { delegate: {} },
      );
      layout.scale.set(3);
      const { driver } = layout;
      expect(Object.values(driver.bounds()).map(Math.round)).to.eql([-10, -10, 35, 20]);
      expect([0, 5.5, 8, 20, 40].map((x) => driver.hit({ x, y: 0 })?.slot.split('/')[1])).to.eql([
        'back',
        'art',
        'front',
        'art',
        undefined,
      ]);
    });
  });
});
