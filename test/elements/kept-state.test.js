import { expect } from '@open-wc/testing';
import { at } from '../support/anims.js';
import { mounted, picture, record, stageOf } from '../support/elements.js';
import { rigUrl } from '../support/fixtures.js';
import { colorAt } from '../support/pixels.js';

let src, other;
before(async () => ([src, other] = await Promise.all([rigUrl(), rigUrl('3.8')])));
const lone = (attributes = '', children = '') =>
  mounted(`<spine-anim src="${src}" paused width="100" height="100" ${attributes}>${children}</spine-anim>`);

describe('a change of renderer', () => {
  for (const change of [{ blend: 'add' }, { pixi: 5 }, { pixi: 8, forceCanvas: true }]) {
    it(`keeps skeleton and animationState, for ${JSON.stringify(change)}`, async () => {
      const anim = await lone('bounds="-50 -50 100 100"', '<spine-slot name="hand" tint="red"></spine-slot>');
      const { skeleton, animationState } = anim;
      animationState.setAnimation(0, 'walk', true);
      anim.advance(0.25);
      Object.assign(anim, change);
      await anim.ready;
      expect([anim.skeleton === skeleton, anim.animationState === animationState]).to.eql([true, true]);
      expect(anim.info.pixi).to.equal(change.pixi ?? 8);
      skeleton.setAttachment('head', 'blink');
      anim.advance(0.25);
      const shown = await picture(anim);
      expect([colorAt(shown, 50, 10), colorAt(shown, 50, 90), colorAt(shown, 90, 90)]).to.eql([
        'yellow',
        'blue',
        'red',
      ]);
    });
  }

  it('keeps them for a move to another stage, with what hangs on a slot', async () => {
    const hung = `<spine-anim src="${other}" attach="hat" scale="0.25" skin="cool"></spine-anim>`;
    const [from, to] = [
      await stageOf(`<spine-anim src="${src}">${hung}</spine-anim>`),
      await stageOf('', 'pixi="6"'),
    ];
    const anim = from.firstElementChild;
    const { skeleton } = anim;
    to.append(anim);
    await to.ready;
    expect([anim.skeleton === skeleton, colorAt(await picture(to), 100, 60)]).to.eql([true, 'cyan']);
  });
});

describe('advance() within a step', () => {
  it('adds to that step from a tick callback', async () => {
    const anim = await lone('animation="walk"');
    const ticks = [];
    anim.addTickCallback((seconds) => ticks.push(seconds) && anim.advance(0.25));
    anim.advance(0.25);
    expect([ticks, at(anim, 'foot')]).to.eql([[0.25], [0, 40]]); // prettier-ignore
  });

  it('returns when a listener answers every step with another', async () => {
    const anim = await lone('animation="walk"');
    const loops = record(anim, 'spine-loop');
    anim.addEventListener('spine-loop', () => anim.advance(1));
    anim.advance(1);
    expect(loops).to.have.length(16);
    anim.advance(0.5);
    expect(loops).to.have.length(16);
  });
});

describe('a seek', () => {
  const timeAfterNewSource = async (anim, playhead = anim) => {
    anim.src = anim.src === src ? other : src;
    await anim.ready;
    return playhead.time;
  };

  it('by the property stays with its source, and by the attribute applies to each', async () => {
    const [plain, declared] = [await lone('animation="walk"'), await lone('animation="walk" time="0.25"')];
    plain.time = declared.time = 0.5;
    expect([await timeAfterNewSource(plain), await timeAfterNewSource(declared)]).to.eql([0, 0.25]);
  });

  it('is for the new source when it follows the change', async () => {
    const anim = await lone('animation="walk"');
    Object.assign(anim, { src: other, time: 0.5 });
    await anim.ready;
    expect(anim.time).to.equal(0.5);
  });

  it('of a track stays with its source, unless it is a pose', async () => {
    for (const [speed, expected] of [[1, 0], [0, 0.5]] /* prettier-ignore */) {
      const anim = await lone('', `<spine-track animation="wave" speed="${speed}"></spine-track>`);
      anim.firstElementChild.time = 0.5;
      anim.advance(0);
      expect(await timeAfterNewSource(anim, anim.firstElementChild)).to.equal(expected);
    }
  });
});

describe('an empty string', () => {
  const BARE = { once: true, pma: true, referenceSize: [1920, 1080], crossOrigin: 'anonymous', sounds: '' };

  it('is a bare attribute however often it is set', () => {
    const anim = document.createElement('spine-anim');
    anim.setAttribute('once', '');
    for (let time = 0; time < 3; time++)
      for (const [key, value] of Object.entries(BARE))
        expect(Object.assign(anim, { [key]: '' })[key], key).to.eql(value);
  });

  it('unsets a value, as Preact has it, and leaves it unset', () => {
    const anim = Object.assign(document.createElement('spine-anim'), { once: true });
    expect([1, 2, 3].map(() => Object.assign(anim, { once: '' }).once)).to.eql([false, false, false]);
  });
});

describe('a tween to a var() colour', () => {
  const ENDS = { removal: (anim) => anim.remove(), write: (anim) => (anim.tint = 'lime') };
  for (const [name, end] of Object.entries(ENDS)) {
    it(`hears of a ${name} in the same tick`, async () => {
      const stage = await stageOf(`<spine-anim src="${src}" style="--goal: blue"></spine-anim>`);
      const anim = stage.firstElementChild;
      const tweening = anim.tween({ tint: 'var(--goal)' });
      end(anim);
      expect(await tweening).to.equal(false);
      stage.advance(1);
      expect(anim.tint).to.equal(name === 'write' ? 'lime' : undefined);
    });
  }
});
