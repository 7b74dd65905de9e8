import { expect } from '@open-wc/testing';
import { record, stageOf } from '../support/elements.js';
import { MINORS } from '../support/engines.js';
import { RIG, rigUrl } from '../support/fixtures.js';

const raise = {
  bones: {
    hand: {
      translate: [
        [0, 0, 40],
        [5, 0, 40],
      ],
    },
  },
};
const events = { land: { audio: 'land.wav', volume: 0.5, balance: -0.25 } };
const chime = {
  ...raise,
  events: [
    [0.1, 'land'],
    [0.2, 'land', { volume: 0.75 }],
  ],
};

for (const minor of MINORS) {
  describe(`a Spine ${minor} skeleton`, () => {
    let src;
    before(
      async () =>
        (src = await rigUrl(minor, { ...RIG, events, animations: { ...RIG.animations, raise, chime } })),
    );

    it('fades an animation in over `mix` on a track that was empty', async () => {
      const stage = await stageOf(`<spine-anim src="${src}" animation="idle" mix="0.4"></spine-anim>`);
      const anim = stage.firstElementChild;
      anim.animation = 'idle, raise';
      const heights = [0.1, 0.1, 0.3].map((seconds) => (stage.advance(seconds), anim.bonePosition('hand').y));
      expect(heights.map(Math.round)).to.eql([30, 20, 0]);
    });

    it("gives an audio event's volume and balance, from its key or else from the event", async () => {
      const stage = await stageOf(`<spine-anim src="${src}" animation="chime"></spine-anim>`);
      const heard = record(stage, 'spine-event');
      stage.advance(0.3);
      expect(heard.map(({ detail }) => [detail.volume, detail.balance])).to.eql([
        [0.5, -0.25],
        [0.75, -0.25],
      ]);
    });
  });
}
