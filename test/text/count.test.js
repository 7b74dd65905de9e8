import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { NumberCount } from '../../src/text/count.ts';

function textAfter(from, to, steps) {
  const count = NumberCount.between(from, to, 1);
  for (const seconds of steps) count.advance(seconds);
  return count.text;
}

describe('a count', () => {
  const HALFWAY = [
    ['', '1000', '500'],
    ['200', '100', '150'],
    ['0', 'Win $2,500.50!', 'Win $1,250.25!'],
    ['0', '2.500,50 €', '1.250,25 €'],
    ['0', '4.000.000', '2.000.000'],
    ['0', '4,000', '2,000'],
    ['0', '0.500', '0.250'],
    ['1.250', '3.75', '2.50'],
    ['0.900 s', '1.250 s', '1.075 s'],
    ['1,5 kg', '2,500 kg', '2,000 kg'],
    ['0,50 €', '4.000 €', '2.000 €'],
    ['0', '2468.246', '1234.123'],
    ['0', '-400', '-200'],
    ['0', '4 000', '2 000'],
    ['0', '24,00,000', '12,00,000'],
    ['0000', '0120', '0060'],
    ['0 of 9', '200 of 300', '100 of 300'],
  ];
  for (const [from, to, expected] of HALFWAY) {
    it(`is at "${expected}" halfway from "${from}" to "${to}"`, () => {
      expect(textAfter(from, to, [0.5])).to.equal(expected);
      expect(textAfter(from, to, [0.5, 0.5])).to.equal(to);
    });
  }

  it('moves an integer by at least 1 in 16 ms', () => {
    expect([0.016, 0.032, 0.048].map((time) => textAfter('0', '3', [time]))).to.eql(['1', '2', '3']);
  });

  it('has nothing to do without digits, a difference or time', () => {
    const counts = [
      NumberCount.between('5', 'Win', 1),
      NumberCount.between('5', '$5', 1),
      NumberCount.between('0', '9', 0),
    ];
    expect(counts).to.eql([undefined, undefined, undefined]);
  });

  it('shows the same after one long step as after many short ones', () => {
    const steps = fc.array(fc.integer({ min: 0, max: 16 }).map((ticks) => ticks / 128));
    const same = (to, list) =>
      textAfter('0', `${to}`, list) === textAfter('0', `${to}`, [list.reduce((a, b) => a + b, 0)]);
    fc.assert(fc.property(fc.integer({ min: 1 }), steps, same), { seed: 1 });
  });
});
