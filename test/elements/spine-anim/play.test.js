import { expect } from '@open-wc/testing';
import { at, describeOnEveryRuntime, told } from '../../support/anims.js';
import { mount, mounted, picture, record, stageOf, takeReports } from '../../support/elements.js';
import { RIG, rigUrl } from '../../support/fixtures.js';
import { colorAt } from '../../support/pixels.js';

const EVENTS = ['spine-start', 'spine-loop', 'spine-complete', 'spine-event'];

describeOnEveryRuntime('the options of play()', RIG, (staged) => {
  it('plays a part backwards, several times, with the events that lie in it', async () => {
    const { stage, anim } = await staged('mix="0"');
    const events = record(anim, ...EVENTS);
    const playing = anim.play('walk', { from: 0.1, to: 0.5, reverse: true, repeat: 2, speed: 2 });
    stage.advance(0.05);
    expect(at(anim, 'foot')).to.eql([-8, 40]);
    expect(anim.time).to.be.closeTo(0.4, 1e-6);
    stage.advance(0.3);
    expect(at(anim, 'foot')).to.eql([-24, 40]);
    stage.advance(1);
    expect(told(events)).to.eql(['start walk', 'step 1', 'loop walk', 'step 1', 'complete walk']);
    expect(await playing).to.equal(true);

    // The runtime hands that entry on to the next animation.
    anim.animation = 'walk';
    stage.advance(0.8);
    expect(at(anim, 'foot')).to.eql([-24, 40]);
    expect(told(events)).to.eql(['start walk', 'step 1', 'step 2']);
  });

  it('weighs a track by alpha, and adds one that is additive', async () => {
    const { stage, anim } = await staged('animation="idle" mix="0"');
    void anim.play('jump', { track: 1, alpha: 0.5 });
    stage.advance(0.25);
    expect(anim.bonePosition('body').x).to.be.closeTo(5, 0.01);
    expect(anim.bonePosition('body').y).to.be.closeTo(-12.5, 0.01);
    void anim.play('jump', { track: 1, additive: true });
    stage.advance(0.25);
    expect(at(anim, 'body')).to.eql([20, -25]);
  });

  it('does not add again in each frame what no lower track keys, and fades it out', async () => {
    const { stage, anim } = await staged('animation="idle"');
    void anim.play('wave', { track: 1, additive: true, mix: 0, loop: true });
    for (let frame = 0; frame < 10; frame++) stage.advance(0.05);
    expect(at(anim, 'hand')).to.eql([40, 0]);
    anim.stop(1);
    stage.advance(0.1);
    expect(at(anim, 'hand')).to.eql([40, 24]);
    for (let frame = 0; frame < 4; frame++) stage.advance(0.1);
    expect(at(anim, 'hand')).to.eql([40, 40]);
    void anim.play('jump', { track: 1, mix: 0 });
    stage.advance(0.25);
    expect(at(anim, 'body')).to.eql([0, -25]);
  });

  it('scrubs to the last frame of a loop, and back', async () => {
    const { stage, anim } = await staged('animation="turn, blink" scrub="1"');
    stage.advance(0.3);
    expect(colorAt(await picture(stage), 140, 100)).to.equal('yellow');
    anim.scrub = 0;
    expect(colorAt(await picture(stage), 100, 60)).to.equal('green');
  });
});

describe('directing a <spine-anim>', () => {
  let src;
  before(async () => (src = await rigUrl()));

  async function staged(attributes = '', children = '') {
    const stage = await stageOf(`<spine-anim src="${src}" ${attributes}>${children}</spine-anim>`);
    return { stage, anim: stage.firstElementChild, track: stage.querySelector('spine-track') };
  }

  describe('play()', () => {
    it('fires events in reverse, in one long step as in many', async () => {
      const { stage, anim } = await staged();
      const events = record(anim, 'spine-event', 'spine-loop');
      const cycle = ['step 2', 'step 1', 'loop walk'];
      for (const steps of [1, 63]) {
        void anim.play('walk', { reverse: true, loop: true });
        for (let step = 0; step < steps; step++) stage.advance(2.1 / steps);
        expect(told(events)).to.eql([...cycle, ...cycle]);
      }
    });

    it('plays backwards from a later time to an earlier, and is not finished before its last repeat', async () => {
      const { stage, anim } = await staged('mix="0"');
      const playing = anim.play('jump', { from: 9, to: 0.25, repeat: 3 });
      stage.advance(0.6);
      expect(at(anim, 'body')).to.eql([0, -40]);
      anim.stop();
      expect(await playing).to.equal(false);
    });

    it('lets the track go on during a delay', async () => {
      const { stage, anim } = await staged('animation="idle" mix="0"');
      const playing = anim.play('jump', { delay: 0.5 });
      stage.advance(0.25);
      expect(at(anim, 'body')).to.eql([10, 0]);
      stage.advance(0.5);
      expect(at(anim, 'body')).to.eql([0, -25]);
      stage.advance(1);
      expect(await playing).to.equal(true);
    });

    it('keeps the clock running through the delay of a skeleton at rest', async () => {
      const anim = await mounted(`<spine-anim src="${src}"></spine-anim>`);
      expect(await anim.play('jump', { delay: 0.1, speed: 10 })).to.equal(true);
    });

    it('warns of an unknown option, and plays', async () => {
      const { stage, anim } = await staged('mix="0"');
      void anim.play('jump', { sped: 2, mix: undefined });
      stage.advance(0.25);
      expect(at(anim, 'body')).to.eql([0, -25]);
      const [{ code, message }] = takeReports();
      expect(code).to.equal('unknown-option');
      expect(message).to.include('"sped"').and.include('"speed"');
    });

    it('rejects a value that it cannot take', async () => {
      const { anim } = await staged();
      const bad = {
        speed: -1,
        from: NaN,
        to: '1',
        repeat: 1.5,
        delay: Infinity,
        alpha: 2,
        track: -1,
        mix: -1,
      };
      for (const [name, value] of Object.entries(bad)) {
        const error = await anim.play('jump', { [name]: value }).catch((error) => error);
        expect(error).to.be.instanceOf(RangeError);
        expect(error.message).to.include(name);
      }
    });

    it('plays on after a call with no name, or with options that are no object', async () => {
      const { stage, anim } = await staged('animation="idle"');
      const playing = anim.play();
      stage.advance(0.5);
      expect([await playing, anim.status, at(anim, 'body')]).to.eql([false, 'ready', [20, 0]]);
      expect(takeReports().map(({ code }) => code)).to.eql(['unknown-animation']);
      expect(await anim.play('jump', true).catch((error) => error)).to.be.instanceOf(TypeError);
    });

    it('shows its options on a baked skeleton', async () => {
      const { stage, anim } = await staged('baked mix="0"');
      void anim.play('jump', { reverse: true });
      stage.advance(0.1);
      expect(colorAt(await picture(stage), 100, 20)).to.equal('green');
      void anim.play('jump', { alpha: 0.5 });
      stage.advance(0.4);
      expect(colorAt(await picture(stage), 100, 40)).to.equal('green');
    });
  });

  describe('stop()', () => {
    it('ends one track or all, delayed or not, and returns to what is declared', async () => {
      const { stage, anim } = await staged('animation="idle" mix="0"');
      const plays = [
        anim.play('jump'),
        anim.play('wave', { track: 1 }),
        anim.play('walk', { track: 2, delay: 1 }),
      ];
      anim.stop(0);
      stage.advance(0.5);
      expect([at(anim, 'body'), at(anim, 'hand')].flat()).to.eql([20, 0, 40, 0]);
      anim.stop();
      stage.advance(0.75);
      expect([at(anim, 'body'), at(anim, 'hand'), at(anim, 'foot')].flat()).to.eql([10, 0, 40, 40, -40, 40]);
      expect(await Promise.all(plays)).to.eql([false, false, false]);
    });

    it('ends a play that waits for the load', async () => {
      const anim = mount(`<spine-anim src="${src}" paused></spine-anim>`);
      const playing = anim.play('jump', { loop: true });
      anim.stop();
      expect([await playing, anim.duration]).to.eql([false, 0]);
    });
  });

  describe('mixes', () => {
    /** How far `jump`, held at its top, has faded in over `from` after a tenth of a second. */
    async function fadedIn(mixes, from, options) {
      const { stage, anim } = await staged(`animation="${from}" mix="1" mixes="${mixes}"`);
      stage.advance(0.01);
      void anim.play('jump', { from: 0.5, speed: 0, loop: true, ...options });
      stage.advance(0.1);
      return at(anim, 'body')[1] / -50;
    }

    it('takes the pair that names most, and otherwise mix', async () => {
      const mixes = 'walk > jump: 0.2; * > jump: .5s;';
      expect(await fadedIn(mixes, 'walk')).to.equal(0.5);
      expect(await fadedIn(mixes, 'wave')).to.equal(0.2);
      expect(await fadedIn('jump > walk: 0', 'walk')).to.equal(0.1);
      expect(await fadedIn(mixes, 'walk', { mix: 0 })).to.equal(1);
    });

    it('warns of a bad pair, and keeps the rest', async () => {
      expect(await fadedIn('walk jump: 1; fly > *: 1; walk > *: 0.2', 'walk')).to.equal(0.5);
      expect(takeReports().map(({ code }) => code)).to.eql(['bad-attribute', 'unknown-animation']);
    });
  });

  describe('scrub', () => {
    it('holds the playhead, fires nothing, and goes on from there when it is removed', async () => {
      const events = record(window, 'spine-event', 'spine-loop', 'spine-complete');
      const { stage, anim } = await staged('animation="walk" scrub="0.5"');
      for (const scrub of [1, 0, 0.5]) {
        anim.setAttribute('scrub', scrub);
        stage.advance(2);
        expect(anim.time).to.be.closeTo(scrub, 1e-6);
      }
      expect([at(anim, 'foot'), events]).to.eql([[0, 40], []]);
      anim.removeAttribute('scrub');
      stage.advance(0.8);
      expect(told(events)).to.eql(['step 2', 'loop walk', 'step 1']);
    });

    it('takes hold of a loop that is playing, and goes through a whole queue', async () => {
      const { stage, anim } = await staged('animation="jump > turn"');
      stage.advance(3);
      anim.scrub = 1;
      expect(at(anim, 'head')).to.eql([40, 0]);
      anim.scrub = 1 / 6;
      expect(at(anim, 'head')).to.eql([0, -65]);
    });

    it('lets play() interrupt, and holds again after it', async () => {
      const { stage, anim } = await staged('animation="walk" scrub="0.25" mix="0"');
      void anim.play('jump');
      stage.advance(0.25);
      anim.scrub = 0.5;
      expect(at(anim, 'body')).to.eql([0, -25]);
      stage.advance(1);
      expect([at(anim, 'body'), at(anim, 'foot')].flat()).to.eql([0, 0, 0, 40]);
    });

    it('is not needed to seek to the last frame of a loop', async () => {
      const { anim } = await staged('animation="turn" time="1"');
      expect(at(anim, 'head')).to.eql([40, 0]);
    });
  });

  describe('<spine-track>', () => {
    it('goes above the other tracks, from the first frame, and leaves when it is removed', async () => {
      const { stage, anim, track } = await staged(
        'animation="walk" mix="0"',
        '<spine-track animation="wave" speed="0.5" time="0.25"></spine-track>',
      );
      expect(at(anim, 'hand')).to.eql([40, 20]);
      stage.advance(0.5);
      expect([at(anim, 'hand'), at(anim, 'foot')].flat()).to.eql([40, 0, 0, 40]);
      expect(track.time).to.be.closeTo(0.5, 1e-6);
      track.remove();
      expect([at(anim, 'hand'), at(anim, 'foot')].flat()).to.eql([40, 40, 0, 40]);
    });

    it('changes live, with no restart', async () => {
      const { stage, anim, track } = await staged(
        'animation="idle" mix="0"',
        '<spine-track index="3" animation="jump"></spine-track>',
      );
      const events = record(anim, 'spine-start', 'spine-complete');
      stage.advance(0.4);
      events.length = 0;
      expect(at(anim, 'body')).to.eql([0, -40]);
      track.alpha = 0.5;
      expect(at(anim, 'body')).to.eql([8, -20]);
      track.additive = true;
      expect(at(anim, 'body')).to.eql([16, -20]);
      track.time = 0.2;
      track.once = true;
      expect(at(anim, 'body')).to.eql([16, -10]);
      stage.advance(0.6);
      expect(at(anim, 'body')).to.eql([0, -25]);
      expect(events.map(({ type, detail }) => [type, detail.track])).to.eql([['spine-complete', 3]]);
    });

    it('takes the place of that track of animation, and is what play() returns to', async () => {
      const { stage, anim, track } = await staged(
        'animation="walk" mix="0"',
        '<spine-track index="0" animation="wave"></spine-track>',
      );
      void anim.play('jump');
      stage.advance(1);
      expect([at(anim, 'hand'), at(anim, 'foot')].flat()).to.eql([40, 0, -40, 40]);
      track.index = 1;
      stage.advance(0.5);
      expect([at(anim, 'hand'), at(anim, 'foot')].flat()).to.eql([40, 0, 0, 40]);
    });

    it('lies over the tracks before it in the document, and takes no index that another has', async () => {
      const { stage, anim, track } = await staged(
        'mix="0"',
        '<spine-track animation="jump" once></spine-track>',
      );
      track.insertAdjacentHTML('beforebegin', '<spine-track animation="idle"></spine-track>');
      stage.advance(0.5);
      expect(at(anim, 'body')).to.eql([0, -50]);
      anim.prepend(track);
      stage.advance(0.5);
      expect(at(anim, 'body')).to.eql([20, 0]);
      anim.insertAdjacentHTML('beforeend', '<spine-track index="1" animation="wave"></spine-track>');
      stage.advance(0.5);
      expect([at(anim, 'body'), at(anim, 'hand')].flat()).to.eql([20, 0, 40, 0]);
    });

    it('stays at its own time with no speed, whatever moves the other tracks', async () => {
      const { stage, anim, track } = await staged(
        'animation="idle" time="0.5" mix="0"',
        '<spine-track animation="wave" speed="0" time="0.25"></spine-track>',
      );
      expect([at(anim, 'body'), at(anim, 'hand')].flat()).to.eql([20, 0, 40, 20]);
      anim.scrub = 1;
      expect([at(anim, 'body'), at(anim, 'hand')].flat()).to.eql([0, 0, 40, 20]);
      track.animation = 'walk';
      expect(at(anim, 'foot')).to.eql([-20, 40]);
      void anim.play('jump', { track: 1 });
      stage.advance(1);
      expect(at(anim, 'foot')).to.eql([-20, 40]);
    });

    it('is framed as it plays together with the other tracks', async () => {
      const edges = async (attributes, children = '') => {
        const anim = await mounted(`<spine-anim src="${src}" paused ${attributes}>${children}</spine-anim>`);
        const { x, y, width } = anim.measuredBounds;
        return { top: y, right: x + width };
      };
      // `turn` swings the head 50 to the right of the body, which `idle` takes 20 further.
      expect((await edges('animation="idle, turn"')).right).to.be.within(64, 72);
      const turn = '<spine-track index="1" animation="turn"></spine-track>';
      expect((await edges('animation="idle"', turn)).right).to.be.within(64, 72);
      const higher = '<spine-track animation="jump" additive></spine-track>';
      expect((await edges('animation="jump"', higher)).top).to.be.within(-151, -140);
    });

    it('warns once of an unknown name, which stops no other track', async () => {
      const { stage, anim, track } = await staged(
        'animation="walk"',
        '<spine-track animation="fly"></spine-track>',
      );
      track.alpha = 0.5;
      stage.advance(0.5);
      expect(at(anim, 'foot')).to.eql([0, 40]);
      expect(takeReports().map(({ code }) => code)).to.eql(['unknown-animation']);
    });

    it('goes on through a change of Pixi, and starts anew with another source', async () => {
      const { stage, anim } = await staged('', '<spine-track animation="wave" alpha="0.5"></spine-track>');
      stage.advance(0.5);
      stage.pixi = 7;
      await stage.ready;
      expect(at(anim, 'hand')).to.eql([40, 20]);
      anim.src = await rigUrl('3.8');
      await anim.ready;
      stage.advance(0.25);
      expect(at(anim, 'hand')).to.eql([40, 30]);
    });
  });
});
