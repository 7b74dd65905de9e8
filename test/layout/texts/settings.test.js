import { expect } from '@open-wc/testing';
import { readEntry } from '../../../src/layout/texts/read-entry.ts';
import { bitmapFontsIn, checkedEntries } from '../../../src/layout/texts/settings.ts';

describe('texts.json', () => {
  const namesIn = (settings) => checkedEntries(settings).map(({ section, key }) => [section, key]);

  it('tells flat entries from sections, whatever the keys are called', () => {
    const settings = {
      win: { type: 'text' },
      bet: { fontSize: 9 },
      root: { type: {}, value: { value: '1' } },
    };
    expect(namesIn(settings)).to.eql([
      [undefined, 'win'],
      [undefined, 'bet'],
      ['root', 'type'],
      ['root', 'value'],
    ]);
  });

  it('passes over notes', () => {
    expect(namesIn({ $schema: 'texts', root: { _comment: 'Ask Art', win: {} } })).to.eql([['root', 'win']]);
  });

  it('reads values as people type them', () => {
    const written = { fontSize: '24px', uppercase: 'TRUE', value: 100, fontWeight: 700, offset: { x: ' 5' } };
    expect(readEntry(written)).to.eql({
      entry: { fontSize: 24, uppercase: true, value: '100', fontWeight: '700', offset: { x: 5 } },
      mistakes: [],
    });
  });

  it('reads keywords in any case, and says how to spell a name', () => {
    expect(readEntry({ type: 'BitmapText', align: 'Left', 'font-size': 9 })).to.eql({
      entry: { type: 'bitmapText', align: 'left' },
      mistakes: ['"font-size" should be spelt "fontSize"'],
    });
  });

  it('drops only the settings that are wrong, and says what each should be', () => {
    const { entry, mistakes } = readEntry({
      fontSize: -1,
      align: 'middle',
      stroke: { width: [] },
      value: 'A',
    });
    expect(entry).to.eql({ value: 'A' });
    expect(mistakes).to.have.length(3);
    expect(mistakes.join()).to.match(/fontSize is -1.*align is "middle".*"center".*stroke\.width/);
  });

  it('lists the bitmap fonts, also where the type and the font are in different sections', () => {
    const settings = {
      win: { type: 'bitmapText', fontFamily: 'gold' },
      reel_2: { win: { fontFamily: 'silver' }, name: { fontFamily: 'Georgia' } },
    };
    expect(bitmapFontsIn(settings)).to.eql(['gold', 'silver']);
  });
});
