import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { isSpineStageError } from '../../src/shared/errors.ts';
import { loadBitmapFont } from '../../src/text/load-font.ts';
import { parseFont } from '../../src/text/parse-font.ts';
import { fontFiles, fontPage, fontSource } from '../support/fonts.js';
import { publish } from '../support/publish.js';

const [TEXT, XML] = [fontSource(), fontSource({ format: 'xml' })];

describe('the font parser', () => {
  it('reads the text format', () => {
    const font = parseFont(TEXT);
    expect(font).to.include({ face: 'blocks', size: 20 });
    expect(font.chars.get('B')).to.eql({
      page: 0,
      area: { x: 16, y: 0, width: 10, height: 10 },
      x: 0,
      y: 15,
      advance: 12,
    });
    expect([...font.kernings]).to.eql([['AB', -2]]);
  });

  const SAME = {
    XML,
    'CRLF and tabs': TEXT.replaceAll('\n', '\r\n').replaceAll(' ', '\t'),
    'a negative size': TEXT.replace('size=20', 'size=-20'),
    'a prolog and a comment': `<?xml version="1.0"?>\n<!-- <char id="90"/> -->\n${XML}`,
    'single quotes': XML.replaceAll('"', "'"),
    'letters that are not escaped': XML.replace('id="65"', 'letter=">" id="65"').replace(
      'id="66"',
      'letter=""" id="66"',
    ),
    'an entity': XML.replace('"blocks"', '"bl&#x6f;cks"'),
  };
  for (const [name, source] of Object.entries(SAME)) {
    it(`reads the same font with ${name}`, () => expect(parseFont(source)).to.eql(parseFont(TEXT)));
  }

  it('names the file and the cause', () => {
    expect(() => parseFont('BMF\x03', 'a.fnt')).to.throw(/a\.fnt is a binary/);
    expect(() => parseFont('{}', 'a.fnt')).to.throw(/a\.fnt is not a bitmap font/);
    expect(() => parseFont(TEXT.replace('x=16', 'x=wide'), 'a.fnt')).to.throw(/"x" in the entry with id 66/);
    expect(() => parseFont(TEXT.replace('page id=0', 'page id=1'))).to.throw(/no image for its page 0/);
  });

  it('gives finite numbers or a clear error, however a font is damaged', () => {
    const piece = fc.oneof(
      fc.constantFrom('"', "'", '<', '>', '=', '\n', '-', 'e999', '&#x110000;', '<!--', '__proto__'),
      fc.string(),
    );
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(40), piece), { minLength: 1, maxLength: 6 });
    const damaged = (source, [at, length, text]) =>
      source.slice(0, at % (source.length + 1)) + text + source.slice((at % (source.length + 1)) + length);
    const outcomes = new Set();
    const holds = (source, list) => {
      try {
        const { size, chars, kernings } = parseFont(list.reduce(damaged, source));
        const numbers = [...chars.values()].flatMap(({ area, ...rest }) =>
          Object.values({ ...area }).concat(Object.values(rest)),
        );
        outcomes.add('read');
        return size > 0 && [size, ...numbers, ...kernings.values()].every(Number.isFinite);
      } catch (error) {
        outcomes.add('refused');
        return isSpineStageError(error);
      }
    };
    fc.assert(fc.property(fc.constantFrom(TEXT, XML), edits, holds), { seed: 1, numRuns: 2000 });
    expect(outcomes.size).to.equal(2);
  });

  it('does not hang on long runs of one character', () => {
    for (const start of ['char ', '<char ', '<!--']) {
      for (const run of ['a', ' ', '"', "='", '<char ', 'a ', '\n']) {
        expect(() => parseFont(start + run.repeat(100_000))).to.throw(/Export the font again/);
      }
    }
  });
});

describe('loading a bitmap font', () => {
  const failureOf = async (files) =>
    loadBitmapFont((await publish(files)).url('blocks.fnt')).catch((error) => error);

  it('fetches once for all who hold it', async () => {
    const files = await publish(fontFiles());
    const leases = await Promise.all([1, 2].map(() => loadBitmapFont(files.url('blocks.fnt'))));
    expect(leases[0].value).to.equal(leases[1].value);
    expect(await files.requests('blocks.png')).to.equal(1);
    for (const lease of leases) lease.release();
  });

  it('finds a page that is named by its path on the artist’s disk', async () => {
    const files = await publish({
      ...fontFiles(),
      'blocks.fnt': fontSource({ page: 'C:\\Art\\blocks.png' }),
    });
    (await loadBitmapFont(files.url('blocks.fnt'))).release();
    expect(await files.requests('blocks.png')).to.equal(1);
  });

  it('names a page that is missing, or is not the font’s', async () => {
    expect(await failureOf({ 'blocks.fnt': TEXT }))
      .to.include({ code: 'not-found' })
      .and.match(/blocks\.png/);
    const elsewhere = TEXT.replaceAll(' y=0', ' y=500').replace('scaleH=24', 'scaleH=1024');
    const error = await failureOf({ 'blocks.fnt': elsewhere, 'blocks.png': fontPage() });
    expect(error.message).to.match(/blocks\.fnt has its glyphs outside blocks\.png/);
  });
});
