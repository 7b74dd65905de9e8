import { expect } from '@open-wc/testing';
import { steadyWav } from '../support/audio.js';
import { describeCorpus } from '../support/corpus.js';
import { mount, mounted, picture, stageOf, takeReports } from '../support/elements.js';
import {
  atlasText,
  exportFiles,
  mesh,
  publish,
  rectangle,
  region,
  rigUrl,
  skeletonJson,
} from '../support/fixtures.js';
import { fontFiles, fontSource } from '../support/fonts.js';
import { expectFailure, manifestOf } from '../support/loading.js';
import { colorAt, drawnBox, meanDifference, pixelAt } from '../support/pixels.js';
import { pngOf } from '../support/png.js';

const lone = (src, attributes = '', tag = 'spine-anim') =>
  mounted(
    `<${tag} src="${src}" ${attributes} paused resolution="1" style="width: 100px; height: 100px"></${tag}>`,
  );
const codes = (reports) => reports.map(({ type, code }) => `${type} ${code}`);

/** An export whose page has a 16 x 16 cell for each texel given, under that texel's name. */
async function exportWith(texels, description, minor = '4.2', edit = (atlas) => atlas) {
  const cells = Object.values(texels);
  const regions = Object.keys(texels).map((name, at) => ({
    name,
    x: at * 16 + 2,
    y: 2,
    width: 12,
    height: 12,
  }));
  const { url } = await publish({
    'rig.json': skeletonJson(description, minor),
    'rig.atlas': edit(atlasText([{ name: 'rig.png', width: cells.length * 16, height: 16, regions }], minor)),
    'rig.png': await pngOf(cells.length * 16, 16, (x, y) => cells[x >> 4](x % 16, y)),
  });
  return url('rig.json');
}
const RED = () => [255, 0, 0, 255];
const CLEAR = () => [0, 0, 0, 0];

describe('a region that the atlas lacks', () => {
  for (const minor of ['3.7', '4.0', '4.3']) {
    it(`is a warning, and the rest plays, in ${minor}`, async () => {
      const slots = {
        a: region('blue', 20),
        b: region('green', 10),
        c: region('gone', 90),
        d: mesh('lost', rectangle(90, 90)),
      };
      const stage = await stageOf(`<spine-anim src="${await rigUrl(minor, { slots })}"></spine-anim>`);
      expect(drawnBox(await picture(stage))).to.include({ width: 20, height: 20 });
      const reports = takeReports();
      expect(codes(reports)).to.eql(['spine-warning missing-region']);
      expect(reports[0].message).to.include('rig.json').and.include('"gone", "lost"');
    });
  }

  it('is a warning in a layout too', async () => {
    await lone(
      await rigUrl('4.2', { slots: { a: region('red', 20), b: region('gone', 20) } }),
      '',
      'spine-layout',
    );
    expect(codes(takeReports())).to.eql(['spine-warning missing-region']);
  });

  it('is an error when most are missing', async () => {
    const slots = { a: region('red', 20), b: region('gone', 20), c: region('lost', 20) };
    const anim = mount(`<spine-anim src="${await rigUrl('4.2', { slots })}"></spine-anim>`);
    await expectFailure(anim.ready, 'bad-atlas', '"gone"');
    takeReports();
  });

  it('is found under the name that another packer gave it', async () => {
    const slots = { a: region('head', 20), b: region('fire_02', 20) };
    const indexed = (atlas) => atlas.replace(/^fire$/m, 'fire\nindex: 2');
    const anim = await lone(await exportWith({ 'Head.png': RED, fire: RED }, { slots }, '4.2', indexed));
    expect(colorAt(await picture(anim), 50, 50)).to.equal('red');
  });
});

describe('an export with no skin named', () => {
  const wearing = async (shared, dressed) => {
    const parts = (count, prefix, part) => Array.from({ length: count }, (_, at) => [prefix + at, part]);
    const json = skeletonJson({
      slots: Object.fromEntries([...parts(shared, 'a', region('red', 20)), ...parts(dressed, 'b', 'root')]),
      skins: { first: Object.fromEntries(parts(dressed, 'b', region('blue', 20))) },
    }, '4.2'); // prettier-ignore
    const { url } = await publish({ ...exportFiles({ rig: {} }), 'rig.json': json });
    return colorAt(await picture(await lone(url('rig.json'))), 50, 50);
  };

  it('wears its first other skin if the default has only a few shared parts', async () => {
    expect([await wearing(1, 1), await wearing(2, 9)]).to.eql(['blue', 'blue']);
  });

  it('has the loose images of that skin in its first frame', async () => {
    const description = {
      slots: { a: region('shared', 40), b: 'root' },
      skins: { first: { b: region('own', 20) } },
    };
    const { url } = await publish({
      'rig.json': skeletonJson(description, '4.2'),
      'images/shared.png': await pngOf(4, 4, () => [0, 0, 255, 255]),
      'images/own.png': await pngOf(4, 4, RED),
    });
    const shown = await picture(await lone(url('rig.json')));
    expect([colorAt(shown, 50, 50), colorAt(shown, 15, 50)]).to.eql(['red', 'blue']);
  });

  it('does if that skin’s parts show only once they are keyed', async () => {
    const src = await rigUrl('4.2', {
      slots: { a: region('red', 20), b: { attachments: {}, shown: null } },
      skins: { first: { b: { fire: region('blue', 20) } } },
      animations: { burn: { slots: { b: { attachment: [[0, 'fire']] } } } },
    });
    expect(colorAt(await picture(await lone(src, 'animation="burn"')), 50, 50)).to.equal('blue');
  });

  it('passes over a skin that is only one part of an outfit', async () => {
    const slots = { a: 'root', b: 'root', c: 'root', d: 'root' };
    const outfit = Object.fromEntries(Object.keys(slots).map((slot) => [slot, region('blue', 20)]));
    const src = await rigUrl('4.2', { slots, skins: { bag: { a: region('red', 20) }, outfit } });
    expect(colorAt(await picture(await lone(src)), 50, 50)).to.equal('blue');
  });

  it('does not if that only adds an accessory', async () => {
    expect([await wearing(2, 1), await wearing(9, 2)]).to.eql(['red', 'red']);
  });
});

describe('a fully transparent image', () => {
  const slots = { art: region('art', 20), guide: region('guide', 200) };

  it('is neither framed nor hit', async () => {
    const anim = await lone(await exportWith({ art: RED, guide: CLEAR }, { slots }));
    expect(drawnBox(await picture(anim)).width).to.be.above(80);
    const { rig } = anim.actor;
    expect([rig.slotAt(0, 0)?.name, rig.slotAt(50, 50)]).to.eql(['art', undefined]);
    expect(rig.slot('guide').contains(50, 50), 'as the area of a button').to.equal(true);
  });

  it('is not one with a single visible texel, or one that glows', async () => {
    const speck = (x, y) => (x === 3 && y === 3 ? RED() : CLEAR());
    for (const [guide, attributes] of [[speck], [() => [0, 90, 0, 0], 'pma="true"']]) {
      const anim = await lone(await exportWith({ art: RED, guide }, { slots }), attributes);
      expect(anim.actor.rig.bounds().width).to.equal(200);
    }
  });
});

describe('a premultiplied page with no flag', () => {
  it('keeps its colour where it fades, unless pma says otherwise', async () => {
    const fading = (x) => [x * 16, 0, 0, x * 16];
    const src = await exportWith({ art: fading }, { slots: { art: region('art', 20) } }, '3.8');
    expect(pixelAt(await picture(await lone(src)), 50, 50)[0]).to.be.above(245);
    expect(pixelAt(await picture(await lone(src, 'pma="false"')), 50, 50)[0]).to.be.below(140);
  });

  it('does not glow where an optimiser left colour in its clear texels', async () => {
    const fading = (x) => (x < 6 ? [71, 112, 76, 0] : [x * 16, 0, 0, x * 16]);
    const src = await exportWith({ art: fading }, { slots: { art: region('art', 20) } }, '3.8');
    for (const attributes of ['', 'force-canvas']) {
      const shown = await picture(await lone(src, `background="#000" ${attributes}`));
      expect(colorAt(shown, 15, 50)).to.equal('black');
      expect(pixelAt(shown, 54, 50)[0]).to.be.closeTo(128, 10);
    }
  });
});

describe('a skeleton that draws nothing', () => {
  const art = region('art', 20);
  const CAUSES = {
    'no slot shows an image': { slots: { a: { attachments: { art }, shown: null } } },
    'an alpha of 0, as in the slot "a"': { slots: { a: { attachment: art, color: 'ffffff00' } } },
    'no size': { bones: { a: { scaleX: 0 } }, slots: { a: art } },
    'fully transparent': { slots: { a: region('clear', 20) } },
  };
  for (const [cause, description] of Object.entries(CAUSES)) {
    it(`says why: ${cause}`, async () => {
      await lone(await exportWith({ art: RED, clear: CLEAR }, { ...description, animations: { idle: {} } }));
      const reports = takeReports();
      expect(codes(reports)).to.eql(['spine-warning nothing-drawn']);
      expect(reports[0].message).to.include('rig.json').and.include(cause);
    });
  }

  it('wears a skin that has art over blank placeholders, or names it if it may not', async () => {
    const description = { slots: { a: region('clear', 20) }, skins: { dressed: { a: art } } };
    const src = await exportWith({ art: RED, clear: CLEAR }, description);
    expect(colorAt(await picture(await lone(src)), 50, 50)).to.equal('red');
    await lone(src, 'skin="default"');
    expect(takeReports()[0].message).to.include('such as "dressed"');
  });

  it('says nothing if an animation shows something', async () => {
    const animations = { pop: { slots: { a: { attachment: [[0.5, 'art']] } } } };
    await lone(
      await exportWith({ art: RED }, { ...CAUSES['no slot shows an image'], animations }),
      'animation="pop"',
    );
    expect(takeReports()).to.eql([]);
  });
});

describeCorpus('the small cases of skeletons', () => {
  it('look like their twins', async () => {
    const cases = await (await fetch('/cases/files/cases.json')).json();
    const shown = new Map();
    for (const { name, twin, src, animation, atlas } of cases.filter(
      ({ element }) => element === 'spine-anim',
    )) {
      const at = (path) => `/cases/files/${name}/${path.trim()}`;
      const atlases = atlas ? `atlas="${atlas.split(',').map(at).join(', ')}"` : '';
      shown.set(name, await picture(await lone(at(src), `animation="${animation}" ${atlases}`)));
      expect(meanDifference(shown.get(name), shown.get(twin)), name).to.be.below(0.5);
    }
    expect(codes(takeReports())).to.eql(['spine-warning missing-region']);
  });
});

describe('a layout as people have it', () => {
  const layout = async (files, src = 'spine/root.json') => {
    const folder = await publish(files);
    return [await lone(folder.url(src), '', 'spine-layout'), folder];
  };

  it('is framed by what it draws if its root declares 1 x 1, or no size', async () => {
    const slots = { a: region('red', 40, 40, { x: -20 }), b: region('blue', 40, 40, { x: 20 }) };
    for (const size of [0, 1]) {
      const [element] = await layout(exportFiles({ 'spine/root': { slots, bounds: [5, 5, size, size] } }));
      const shown = await picture(element);
      expect([colorAt(shown, 25, 50), colorAt(shown, 75, 50), colorAt(shown, 50, 5)]).to.eql([
        'red',
        'blue',
        'clear',
      ]);
    }
  });

  it('needs no skeleton called root if it has only one', async () => {
    const files = exportFiles({ hero: { slots: { a: region('red', 40) } } });
    for (const src of ['hero.json', 'manifest.json']) {
      const [element] = await layout({ ...files, 'manifest.json': manifestOf(Object.keys(files)) }, src);
      expect(colorAt(await picture(element), 50, 50)).to.equal('red');
    }
    expect(takeReports()).to.eql([]);
  });

  it('finds sounds in ../sounds/, by their names and by their audio paths', async () => {
    const sounds = { 'sounds/ding.ogg': steadyWav(0.5), 'sounds/feet/left.wav': steadyWav(0.5) };
    const [element, folder] = await layout({ ...exportFiles({ 'spine/root': {} }), ...sounds });
    await element.layout.sounds.load('ding');
    await element.layout.sounds.playFX('step', true, { audioPath: 'feet/left.wav' });
    const asked = [...Object.keys(sounds), 'sounds/ding.m4a'].map(folder.requests);
    expect(await Promise.all(asked)).to.eql([1, 1, 0]);
  });

  it("spaces lines by a bitmap font's lineHeight", async () => {
    const font = { ...fontFiles(), 'blocks.fnt': fontSource().replace('lineHeight=4', 'lineHeight=35') };
    const texts = { score: { type: 'bitmapText', fontFamily: 'blocks', value: 'A\nA' } };
    const { url } = await publish({
      ...exportFiles({ root: { slots: { text_score: 'root' } } }),
      ...font,
      'texts.json': texts,
    });
    const stage = await stageOf(`<spine-layout src="${url('root.json')}"></spine-layout>`);
    expect(drawnBox(await picture(stage)).height).to.be.closeTo(35 + 20, 1);
  });
});
