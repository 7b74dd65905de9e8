import { expect } from '@open-wc/testing';
import { at, told } from '../../support/anims.js';
import { record, stageOf, takeReports } from '../../support/elements.js';
import { rigUrl } from '../../support/fixtures.js';

/** `jump` lasts half a second, and the others one. */
const STATES = `
  <spine-state name="happy" enter="jump" animation="wave" exit="turn"></spine-state>
  <spine-state name="sad" enter="fade" animation="move"></spine-state>
  <spine-state name="idle" enter="blink"></spine-state>
  <spine-blend name="move" stops="idle 0, walk 1" value="0.5"></spine-blend>`;

describe('<spine-state>', () => {
  let src;
  before(async () => (src = await rigUrl('4.2')));

  /** `after(seconds)` gives the animations that started meanwhile, and then the states that match. */
  async function staged(attributes = 'animation="walk" mix="0"', children = STATES) {
    const stage = await stageOf(`<spine-anim src="${src}" ${attributes}>${children}</spine-anim>`);
    const anim = stage.firstElementChild;
    stage.advance(0);
    const starts = record(anim, 'spine-start');
    const after = (seconds) => {
      stage.advance(seconds);
      const states = ['happy', 'sad', 'idle'].filter((name) => anim.matches(`:state(${name})`));
      return [...told(starts).map((start) => start.slice(6)), ...states.map((name) => `:${name}`)].join(' ');
    };
    return { stage, anim, after };
  }

  it('enters once, loops, and exits at once before what is asked for next', async () => {
    const { anim, after } = await staged();
    anim.animation = 'happy';
    expect([after(0.4), after(0.2), after(5)]).to.eql(['jump :happy', 'wave :happy', ':happy']);
    expect(anim.firstElementChild.matches(':state(active)')).to.equal(true);
    anim.animation = 'sad';
    expect([after(0.9), after(0.2), after(1)]).to.eql(['turn :happy', 'fade :sad', 'move :sad']);
    anim.animation = 'idle';
    expect([after(0), after(1.1)]).to.eql(['blink :idle', 'idle :idle']);
  });

  it('lets the last request win, and never restarts an exit', async () => {
    const { anim, after } = await staged();
    anim.animation = 'happy';
    after(0.1);
    anim.animation = 'sad';
    expect(after(0.5)).to.equal('turn :happy');
    anim.animation = 'walk';
    expect([after(0.4), after(0.2)]).to.eql([':happy', 'walk']);

    for (const animation of ['happy', 'sad', 'shuffle']) Object.assign(anim, { animation }).duration;
    expect(after(0.1)).to.equal('shuffle');
  });

  it('enters again when it is asked for during its own exit, and exits to the setup pose', async () => {
    const { anim, after } = await staged('animation="happy" mix="0"');
    anim.animation = '';
    expect(after(0.5)).to.equal('turn :happy');
    anim.animation = 'happy';
    expect(after(0.6)).to.equal('jump :happy');
    anim.animation = '';
    expect([after(2), at(anim, 'head')]).to.eql(['turn', [0, -40]]);
  });

  it('plays through in a queue and by play(), and gives way to another play()', async () => {
    const { anim, after } = await staged();
    anim.animation = 'happy > walk';
    expect(after(3)).to.equal('jump wave turn walk');
    const playing = anim.play('happy');
    expect([after(3), await playing]).to.eql(['jump wave turn walk', true]);
    anim.animation = 'happy';
    after(1);
    const shuffling = anim.play('shuffle');
    expect([after(3), await shuffling]).to.eql(['turn shuffle jump wave :happy', true]);
  });

  it('takes a mix by its name, and works on a track', async () => {
    const track = '<spine-track animation="walk"></spine-track>';
    const { anim, after } = await staged('mix="0" mixes="* > happy: 0.5"', STATES + track);
    anim.lastElementChild.animation = 'happy';
    // Halfway into the crossfade, `jump` counts by half, and has gone 25 up.
    expect([after(0.25), anim.bonePosition('body').y.toFixed(2)]).to.eql(['jump :happy', '-12.50']);
  });

  it('goes on in its entrance after a change of engine', async () => {
    const { stage, anim, after } = await staged();
    anim.animation = 'happy';
    after(0.25);
    stage.pixi = 6;
    await stage.ready;
    expect([after(0), at(anim, 'body'), after(0.3)]).to.eql([':happy', [0, -25], 'wave :happy']);
  });

  it('does without a part that the export lacks, and leaves the states of loading alone', async () => {
    const state = '<spine-state name="error" enter="jmup" animation="wave"></spine-state>';
    const { anim } = await staged('animation="error"', state);
    expect(takeReports().map(({ code, target }) => `${code} ${target.localName}`)).to.eql(['unknown-animation spine-state']); // prettier-ignore
    expect([anim.duration, anim.matches(':state(error)')]).to.eql([1, false]);
    expect(anim.matches(':has(> :state(active))')).to.equal(true);
  });
});
