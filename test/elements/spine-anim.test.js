import { expect } from '@open-wc/testing';
import { logged, mount, mounted, picture, record, stageOf, takeReports } from '../support/elements.js';
import { STACKS, USUAL_MINOR } from '../support/engines.js';
import { RIG, exportFiles, publish, region, rigUrl } from '../support/fixtures.js';
import { colorAt, drawnBox } from '../support/pixels.js';

const TRACK_EVENTS = ['spine-start', 'spine-loop', 'spine-complete'];
const told = (events) => events.splice(0).map(({ type, detail }) => `${type.slice(6)} ${detail.animation}`);
const at = (anim, bone) => Object.values(anim.bonePosition(bone)).map((value) => Math.round(value) + 0);

for (const pixi of STACKS) {
  describe(`<spine-anim> on Pixi ${pixi}`, () => {
    let src;
    before(async () => (src = await rigUrl(USUAL_MINOR[pixi])));

    async function staged(attributes = '', children = '') {
      const stage = await stageOf(
        `<spine-anim src="${src}" ${attributes}>${children}</spine-anim>`,
        `pixi="${pixi}"`,
      );
      return { stage, anim: stage.firstElementChild };
    }

    it('draws the setup pose, and says what read it', async () => {
      const { stage, anim } = await staged();
      const pixels = await picture(stage);
      expect([colorAt(pixels, 100, 100), colorAt(pixels, 100, 60), colorAt(pixels, 60, 140)]).to.eql([
        'red',
        'green',
        'blue',
      ]);
      expect(anim.info).to.include({ renderer: 'webgl', runtime: USUAL_MINOR[pixi] });
      expect(anim.info.pixi ?? 'none').to.equal(pixi);
      expect(anim.info.spine).to.match(new RegExp(`^${USUAL_MINOR[pixi]}`));
      expect(anim.animations).to.eql(Object.keys(RIG.animations));
      expect(anim.skins).to.eql(['default', 'cool', 'warm']);
    });

    it('sends timeline events to the window, as plain data', async () => {
      const events = record(window, 'spine-event');
      const { stage, anim } = await staged('animation="walk"');
      stage.advance(0.3);
      expect(events.map(({ target }) => target)).to.eql([anim]);
      expect(structuredClone(events[0].detail)).to.eql({
        name: 'step',
        source: 'timeline',
        animation: 'walk',
        int: 1,
        float: 0.5,
        string: 'left',
      });
      stage.advance(3);
      expect(events.map(({ detail }) => detail.int)).to.eql([1, 2, 1, 2, 1, 2, 1]);
    });

    it('plays a queue, and loops its last', async () => {
      const events = record(window, ...TRACK_EVENTS);
      const { stage, anim } = await staged('animation="jump > walk" mix="0"');
      stage.advance(0.25);
      expect(at(anim, 'body')).to.eql([0, -25]);
      stage.advance(1.75);
      expect(told(events)).to.eql(['start jump', 'complete jump', 'start walk', 'loop walk']);
      expect([at(anim, 'body'), at(anim, 'foot')]).to.eql([
        [0, 0],
        [0, 40],
      ]);
    });

    it('plays tracks side by side, and restarts only the one that changes', async () => {
      const { stage, anim } = await staged('animation="walk, wave" mix="0"');
      stage.advance(0.25);
      expect([...at(anim, 'foot'), ...at(anim, 'hand')]).to.eql([-20, 40, 40, 20]);
      anim.animation = 'walk';
      stage.advance(0.25);
      expect([...at(anim, 'foot'), ...at(anim, 'hand')]).to.eql([0, 40, 40, 40]);
    });

    it('crossfades for `mix` seconds', async () => {
      const { stage, anim } = await staged('animation="jump" once mix="1"');
      stage.advance(0.5);
      anim.animation = 'wave';
      stage.advance(0.5);
      expect(at(anim, 'body')).to.eql([0, -25]);
      stage.advance(0.25);
      stage.advance(0.25);
      stage.advance(0.1);
      expect(at(anim, 'body')).to.eql([0, 0]);
    });

    it('changes skin without a restart, and goes back when the attribute is removed', async () => {
      const { stage, anim } = await staged('animation="walk" skin="cool"');
      stage.advance(0.4);
      const body = async () => colorAt(await picture(stage), 100, 100);
      expect(await body()).to.equal('cyan');
      anim.setAttribute('skin', 'cool, warm');
      expect(await body()).to.equal('magenta');
      anim.removeAttribute('skin');
      expect(await body()).to.equal('red');
      expect(anim.time).to.be.closeTo(0.4, 1e-6);
    });

    it('is placed, scaled, turned, faded and tinted', async () => {
      const { stage, anim } = await staged('x="20" y="-10" scale="0.5" rotation="90"');
      expect(colorAt(await picture(stage), 140, 90)).to.equal('green');
      Object.assign(anim, { x: 0, y: 0, scale: '-1 1', rotation: null, tint: 'cyan' });
      expect(colorAt(await picture(stage), 60, 140)).to.equal('cyan');
      anim.alpha = 0;
      expect(drawnBox(await picture(stage))).to.equal(undefined);
      Object.assign(anim, { alpha: 1, hidden: true });
      expect(drawnBox(await picture(stage))).to.equal(undefined);
    });

    it('hangs a child on a slot, in that slot’s place in the draw order', async () => {
      const child = `<spine-anim src="${src}" attach="hat" skin="cool" scale="0.25"></spine-anim>`;
      const { stage } = await staged('animation="turn" once', child);
      expect(colorAt(await picture(stage), 100, 60)).to.equal('cyan');
      stage.advance(1);
      expect(colorAt(await picture(stage), 140, 100)).to.equal('cyan');
    });

    it('lets a <spine-bone> drive a bone, and gives it back', async () => {
      const { stage, anim } = await staged('', '<spine-bone name="target" x="-70" y="-70"></spine-bone>');
      expect(colorAt(await picture(stage), 30, 30)).to.equal('black');
      anim.firstElementChild.strength = 0.5;
      expect(at(anim, 'target')).to.eql([-15, -55]);
      anim.firstElementChild.remove();
      expect(at(anim, 'target')).to.eql([40, -40]);
    });
  });
}

describe('<spine-anim>', () => {
  let src;
  before(async () => (src = await rigUrl()));
  const lone = (attributes = '') => mounted(`<spine-anim src="${src}" paused ${attributes}></spine-anim>`);

  describe('alone', () => {
    it('is a 300 px box that frames the skeleton', async () => {
      const anim = await lone();
      expect([anim.offsetWidth, anim.offsetHeight]).to.eql([300, 300]);
      expect(drawnBox(await picture(anim))).to.include({ x: 0, y: 0, width: 300, height: 300 });
    });

    it('holds the frame of its first animation', async () => {
      const anim = await lone('animation="jump"');
      expect(anim.stats.scale).to.be.closeTo(2, 0.01);
      anim.animation = 'walk';
      anim.advance(1);
      expect(anim.stats.scale).to.be.closeTo(2, 0.01);
    });

    it('frames what `bounds` says', async () => {
      const anim = await lone('animation="walk"');
      const scales = ['all', '-30 -30 60 60', 'current'].map((bounds) => {
        anim.bounds = bounds;
        return Math.round(anim.stats.scale * 100) / 100;
      });
      expect(scales).to.eql([2, 5, 3]);
    });
  });

  describe('time', () => {
    it('seeks without firing what it skips', async () => {
      const events = record(window, 'spine-event');
      const anim = await lone('animation="walk" time="0.5"');
      expect([anim.time, anim.duration, ...at(anim, 'foot')]).to.eql([0.5, 1, 0, 40]);
      anim.time = 0.875;
      expect(at(anim, 'foot')).to.eql([-30, 40]);
      anim.advance(0.1);
      expect(events).to.eql([]);
    });

    it('follows its own `speed` and `paused` under `advance`, and not the stage’s', async () => {
      const stage = await stageOf(
        `<spine-anim src="${src}" animation="walk" speed="2"></spine-anim>`,
        'speed="9"',
      );
      const anim = stage.firstElementChild;
      stage.advance(0.2);
      anim.paused = true;
      stage.advance(0.2);
      expect(anim.time).to.be.closeTo(0.4, 1e-6);
    });

    it('stays on the last frame with `once`', async () => {
      const events = record(window, ...TRACK_EVENTS);
      const anim = await lone('animation="jump" once');
      anim.advance(3);
      expect(told(events)).to.eql(['start jump', 'complete jump']);
      expect([anim.time, ...at(anim, 'body')]).to.eql([0.5, 0, -50]);
    });
  });

  describe('play()', () => {
    it('plays once, and returns to the declared animation', async () => {
      const anim = await lone('animation="walk" mix="0"');
      const events = record(anim, ...TRACK_EVENTS);
      const playing = anim.play('jump');
      anim.advance(0.75);
      expect(await playing).to.equal(true);
      expect(told(events)).to.eql(['start jump', 'complete jump', 'start walk']);
      expect(anim.time).to.be.closeTo(0.25, 1e-6);
    });

    it('waits for the load', async () => {
      const anim = mount(`<spine-anim src="${src}" speed="50"></spine-anim>`);
      expect(await anim.play('jump')).to.equal(true);
    });

    it('gives true for a loop at the end of its first cycle', async () => {
      const anim = await lone();
      const playing = anim.play('wave', { track: 1, loop: true, mix: 0 });
      anim.advance(1.5);
      expect([await playing, ...at(anim, 'hand')]).to.eql([true, 40, 0]);
    });

    it('gives false when interrupted or removed, loaded or not', async () => {
      const anim = await lone();
      const plays = [anim.play('jump'), anim.play('wave')];
      anim.remove();
      const loading = mount(`<spine-anim src="${await rigUrl()}"></spine-anim>`);
      plays.push(loading.play('jump'));
      loading.remove();
      expect(await Promise.all(plays)).to.eql([false, false, false]);
    });
  });

  describe('unknown names', () => {
    it('are warned about with the valid ones, and it goes on as it was', async () => {
      const anim = await lone('animation="walk" skin="cool"');
      anim.advance(0.2);
      Object.assign(anim, { animation: 'wlak', skin: 'hot' });
      anim.advance(0.2);
      expect(await anim.play('fly')).to.equal(false);
      expect(anim.bonePosition('tail')).to.equal(undefined);

      const reports = takeReports();
      expect(reports.map(({ code }) => code)).to.eql([
        'unknown-skin',
        'unknown-animation',
        'unknown-animation',
        'unknown-bone',
      ]);
      expect(reports[1].message).to.include('rig.json').and.include('"wlak"').and.include('"walk"');
      expect(logged).to.have.length(4);
      expect(anim.time).to.be.closeTo(0.4, 1e-6);
      expect(colorAt(await picture(anim), 150, 150)).to.equal('cyan');
    });

    it('are not looked for in the old source when `src` changes with them', async () => {
      const anim = await lone('animation="walk"');
      const other = {
        slots: { body: region('blue', 40) },
        animations: {
          'spin, fast': {
            slots: {
              body: {
                alpha: [
                  [0, 1],
                  [2, 0],
                ],
              },
            },
          },
        },
      };
      const folder = await publish(exportFiles({ other }));
      Object.assign(anim, { animation: 'spin, fast', src: folder.url('other.json') });
      await anim.ready;
      expect(anim.duration).to.equal(2);
    });
  });
});
