import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { SpriteAnimation } from '../../src/sprite/sprite-animation.ts';
import { parseClipShorthand } from '../../src/sprite/clip-syntax.ts';
import { SEED, errorOf, framesOver, packedCell, packedSheet, plainSheet } from './sheets.js';

const OPTIONS = {
  size: [32, 48],
  fps: 10,
  clips: { idle: [0, 1], walk: [4, 5, 6, 7], die: { frames: [8, 9, 10], fps: 5, loop: false } },
};
const hero = (more) => new SpriteAnimation({ ...OPTIONS, ...more }, plainSheet(128, 384));

function eventsOf(anim) {
  const events = [];
  for (const type of ['loopReached', 'completed'])
    anim.addEventListener(type, (clip) => events.push(`${type} ${clip}`));
  return events;
}

describe('a sprite animation', () => {
  it('shows frame 0 until something plays', () => {
    expect(hero()).to.include({ frame: 0, current: null, direction: null });
  });

  it('loops a clip at the default fps, and says so at each wrap', () => {
    const anim = hero().play('walk');
    const events = eventsOf(anim);
    expect(framesOver(anim, 9, 0.1)).to.eql([4, 5, 6, 7, 4, 5, 6, 7, 4]);
    expect(events).to.eql(['loopReached walk', 'loopReached walk']);
  });

  it('plays at 12 fps when none is given', () => {
    expect(hero({ fps: undefined }).play('walk').duration).to.be.closeTo(4 / 12, 1e-12);
  });

  it("takes a clip's own fps and loop, completes once and holds the last frame", () => {
    const anim = hero().play('die');
    const events = eventsOf(anim);
    expect(framesOver(anim, 5, 0.2)).to.eql([8, 9, 10, 10, 10]);
    expect(events).to.eql(['completed die']);
    expect(anim.current).to.equal(null);
    expect(anim.play('die').frame).to.equal(8);
  });

  it('ignores a replay of the playing clip', () => {
    const anim = hero().play('walk');
    anim.advance(0.25);
    expect(anim.play('walk').frame).to.equal(6);
    expect(anim.play('idle').play('walk').frame).to.equal(4);
  });

  it('holds its frame when stopped or at speed 0, and hurries at speed 2', () => {
    const anim = hero().play('walk');
    anim.speed = 2;
    expect(framesOver(anim, 3, 0.1)).to.eql([4, 6, 4]);
    anim.speed = 0;
    expect(framesOver(anim, 2, 0.1)).to.eql([6, 6]);
    anim.speed = 1;
    expect(framesOver(anim.stop(), 2, 0.1)).to.eql([6, 6]);
  });

  it('seeks without events', () => {
    const anim = hero().play('walk');
    const events = eventsOf(anim);
    anim.time = 4.25;
    expect(anim.frame).to.equal(6);
    expect(events).to.eql([]);
  });

  it('takes a finished clip up again after a seek, but not a stopped one', () => {
    const anim = hero().play('die');
    anim.advance(1);
    anim.time = 0.2;
    expect(framesOver(anim, 2, 0.2)).to.eql([9, 10]);
    anim.play('walk').stop().time = 0.1;
    expect(framesOver(anim, 2, 0.1)).to.eql([5, 5]);
  });

  it('gives the rest of a step to the clip that a listener starts', () => {
    const anim = hero().play('die');
    anim.addEventListener('completed', () => anim.play('walk'));
    anim.advance(0.85);
    expect(anim).to.include({ current: 'walk', frame: 6 });
  });

  it('survives a step of years', () => {
    const anim = hero().play('walk');
    anim.advance(4e5 + 0.25);
    expect(anim.frame).to.equal(6);
  });

  it('rebuilds changed clips on define, and goes on from where it was', () => {
    const anim = hero().play('walk');
    anim.advance(0.15);
    anim.clips = { walk: [12, 13, 14], swim: [3] };
    expect(anim.define()).to.include({ current: 'walk', frame: 13 });
    expect(anim.play('swim').frame).to.equal(3);
  });

  it('changes nothing when define throws', () => {
    const anim = hero().play('walk');
    anim.clips = { walk: [99] };
    expect(() => anim.define()).to.throw(
      'has no frame 99, which the clip "walk" uses. Its frames are 0 to 31',
    );
    expect(framesOver(anim, 2, 0.1)).to.eql([4, 5]);
  });

  it('lists the clips when asked for another, and plays on', () => {
    const anim = hero().play('walk');
    expect(() => anim.play('toString')).to.throw(/no clip "toString".*hero\.png.*idle, walk, die/);
    expect(anim.current).to.equal('walk');
  });

  it('takes __proto__ as a name like any other', () => {
    for (const clips of [JSON.parse('{"__proto__": [3]}'), parseClipShorthand('__proto__: 3')]) {
      expect(hero({ clips }).play('__proto__').frame).to.equal(3);
    }
  });

  it('takes numbers and flags written as text', () => {
    const anim = hero({ clips: { hop: { frames: ['2', '3'], fps: '4', loop: 'false' } } }).play('hop');
    expect(anim).to.include({ frame: 2, duration: 0.5, looping: false });
  });

  it('refuses a bad fps, an empty clip and one over the limit', () => {
    expect(() => hero({ fps: 0 })).to.throw('at 0 fps');
    expect(() => hero({ clips: { none: [] } })).to.throw('no frames for the clip "none"');
    expect(errorOf(() => hero({ clips: { long: Array(10_001).fill(0) } })).code).to.equal('limit');
  });

  describe('with no sheet yet', () => {
    it('starts the last play when the sheet comes', () => {
      const anim = new SpriteAnimation(OPTIONS).play('idle').play('walk');
      anim.advance(1.1);
      expect(anim.define(plainSheet(128, 384))).to.include({ current: 'walk', frame: 4 });
    });

    it('throws for an unknown clip or frame then', () => {
      const anim = new SpriteAnimation(OPTIONS).play('walk').play('fly');
      expect(() => anim.define(plainSheet(128, 384))).to.throw('no clip "fly"');
      expect(anim.current).to.equal('walk');
      expect(() => new SpriteAnimation().show(1).define(plainSheet(8, 8))).to.throw('frame 1 is outside');
    });

    it('keeps its clip and time from one sheet to the next', () => {
      const anim = hero().play('walk');
      anim.advance(0.25);
      expect(anim.define(null).define(plainSheet(256, 192))).to.include({ current: 'walk', frame: 6 });
    });
  });
});

describe('directions', () => {
  const directions = ['S', 'SE', 'E', 'NE', 'N', 'NW', 'W', 'SW'];
  const clips = {
    idle: { frames: [0], perDirection: true },
    walk: { frames: [1, 2], perDirection: true },
    die: [3],
  };
  const walker = (more) => hero({ directions, clips, ...more });

  it('shifts a clip down by a row for each', () => {
    expect(walker().play('walk')).to.include({ current: 'walk_S', direction: 'S', frame: 1 });
    expect(walker().play('walk', 'E')).to.include({ current: 'walk_E', direction: 'E', frame: 9 });
    expect(walker().play('walk_SW')).to.include({ current: 'walk_SW', direction: 'SW', frame: 29 });
  });

  it('shifts by a column where directions are columns', () => {
    const options = {
      directions: ['down', 'up', 'left', 'right'],
      directionsIn: 'columns',
      perDirection: true,
    };
    const anim = hero({ ...options, clips: { walk: [0, 4, 8] } }).play('walk', [-1, 0]);
    expect(framesOver(anim, 3, 0.1)).to.eql([2, 6, 10]);
  });

  it('takes the nearest to a vector with y up', () => {
    fc.assert(
      fc.property(
        fc.nat(7),
        fc.integer({ min: -22, max: 22 }),
        fc.integer({ min: 1, max: 1e4 }),
        (row, off, size) => {
          const angle = ((row * 45 - 90 + off) * Math.PI) / 180;
          const vector = { x: Math.cos(angle) * size, y: Math.sin(angle) * size };
          expect(walker().play('walk', vector).direction).to.equal(directions[row]);
        },
      ),
      SEED,
    );
  });

  it('keeps its facing over other clips and a zero vector', () => {
    const anim = walker().play('walk', 'NW').play('die');
    expect(anim.play('idle').current).to.equal('idle_NW');
    expect(anim.play('walk', [0, 0]).current).to.equal('walk_NW');
  });

  it('keeps its facing on a diagonal between it and another', () => {
    const anim = walker({ directions: ['S', 'E', 'N', 'W'] });
    expect(anim.play('walk', 'N').play('walk', [1, 1]).direction).to.equal('N');
    expect(anim.play('walk', 'E').play('walk', [1, 1]).direction).to.equal('E');
  });

  it('turns in mid-stride', () => {
    const anim = walker().play('walk', 'S');
    anim.advance(0.1);
    expect(anim.play('walk', 'E').frame).to.equal(10);
  });

  it('groups clips that are named by direction', () => {
    const anim = hero({ directions: ['W', 'E'], clips: { run_W: [5], run_E: [2] } });
    expect(anim.play('run', [1, 0])).to.include({ current: 'run_E', frame: 2 });
  });

  it('says what is wrong', () => {
    expect(() => walker().play('walk', 'sideways')).to.throw('Use one of: S, SE');
    expect(() => walker({ directions: undefined })).to.throw('List the facings');
    expect(() => walker({ size: [32, 96] })).to.throw('no frame 16, which the clip "idle_N" uses');
    expect(() => walker({ directions: ['a', 'b'] }).play('walk', [1, 0])).to.throw('A vector cannot choose');
  });
});

describe('clip timing', () => {
  const clip = fc.record({
    durations: fc.array(fc.integer({ min: 5, max: 500 }), { minLength: 1, maxLength: 8 }),
    loop: fc.boolean(),
    speed: fc.constantFrom(0.5, 1, 3),
  });
  // Whole milliseconds land on the very end of a frame often, which is where rounding would show.
  const steps = fc.array(
    fc.nat(140).map((step) => step * 5),
    { maxLength: 60 },
  );

  function start({ durations, loop, speed }) {
    const sheet = packedSheet({
      frames: durations.map((duration, index) => packedCell(index, { duration })),
    });
    const anim = new SpriteAnimation({ loop, clips: { all: [...durations.keys()] } }, sheet).play('all');
    anim.speed = speed;
    return { anim, events: eventsOf(anim) };
  }

  it('is the same for one long step as for many short ones, and as whole numbers say', () => {
    fc.assert(
      fc.property(clip, steps, (options, steps) => {
        const { durations, loop, speed } = options;
        const sum = (list) => list.reduce((a, b) => a + b, 0);
        const [elapsed, cycle] = [sum(steps) * speed, sum(durations)];
        fc.pre(elapsed / cycle < 1000);
        const [long, short] = [start(options), start(options)];
        long.anim.advance(sum(steps) / 1000);
        for (const step of steps) short.anim.advance(step / 1000);

        const within = loop ? elapsed % cycle : Math.min(elapsed, cycle - 1);
        const frame = durations.findIndex((_, index) => sum(durations.slice(0, index + 1)) > within);
        const ends = Math.min(Math.floor(elapsed / cycle), loop ? Infinity : 1);
        for (const { anim, events } of [long, short]) {
          expect(anim.frame).to.equal(frame);
          expect(events).to.eql(Array(ends).fill(loop ? 'loopReached all' : 'completed all'));
        }
      }),
      { ...SEED, numRuns: 500 },
    );
  });

  it('seeks to where playing arrives', () => {
    fc.assert(
      fc.property(clip, fc.nat(4000), (options, milliseconds) => {
        const [played, sought] = [start(options).anim, start(options).anim];
        played.advance(milliseconds / 1000);
        sought.time = (milliseconds / 1000) * options.speed;
        expect(sought.frame).to.equal(played.frame);
      }),
      { ...SEED, numRuns: 300 },
    );
  });

  it('does not drift in an hour at 60 Hz', () => {
    const anim = hero({ fps: 12 }).play('walk');
    let wrong = 0;
    for (let tick = 0; tick < 216_000; tick++, anim.advance(1 / 60)) {
      if (anim.frame !== 4 + (Math.floor(tick / 5) % 4)) wrong++;
    }
    expect(wrong).to.equal(0);
  });
});

describe('the clip shorthand', () => {
  it('reads lists and ranges as people type them', () => {
    const clips = { walk: [4, 5, 6, 7], 'look up': [1, 0] };
    const texts = [
      'walk: 4-7; look up: 1 0',
      ' walk:4 – 6,7;look up : 1-0; ',
      'walk: 4..5\r\n 6 7\r\nlook up: 1, 0',
    ];
    for (const text of texts) expect(parseClipShorthand(text)).to.eql(clips);
  });

  it('names what it cannot read, and refuses a huge range at once', () => {
    expect(() => parseClipShorthand('walk: 4-x')).to.throw('"4-x" in the clip "walk"');
    expect(() => parseClipShorthand('walk 4-7')).to.throw('needs a name, a colon and frames');
    expect(errorOf(() => parseClipShorthand('walk: 0-99999999999')).code).to.equal('limit');
  });

  it('gives clips or its own error for any text', () => {
    const text = fc.string({ unit: fc.constantFrom(...'ab0179:;-., \n'), maxLength: 24 });
    fc.assert(
      fc.property(text, (text) => {
        try {
          return Object.values(parseClipShorthand(text)).every((frames) => frames.every(Number.isInteger));
        } catch (error) {
          return ['bad-sheet', 'limit'].includes(error.code);
        }
      }),
      { ...SEED, numRuns: 2000 },
    );
  });
});
