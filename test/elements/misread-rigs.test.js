import { expect } from '@open-wc/testing';
import { describeCorpus } from '../support/corpus.js';
import { mounted, picture, stageOf } from '../support/elements.js';
import { MINORS, RENDERERS } from '../support/engines.js';
import { esotericRenderer } from '../support/esoteric.js';
import { clipping, exportFiles, publish, rectangle, region, rigUrl } from '../support/fixtures.js';
import { colorAt, meanDifference, pixelsOf } from '../support/pixels.js';

/** An element that shows the square of 128 units about the origin on grey, as the reference pictures do. */
const lone = (src, attributes = '', side = 256) =>
  mounted(`<spine-anim src="${src}" ${attributes} bounds="-64 -64 128 128" background="#666666" resolution="1" paused
    style="width: ${side}px; height: ${side}px"></spine-anim>`);

/** Of the pixels that are not grey in either picture, the share that differ by over 24 of 255. */
function wrongShare({ data: a }, { data: b }) {
  expect(a.length).to.equal(b.length);
  let [drawn, wrong] = [0, 0];
  for (let at = 0; at < a.length; at += 4) {
    const channels = [at, at + 1, at + 2];
    if (channels.some((channel) => a[channel] !== 0x66 || b[channel] !== 0x66)) drawn++;
    if (channels.some((channel) => Math.abs(a[channel] - b[channel]) > 24)) wrong++;
  }
  expect(drawn).to.be.above(300);
  return wrong / drawn;
}

async function expectOnEveryRenderer(src, expected) {
  for (const renderer of RENDERERS) {
    const anim = await lone(src, renderer, expected.width);
    expect(wrongShare(await picture(anim), expected), renderer).to.be.at.most(0.015);
    anim.remove();
  }
}

describeCorpus('the small cases of misread skeletons', () => {
  for (const name of [
    'clip-doubled-corner',
    'clip-ends-on-a-clip-4.2',
    'constraints-with-no-order-3.8',
    'path-fixed-spacing-3.6',
    'skinnedmesh-3.8',
  ]) {
    it(`${name} looks like its reference, on every renderer`, async () => {
      const reference = await (await fetch(`/cases/misread/${name}/reference.png`)).blob();
      await expectOnEveryRenderer(
        `/cases/misread/${name}/hero.json`,
        pixelsOf(await createImageBitmap(reference)),
      );
    });
  }

  it('skel-2.1 looks like its twin, on every renderer', async () => {
    const twin = await picture(await lone('/cases/files/clean/hero.json'));
    await expectOnEveryRenderer('/cases/files/skel-2.1/hero.skel', twin);
  });
});

describe('a clip', () => {
  const ARROW = [[-50.3, -40.2], [50.3, -40.2], [44, 47], [3, -9], [-47, 41]]; // prettier-ignore
  const clipped = (outline) => ({
    slots: { mask: clipping(outline, 'art'), art: region('red', 120) },
    animations: { idle: {} },
  });

  async function asEsotericDraws(minor, src) {
    const draw = await esotericRenderer(minor, { src, atlas: src.replace(/json$/, 'atlas') });
    return draw('idle', 0, { x: -64, y: -64, size: 128 });
  }

  it('that is concave looks as in spine-webgl, on every renderer', async () => {
    const src = await rigUrl('4.2', clipped(ARROW));
    await expectOnEveryRenderer(src, await asEsotericDraws('4.2', src));
  });

  it('keeps its shape whichever corner is doubled, in either direction', async () => {
    for (const outline of [ARROW, ARROW.toReversed(), rectangle(60, 60)]) {
      const expected = await picture(await lone(await rigUrl('4.2', clipped(outline))));
      for (const [at, corner] of outline.entries()) {
        const doubled = await lone(await rigUrl('4.2', clipped(outline.toSpliced(at, 0, corner))));
        expect(meanDifference(await picture(doubled), expected), `corner ${at}`).to.be.below(0.01);
        doubled.remove();
      }
    }
  });

  it('that crosses itself keeps what a canvas fills by the even-odd rule', async () => {
    const star = [0, 2, 4, 1, 3].map((at) => [55 * Math.sin(at * 1.257), 55 * Math.cos(at * 1.257)]);
    for (const outline of [
      star,
      [
        [-50, -40],
        [50, -45],
        [-45, 40],
        [55, 43],
      ],
    ]) {
      const context = new OffscreenCanvas(256, 256).getContext('2d');
      outline.forEach(([x, y]) => context.lineTo(128 + 2 * x, 128 - 2 * y));
      context.fill('evenodd');
      const filled = context.getImageData(0, 0, 256, 256);
      const shown = await picture(await lone(await rigUrl('4.2', clipped(outline))));
      let wrong = 0;
      for (let at = 0; at < shown.data.length; at += 4)
        if (Math.abs(filled.data[at + 3] - (shown.data[at] > 200 ? 255 : 0)) === 255) wrong++;
      expect(wrong, `${outline.length} corners`).to.equal(0);
    }
  });

  for (const minor of MINORS) {
    it(`whose end slot shows another clip follows the rule of ${minor}`, async () => {
      const strip = (y) => rectangle(100, 40).map((corner) => [corner[0], corner[1] + y]);
      const slots = {
        first: clipping(strip(30), 'second'),
        second: clipping(strip(-30), 'art'),
        art: region('red', 120),
      };
      const src = await rigUrl(minor, { slots, animations: { idle: {} } });
      const shown = await picture(await lone(src));
      const isRed = [68, 188].map((y) => colorAt(shown, 128, y) === 'red');
      expect(isRed).to.eql([minor !== '4.3', minor === '4.3']);
      if (minor >= '4.0') expect(wrongShare(shown, await asEsotericDraws(minor, src))).to.be.at.most(0.015);
    });
  }
});

/** A skeleton on a stage, from JSON of some minor that `edit` has changed. */
async function edited(minor, description, edit, attributes = '') {
  const files = exportFiles({ rig: description }, minor);
  edit(files['rig.json']);
  const { url } = await publish(files);
  return (await stageOf(`<spine-anim src="${url('rig.json')}" ${attributes}></spine-anim>`))
    .firstElementChild;
}

/** With y up, as in the file. */
function placeOf(anim, bone) {
  const { x, y } = anim.bonePosition(bone);
  return [Math.round(x) + 0, Math.round(-y) + 0];
}

describe('constraints', () => {
  const bones = { a: {}, b: {}, tipA: { parent: 'a', x: 10 }, tipB: { parent: 'b', x: 10 }, goal: { y: 50 } };
  const aim = (bone, order) => ({ name: bone, order, bones: [bone], target: 'goal' });

  for (const minor of MINORS) {
    it(`all run in ${minor}, with no order, the same order, or gaps between their orders`, async () => {
      for (const orders of [[], [1, 1], [3, 7]]) {
        const anim = await edited(
          minor,
          { bones },
          (json) => (json.ik = [aim('a', orders[0]), aim('b', orders[1])]),
        );
        expect([placeOf(anim, 'tipA'), placeOf(anim, 'tipB')], `${orders}`).to.eql([
          [0, 10],
          [0, 10],
        ]);
      }
    });
  }

  it('keep the order that they state', async () => {
    const anim = await edited('4.2', { bones: { ...bones, copy: {} } }, (json) => {
      json.ik = [aim('a', 9)];
      json.transform = [{ name: 'early', order: 4, bones: ['copy'], target: 'tipA' }];
    });
    expect([placeOf(anim, 'copy'), placeOf(anim, 'tipA')]).to.eql([
      [10, 0],
      [0, 10],
    ]);
  });
});

describe('the space between bones on a path', () => {
  // Each row is what the PathConstraint of that version's runtime gives for a bone 10 long, scaled by 2.
  const CASES = [
    { spacingMode: 'fixed', spacing: 15 },
    { spacingMode: 'fixed', spacing: 15, rotateMode: 'chainScale' },
    { spacingMode: 'percent', spacing: 0.25 },
    { spacingMode: 'percent', spacing: 0.25, rotateMode: 'chainScale' },
    { spacingMode: 'length', spacing: 5 },
  ];
  for (const [spine, spaces] of [
    ['3.4.02', [15, 15, 25, 25, 25]],
    ['3.5.51', [15, 30, 25, 50, 30]],
    ['3.6.53', [15, 30, 25, 50, 30]],
    ['3.7.94', [30, 30, 25, 25, 30]],
  ]) {
    it(`follows the rules of ${spine}`, async () => {
      const found = [];
      for (const modes of CASES) {
        const description = { bones: { a: { length: 10, scale: 2 }, b: {} }, slots: { rope: 'root' } };
        const anim = await edited('3.7', description, (json) => {
          const vertices = [-1, 0, 1, 2, 3, 4].flatMap((third) => [0, (third * 100) / 3]);
          json.skeleton.spine = spine;
          json.slots[0].attachment = 'rope';
          json.skins = {
            default: { rope: { rope: { type: 'path', lengths: [100, 200], vertexCount: 6, vertices } } },
          };
          json.path = [{ name: 'climb', bones: ['a', 'b'], target: 'rope', ...modes }];
        });
        found.push(placeOf(anim, 'b')[1]);
      }
      expect(found).to.eql(spaces);
    });
  }
});

describe('parts of older formats', () => {
  const quad = { uvs: [0, 1, 1, 1, 1, 0, 0, 0], triangles: [0, 1, 2, 2, 3, 0], hull: 4 };
  const attachmentsOf = ({ skins }) => skins.default ?? skins[0].attachments;

  for (const minor of MINORS) {
    it(`are converted in a file of ${minor}`, async () => {
      const shownWith = async (edit) => {
        const slots = { back: region('green', 20), art: region('red', 20) };
        const anim = await edited(minor, { slots }, edit);
        return colorAt(await picture(anim.parentElement), 100, 100);
      };
      for (const type of ['skinnedmesh', 'weightedmesh']) {
        const vertices = rectangle(20, 20).flatMap((corner) => [1, 0, ...corner, 1]);
        const mesh = { type, path: 'blue', ...quad, vertices };
        const shown = await shownWith((json) => (attachmentsOf(json).art[json.slots[1].attachment] = mesh));
        expect(shown, type).to.equal('blue');
      }
      expect(await shownWith((json) => (json.slots[1].additive = true))).to.equal('yellow');

      const bones = { a: { rotation: 90, scale: 2 }, b: { parent: 'a' }, tip: { parent: 'b', x: 10 } };
      for (const [flags, place] of [
        [{ inheritRotation: false }, [20, 0]],
        [{ inheritScale: false }, [0, 10]],
        [{ inheritRotation: false, inheritScale: false }, [10, 0]],
      ]) {
        const anim = await edited(minor, { bones }, (json) => Object.assign(json.bones[2], flags));
        expect(placeOf(anim, 'tip'), JSON.stringify(flags)).to.eql(place);
      }
    });
  }

  for (const stated of ['4.0.64', '4.1.24', '4.2.43']) {
    it(`keep a linked mesh with "deform": false from its parent's keys, in a file that says ${stated}`, async () => {
      const edit = (json) => {
        json.skeleton.spine = stated;
        json.slots[0].attachment = 'link';
        attachmentsOf(json).art = {
          red: { type: 'mesh', ...quad, vertices: rectangle(20, 20).flat() },
          link: { type: 'linkedmesh', path: 'blue', parent: 'red', deform: false },
        };
        json.animations = {
          go: { deform: { default: { art: { red: [{ vertices: Array(8).fill(50) }] } } } },
        };
      };
      const anim = await edited('4.0', { slots: { art: region('red', 20) } }, edit, 'animation="go"');
      expect(colorAt(await picture(anim.parentElement), 100, 100)).to.equal('blue');
    });
  }
});
