import { expect } from '@open-wc/testing';
import { RIG, mesh, rectangle } from '../../support/fixtures.js';
import { claimOf } from './claims.bundle.js';
import { expectNear, placeOf } from './near.js';

const push = (dx) => Array.from({ length: 4 }, () => [dx, 0]);

// prettier-ignore
const CLAIMING = {
  ...RIG,
  slots: { ...RIG.slots, cape: mesh('blue', rectangle(10, 10)) },
  animations: {
    ...RIG.animations,
    tilt: { bones: { body: { rotate: [[0, 30], [1, 30]] } } },
    easedTilt: { bones: { body: { rotate: [[0, 30, 'inOut'], [1, 30]] } } },
    shut: { slots: { head: { attachment: [[0, 'blink']] } } },
    dim: { slots: { head: { color: [[0, '80808080']] } } },
    billow: { slots: { cape: { deform: [[0, push(5)]] } } },
    ping: { events: [[0.1, 'step']] },
  },
};

export function claimContract(current) {
  const claimsOf = (rig) => (animation) => claimOf(rig, animation);

  it('shares a property only between animations that write it', () => {
    const claim = claimsOf(current.rig(CLAIMING));
    const share = (a, b) => [...claim(a).keys()].some((id) => claim(b).has(id));
    expect([share('idle', 'jump'), share('turn', 'tilt'), share('blink', 'shut')]).to.eql([true, true, true]);
    expect([share('idle', 'turn'), share('shut', 'dim'), share('walk', 'jump')]).to.eql([
      false,
      false,
      false,
    ]);
    expect([claim('ping').size, claim('shuffle').size]).to.eql([0, 1]);
    expect(claim('idle')).to.equal(claim('idle'));
  });

  it('gives the value of a property whose keys all have one, unless curved or a deform', () => {
    const claim = claimsOf(current.rig(CLAIMING));
    const held = (animation) => [...claim(animation).values()];
    expect([held('tilt'), held('shut')]).to.eql([[[30]], [['blink']]]);
    expectNear(held('dim').flat(), [0.5, 0.5, 0.5, 0.5]);
    expect(['turn', 'easedTilt', 'billow', 'shuffle'].map(held)).to.eql(Array(4).fill([undefined]));
  });

  it('restores what one animation claimed, and keeps the rest', () => {
    const rig = current.rig(CLAIMING);
    const changes = {
      jump: () => placeOf(rig, 'body')[1] < -1,
      tilt: () => rig.bone('body').rotation !== 0,
      shut: () => rig.slot('head').attachment === 'blink',
      dim: () => rig.slot('head').alpha < 1,
      billow: () => rig.slot('cape').bounds().x > -1,
      shuffle: () => rig.drawOrder()[0].name !== 'body',
    };
    const left = Object.keys(changes);
    left.forEach((animation, track) => rig.play(track, animation));
    rig.advance(0.6);
    left.forEach((_, track) => rig.clearTrack(track));
    while (left.length) {
      rig.restore(left.shift());
      rig.advance(0);
      expect(Object.keys(changes).filter((animation) => changes[animation]())).to.eql(left);
    }
  });
}
