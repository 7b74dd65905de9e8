import { expect } from '@open-wc/testing';
import { fileNameOf, folderUrl, namedUrl, siblingUrl, withQueryOf } from '../../src/loading/urls.js';
import { mount, picture, stageOf } from '../support/elements.js';
import { RIG, exportFiles, publish } from '../support/fixtures.js';
import { colorAt } from '../support/pixels.js';

describe('the URLs of related files', () => {
  const STORE = 'https://example.test/o/';
  const ESCAPED = `${STORE}art%2Fmen%2Fhero.json?alt=media`;

  it('keep slashes escaped where their owner has them so', () => {
    expect(fileNameOf(ESCAPED)).to.equal('hero.json');
    const paths = ['a b.png', 'pages/a.png', '../a.png', ''];
    expect(paths.map((path) => siblingUrl(ESCAPED, path).replace(STORE, ''))).to.eql(
      ['art%2Fmen%2Fa%20b.png', 'art%2Fmen%2Fpages%2Fa.png', 'art%2Fa.png', 'art%2Fmen%2F'].map(
        (path) => `${path}?alt=media`,
      ),
    );
    const folder = folderUrl(`${STORE}art%2Fsounds?alt=media`);
    expect(withQueryOf(folder, 'ui/a.mp3', folder)).to.equal(`${STORE}art%2Fsounds%2Fui%2Fa.mp3?alt=media`);
    expect(withQueryOf(folder, '/ui/a.mp3?v=1', folder)).to.equal('https://example.test/ui/a.mp3?v=1');
  });

  it('take no notice of an escaped slash in a folder or a query', () => {
    expect(siblingUrl(`${STORE}a%2Fb/hero.json?to=c%2Fd`, 'e/f.png')).to.equal(
      `${STORE}a%2Fb/e/f.png?to=c%2Fd`,
    );
  });

  it('keep a query of their own, and no other', () => {
    const base = `${STORE}hero.atlas?v=1`;
    expect(namedUrl(base, 'hero.png?v=3&s=a/b%20')).to.equal(`${STORE}hero.png?v=3&s=a/b%20`);
    expect(namedUrl(base, 'who?.png')).to.equal(`${STORE}who%3F.png?v=1`);
    expect(withQueryOf(base, `${STORE}b.atlas?v=2`)).to.equal(`${STORE}b.atlas?v=2`);
  });

  describe('in markup', () => {
    const { 'rig.png': page, ...files } = exportFiles({ rig: RIG }, '4.2');

    async function expectRig(markup) {
      const stage = await stageOf(markup);
      await stage.firstElementChild.ready;
      expect(colorAt(await picture(stage), 100, 100)).to.equal('red');
    }

    it('reach a store that escapes slashes, and a page with a query', async () => {
      const stored = {
        [`${STORE}art%2Frig.json?alt=media`]: JSON.stringify(files['rig.json']),
        [`${STORE}art%2Frig.atlas?alt=media`]: files['rig.atlas'].replace('rig.png', 'rig.png?v=3'),
        [`${STORE}art%2Frig.png?v=3`]: await new Promise((resolve) => page.toBlob(resolve)),
      };
      const element = mount('<spine-anim></spine-anim>');
      const asked = [];
      element.resolveUrl = (url) => asked.push(url) && url in stored && new Blob([stored[url]]);
      element.src = Object.keys(stored)[0];
      await element.ready;
      expect([...new Set(asked)]).to.have.members(Object.keys(stored));
    });

    for (const tag of ['spine-anim', 'spine-layout']) {
      it(`are given by \`images\` on <${tag}>`, async () => {
        const { url, requests } = await publish({ ...files, 'rig-8f3a.png': page });
        await expectRig(
          `<${tag} src="${url('rig.json')}" images='{"rig.png": "${url('rig-8f3a.png')}"}'></${tag}>`,
        );
        expect(await requests('rig.png')).to.equal(0);
      });
    }
  });
});
