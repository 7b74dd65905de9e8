import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { entryMistake } from '../../../src/layout/particles/entry-shape.js';
import { particleEntries } from '../../../src/layout/particles/settings.js';
import { particleTextureNames } from '../../../src/layout/particles/texture-names.js';
import { bitmapFontsIn, checkedEntries } from '../../../src/layout/texts/settings.js';

const check = (arbitrary, predicate) =>
  fc.assert(fc.property(arbitrary, predicate), { seed: 7, numRuns: 400 });

/** Good JSON, with any value in place of one of its own. */
function withWrongValue(json) {
  const pathsIn = (value) =>
    typeof value === 'object'
      ? Object.entries(value).flatMap(([key, inner]) => [
          [key],
          ...pathsIn(inner).map((path) => [key, ...path]),
        ])
      : [];
  return fc.tuple(fc.constantFrom(...pathsIn(json)), fc.jsonValue({ maxDepth: 2 })).map(([path, wrong]) => {
    const copy = structuredClone(json);
    path.slice(0, -1).reduce((value, key) => value[key], copy)[path.at(-1)] = wrong;
    return copy;
  });
}

describe('fuzzed settings', () => {
  it('a wrong value in texts.json leaves entries with no mistake in them', () => {
    const style = {
      fontSize: 20,
      fill: ['#fff', '#000'],
      stroke: { color: '#000', width: 2 },
      offset: { x: 1, y: 2 },
    };
    const texts = {
      root: { score: { type: 'bitmapText', fontFamily: 'gold', ...style } },
      flat: { type: 'text' },
    };
    check(withWrongValue(texts), (settings) => {
      for (const name of bitmapFontsIn(settings)) expect(name).to.be.a('string');
      for (const { entry } of checkedEntries(settings)) {
        expect(checkedEntries({ root: { key: entry } })[0].mistakes).to.eql([]);
      }
    });
  });

  it('a wrong value in particles.json is a named mistake, or does no harm to its reader', () => {
    const lifetime = { min: 1, max: 2 };
    const behaviors = [
      { type: 'textureRandom', config: { textures: ['a.png'] } },
      { type: 'alpha', config: { alpha: { list: [{ time: 0, value: 1 }] } } },
      { type: 'spawnShape', config: { type: 'polygonalChain', data: [{ x: 0, y: 0 }] } },
    ];
    const root = {
      old: { textures: ['a.png'], config: { lifetime, frequency: 0.1, speed: { start: 1, end: 2 } } },
      new: { config: { lifetime, frequency: 0.1, behaviors } },
    };
    expect(Object.values(root).map(entryMistake)).to.eql([undefined, undefined]);
    check(withWrongValue({ root }), (settings) => {
      for (const name of particleTextureNames(settings)) expect(name).to.be.a('string');
      for (const { entry } of particleEntries(settings)) {
        const mistake = entryMistake(entry);
        if (mistake) expect(mistake).to.include('should');
        else expect(entry.config.lifetime.max).to.be.a('number');
      }
    });
  });
});
