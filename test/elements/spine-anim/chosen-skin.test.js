import { expect } from '@open-wc/testing';
import { describeCorpus } from '../../support/corpus.js';
import { mount, mounted, picture, takeReports } from '../../support/elements.js';
import { MINORS } from '../../support/engines.js';
import { region, rigUrl } from '../../support/fixtures.js';
import { colorAt } from '../../support/pixels.js';

const lone = (src, attributes = '') => mounted(`<spine-anim src="${src}" paused ${attributes}></spine-anim>`);
const centre = async (anim) => colorAt(await picture(anim), 150, 150);
const each = (slots, attachments) => Object.fromEntries(slots.map((slot) => [slot, attachments]));

/** `front` fills the setup pose and `back` has more images in all, but each animation shows only one skin's. */
const TWO_VIEWS = {
  slots: each(['a', 'b', 'c'], { attachments: {}, shown: 'front' }),
  skins: {
    front: each(['a', 'b', 'c'], { front: region('red', 40) }),
    back: each(['a', 'b'], { back: region('blue', 40) }),
    other: each(['a', 'b'], { front: region('green', 40) }),
  },
  animations: {
    idle: {},
    away: { slots: each(['a', 'b', 'c'], { attachment: [[0, 'back']] }), duration: 1 },
  },
};

describe('with no skin named, a skeleton', () => {
  for (const minor of MINORS) {
    it(`wears the one that shows most of what it plays, in Spine ${minor}`, async () => {
      const src = await rigUrl(minor, TWO_VIEWS);
      const shown = [await centre(await lone(src)), await centre(await lone(src, 'animation="away"'))];
      expect(shown).to.eql(['red', 'blue']);
    });
  }

  it('changes skin rather than go blank, for an attribute and for play()', async () => {
    const anim = await lone(await rigUrl('4.2', TWO_VIEWS), 'animation="away" mix="0"');
    anim.animation = 'idle';
    expect(await centre(anim)).to.equal('red');
    void anim.play('away');
    expect(await centre(anim)).to.equal('blue');
    anim.advance(1.5);
    expect(await centre(anim)).to.equal('red');
  });

  it('counts no image in a slot that is never visible', async () => {
    const src = await rigUrl('4.2', {
      slots: { a: 'root', ...each(['b', 'c'], { color: 'ffffff00' }) },
      skins: { guides: each(['b', 'c'], region('red', 40)), hero: { a: region('blue', 40) } },
    });
    expect(await centre(await lone(src))).to.equal('blue');
  });
});

describe('a lone skeleton with an empty setup pose', () => {
  let src;
  before(async () => {
    const slots = { a: { attachments: { art: region('red', 40) }, shown: null } };
    src = await rigUrl('4.2', {
      slots,
      animations: { pop: { slots: { a: { attachment: [[0, 'art']] } } }, rest: {} },
    });
  });

  it('lists its animations when it is asked to play none', async () => {
    await lone(src);
    const [{ code, message }, ...others] = takeReports();
    expect([code, others]).to.eql(['nothing-drawn', []]);
    expect(message).to.include('rig.json').and.include('"pop", "rest"');
  });

  it('says nothing when it is asked to play one, or is in a stage', async () => {
    await lone(src, 'animation="pop"');
    await lone(src, 'click-animation="pop"');
    await mounted(`<spine-stage><spine-anim src="${src}"></spine-anim></spine-stage>`);
    await mount(`<spine-anim src="${src}"></spine-anim>`).play('pop');
    expect(takeReports()).to.eql([]);
  });
});

describeCorpus('the small case of an empty setup pose', () => {
  it('names the animation to play', async () => {
    await lone('/cases/messages/empty-setup-pose/hero.json');
    expect(takeReports().map(({ code, message }) => [code, message.includes('"idle"')])).to.eql([
      ['nothing-drawn', true],
    ]);
  });
});
