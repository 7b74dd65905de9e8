import { expect } from '@open-wc/testing';
import { paletteCanvas, publish } from '../support/fixtures.js';
import { colorAt, pixelsOf } from '../support/pixels.js';

describe('published files', () => {
  it('arrive as they were written, and are counted', async () => {
    const folder = await publish({
      'a b/c.json': { a: 1 },
      'bytes.skel': Uint8Array.of(0, 255),
      'page.png': paletteCanvas(),
      'moved.json': new Response(null, { status: 302, headers: { location: 'a%20b/c.json' } }),
    });
    const get = (name) => fetch(folder.url(name));

    expect(await (await get('a b/c.json')).json()).to.eql({ a: 1 });
    expect(await (await get('moved.json')).json()).to.eql({ a: 1 });
    expect([...new Uint8Array(await (await get('bytes.skel')).arrayBuffer())]).to.eql([0, 255]);
    const page = await createImageBitmap(await (await get('page.png')).blob());
    expect(colorAt(pixelsOf(page), 48, 16)).to.equal('green');
    expect((await get('absent.json')).status).to.equal(404);
    expect(await folder.requests('a b/c.json')).to.equal(2);
    expect(await folder.requests('absent.json')).to.equal(1);
  });

  it('are held until released', async () => {
    const folder = await publish({ 'slow.txt': 'first' });
    const release = await folder.hold('slow.txt');
    const response = fetch(folder.url('slow.txt'));
    await folder.requested('slow.txt');
    await folder.put({ 'slow.txt': 'second' });
    await release();
    expect(await (await response).text()).to.equal('second');
  });
});
