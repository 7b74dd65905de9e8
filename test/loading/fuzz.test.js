import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { isSpineStageError } from '../../src/shared/errors.js';
import { parseAtlas } from '../../src/loading/atlas.js';
import { describeJsonFault } from '../../src/loading/json-fault.js';
import { LoadedFile } from '../../src/loading/load-file.js';
import { ManifestParser } from '../../src/loading/manifest-parser.js';
import { slotNamesOf } from '../../src/loading/slot-names.js';
import { readSkeletonFile } from '../../src/loading/skeleton-file.js';
import { fileNameOf, siblingUrl } from '../../src/loading/urls.js';
import { RIG, paletteAtlas, skeletonJson } from '../support/fixtures.js';
import { skelBytes } from '../support/loading.js';

const RUNS = { seed: 7, numRuns: 400 };
const check = (arbitrary, predicate) =>
  fc.assert(
    fc.property(arbitrary, (value) => void predicate(value)),
    RUNS,
  );
const checkAsync = (arbitrary, predicate) => fc.assert(fc.asyncProperty(arbitrary, predicate), RUNS);
const encode = (text) => new TextEncoder().encode(text);
const fileOf = (bytes) => new LoadedFile('sample', 'https://example.test/sample', bytes);

/** A good file, with a few runs of bytes replaced, and perhaps cut off. */
function damaged(bytes) {
  const at = fc.nat(bytes.length);
  const edit = fc.tuple(
    at,
    fc.nat(6),
    fc.oneof(fc.uint8Array({ maxLength: 4 }), fc.string({ maxLength: 4 }).map(encode)),
  );
  return fc.tuple(fc.array(edit, { maxLength: 3 }), fc.option(at, { freq: 2 })).map(([edits, end]) => {
    const result = [...bytes];
    for (const [start, count, insert] of edits) result.splice(start, count, ...insert);
    return Uint8Array.from(result.slice(0, end ?? undefined));
  });
}

/** What `read` gives, or `undefined` if it refuses the file in the proper way. */
async function unlessRefused(code, read) {
  try {
    return await read();
  } catch (error) {
    if (!isSpineStageError(error)) throw error;
    expect(error.code).to.equal(code);
    expect(error.message).to.match(/^sample /);
    return undefined;
  }
}

describe('fuzzed input', () => {
  for (const minor of ['3.8', '4.2']) {
    it(`a damaged ${minor} atlas is refused, or gives whole numbers for every region`, () => {
      return checkAsync(damaged(encode(paletteAtlas(minor))), async (bytes) => {
        const pages = await unlessRefused('bad-atlas', () => parseAtlas(fileOf(bytes)));
        for (const { name, page, ...numbers } of pages?.flatMap(({ regions }) => regions) ?? []) {
          expect(Object.values(numbers).every(Number.isSafeInteger), `${name} of ${page.name}`).to.equal(
            true,
          );
        }
      });
    });
  }

  it('a damaged skeleton is refused, or gives a list of slots', () => {
    const json = encode(JSON.stringify(skeletonJson(RIG, '4.2')));
    const binaries = ['4.2.43', '4.3.1'].map((version) => damaged(skelBytes(['spine_a', 'text_b'], version)));
    return checkAsync(fc.oneof(damaged(json), fc.uint8Array(), ...binaries), async (bytes) => {
      const read = await unlessRefused('bad-skeleton', () => readSkeletonFile(fileOf(bytes)));
      for (const name of read ? slotNamesOf(read) : []) expect(name).to.be.a('string');
    });
  });

  it('a fault in JSON is found where it was put', () => {
    check(fc.tuple(fc.array(fc.jsonValue(), { minLength: 1 }), fc.nat()), ([value, choice]) => {
      const lines = JSON.stringify(value, null, 1).split('\n');
      const index = choice % lines.length;
      const fault = describeJsonFault(lines.with(index, `${lines[index]} @`).join('\n'));
      expect(fault).to.include(`at line ${index + 1}, column ${lines[index].length + 2}:`);
    });
  });

  it('a manifest of any shape gives each id once', () => {
    const path = fc.constantFrom(
      'a.json',
      'a.skel',
      'a.atlas',
      'a/a.atlas',
      '__proto__.json',
      'b.{json,atlas}',
    );
    const field = fc.oneof(path, fc.array(path), fc.jsonValue());
    const entry = fc.oneof(field, fc.record({ alias: field, src: field }, { requiredKeys: [] }));
    const bundle = fc.oneof(fc.jsonValue(), fc.record({ assets: fc.oneof(fc.array(entry), fc.jsonValue()) }));
    check(fc.array(bundle), (bundles) => {
      const ids = ManifestParser.skeletons({ bundles }).map(({ id }) => id);
      expect(new Set(ids).size).to.equal(ids.length);
    });
  });

  it('any file name survives the way into a URL and back', () => {
    const name = fc.string({
      unit: fc.oneof(
        fc.constantFrom(...' %#?&:;+.2F'),
        fc.string({ unit: 'grapheme', minLength: 1, maxLength: 1 }),
      ),
    });
    check(
      name.filter((text) => !/[/\\]/.test(text)).map((text) => `${text}.png`),
      (file) => {
        const url = siblingUrl('https://example.test/art/a.atlas?v=1', file);
        expect([fileNameOf(url), new URL(url).search]).to.eql([file, '?v=1']);
      },
    );
  });
});
