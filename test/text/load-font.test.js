import { expect } from '@open-wc/testing';
import { loadBitmapFont } from '../../src/core.ts';
import { paletteCanvas, publish } from '../support/fixtures.js';
import { leaseHolder, utf16 } from '../support/loading.js';

const SOURCE =
  'info face="Café" size=32\npage id=0 file="C:\\art\\page.png"\n' +
  'char id=233 x=0 y=0 width=32 height=32 letter="é"\n';

describe('loadBitmapFont', () => {
  const hold = leaseHolder();
  async function faceOf(content) {
    const files = await publish({ 'font.fnt': content, 'page.png': paletteCanvas() });
    return (await hold(loadBitmapFont(files.url('font.fnt')))).face;
  }

  it('reads UTF-16 with a byte order mark', async () => {
    expect(await faceOf(utf16(`\ufeff${SOURCE}`, true))).to.equal('Café');
  });

  it('opens a font in a Windows code page', async () => {
    expect(await faceOf(Uint8Array.from(SOURCE, (char) => char.charCodeAt(0)))).to.match(/^Caf.$/);
  });
});
