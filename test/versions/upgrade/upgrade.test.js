import { expect } from '@open-wc/testing';
import { identify } from '../../../src/loading/identify.js';
import { LoadedFile } from '../../../src/loading/load-file.js';
import { readSkeletonFile } from '../../../src/loading/skeleton-file.js';
import { corpusFiles, describeCorpus } from '../../support/corpus.js';
import { mount, mounted, picture, stageOf, takeReports } from '../../support/elements.js';
import { RIG, paletteAtlas, paletteCanvas, publish, skeletonJson } from '../../support/fixtures.js';
import { expectFailure, skelBytes } from '../../support/loading.js';
import { markupOf, pictureRows, referencePicture, wrongShare } from '../../support/pictures.js';
import { colorAt, differingShare, drawnBox } from '../../support/pixels.js';

const folder = await publish({ 'a.atlas': paletteAtlas('4.2'), 'palette.png': paletteCanvas() });
let files = 0;

async function markupFor(content, attributes = '') {
  const name = `old-${++files}.json`;
  await folder.put({ [name]: content });
  return `<spine-anim src="${folder.url(name)}" atlas="${folder.url('a.atlas')}" ${attributes}></spine-anim>`;
}

/** A skeleton on a stage of its own, `seconds` into its animation `go`. */
async function show(content, seconds, animation = 'go') {
  const stage = await stageOf(
    await markupFor(content, seconds === undefined ? '' : `animation="${animation}"`),
  );
  stage.advance(seconds ?? 0);
  return Object.assign(stage.firstElementChild, { pixels: () => picture(stage) });
}

/** Where a bone is, with y up as in its file. */
function expectAt(anim, bone, x, y) {
  const position = anim.bonePosition(bone);
  expect(Math.hypot(position.x - x, position.y + y), `${bone} at ${position.x}, ${-position.y}`).to.be.below(
    0.3,
  );
}

const stating = (spine, json) => ({ ...json, skeleton: spine && { spine } });
const bones = (...list) => [{ name: 'root' }, ...list.map((bone) => ({ parent: 'root', ...bone }))];
const withImage = (attachment, slot = {}) => ({
  slots: [{ name: 'art', bone: 'root', attachment: 'red', ...slot }],
  skins: { default: { art: { red: attachment } } },
});

describe('an export that holds another format than it states', () => {
  const EASED = { ...RIG, animations: { go: { bones: { body: { rotate: [[0, 0, 'inOut'], [1, 90]] } } } } }; // prettier-ignore

  for (const [held, stated] of [
    ['3.7', '3.8.99'],
    ['3.8', '3.6.53'],
    ['3.8', '3.7.94'],
    ['3.8', '4.1.24'],
    ['4.0', '3.8.99'],
    ['3.8', undefined],
    ['4.2', undefined],
  ]) {
    it(`plays ${held} that says ${stated}`, async () => {
      const json = skeletonJson(EASED, held);
      const { x, y } = (await show(json, 0.25)).bonePosition('head');
      const anim = await show(stating(stated, json), 0.25);
      expectAt(anim, 'head', x, -y);
      expect(colorAt(await anim.pixels(), 100, 100)).to.equal('red');
      expect(anim.info.spine).to.equal(stated);
    });
  }

  it('reads the curves and the defaults of 3.8 beside skins that are an object', async () => {
    const scale = [{ curve: 0, c2: 1, c3: 0 }, { time: 1, x: 3 }]; // prettier-ignore
    const json = {
      bones: bones({ name: 'tip', x: 10, y: 10 }),
      ...withImage({ width: 20, height: 20 }),
      animations: { go: { bones: { root: { scale } } } },
    };
    for (const stated of ['3.8.55', '3.7.94']) {
      const anim = await show(stating(stated, json), 0.125);
      expectAt(anim, 'tip', 27.5, 10);
      expect(colorAt(await anim.pixels(), 100, 100)).to.equal('red');
    }
  });

  it('keeps what later minors renamed', async () => {
    const json = { bones: [{ name: 'root', rotation: 90 }, { name: 'a', parent: 'root', transform: 'onlyTranslation' }, { name: 'tip', parent: 'a', x: 10 }] }; // prettier-ignore
    expectAt(await show(stating('4.2.43', json)), 'tip', 10, 0);
    const ik = [{ name: 'aim', bones: ['a'], target: 'goal' }];
    const aimed = {
      bones: bones({ name: 'a' }, { name: 'tip', parent: 'a', x: 10 }, { name: 'goal', y: 50 }),
      ik,
    };
    expectAt(await show(stating('4.3.0', aimed)), 'tip', 0, 10);
  });

  it('reads the names of Spine 3 and 4 in one file, and what other tools leave in timelines', async () => {
    for (const stated of ['3.3.07', '3.8.75', '4.2.43']) {
      const rotate = [{ time: 0, angle: 0, curve: 'linear' }, { time: 1, value: 180, curve: [] }]; // prettier-ignore
      const go = {
        bones: { root: { rotate, scale: [] } },
        slots: { art: { color: [{ time: 0 }] }, back: { rgba: [{ time: 0, color: '00000000' }] } },
        drawOrder: [],
        events: [],
      };
      const square = (width) => ({ width, height: width });
      const anim = await show(stating(stated, {
        bones: bones({ name: 'tip', x: 10 }),
        slots: [{ name: 'back', bone: 'root', attachment: 'blue' }, { name: 'art', bone: 'root', attachment: 'red' }],
        skins: { default: { back: { blue: square(90) }, art: { red: square(20) } } },
        animations: { go },
      }), 0.25); // prettier-ignore
      const shown = await anim.pixels();
      expect([anim.duration, colorAt(shown, 100, 100), colorAt(shown, 100, 130)], stated).to.eql([
        1,
        'red',
        'clear',
      ]);
      expect(Math.abs(anim.bonePosition('tip').y), stated).to.be.closeTo(7.07, 0.1);
    }
  });

  /** JSON that has only what `go` holds of another format than it states. */
  const scripted = (stated, go) => stating(stated, {
    bones: bones({ name: 'tip', x: 10 }),
    slots: [{ name: 'art', bone: 'root', attachment: 'red' }],
    skins: [{ name: 'default', attachments: { art: { red: { width: 20, height: 20 } } } }],
    animations: { go },
  }); // prettier-ignore

  it('plays a curve that is named, and a timeline with no keys', async () => {
    const moving = (key) => ({ root: { translate: [{ time: 0, x: 0, ...key }, { time: 1, x: 8 }] } }); // prettier-ignore
    for (const stated of ['3.8.99', '4.2.43']) {
      for (const go of [
        { bones: moving({ curve: 'linear' }) },
        { bones: moving(), slots: { art: { attachment: [] } } },
        { bones: moving(), drawOrder: [] },
      ]) {
        const anim = await show(scripted(stated, go), 0.5);
        expectAt(anim, 'tip', 14, 0);
        expect(colorAt(await anim.pixels(), 100, 100)).to.equal('red');
      }
    }
  });

  it('eases by the curves of Spine 3 among the keys of 4', async () => {
    for (const eased of [{ curve: [0, 1, 0, 1] }, { curve: 0, c2: 1, c3: 0 }]) {
      const keys = (from, to) => [{ time: 1, ...from, ...eased }, { time: 2, ...to }]; // prettier-ignore
      const go = {
        bones: { root: { translate: keys({}, { y: 8 }), rotate: keys({ value: 0 }, { value: 90 / 0.875 }) } },
        slots: { art: { rgba: keys({ color: 'ffffffff' }, { color: 'ff0000ff' }) } },
      };
      const anim = await show(scripted('4.2.43', go), 1.125);
      expectAt(anim, 'tip', 0, 17);
      expect(colorAt(await anim.pixels(), 100, 95)).to.equal('red');
    }
  });

  it('follows an older flag of inheritance in a file that says 3.7', async () => {
    const list = [{ name: 'root', rotation: 90 }, { name: 'a', parent: 'root', inheritRotation: false }, { name: 'tip', parent: 'a', x: 10 }]; // prettier-ignore
    expectAt(await show(stating('3.7.94', { bones: list })), 'tip', 10, 0);
  });

  it('refuses skins whose slots no core would find', async () => {
    const json = { ...scripted('4.2.43', {}), skins: [{ name: 'default', art: { red: {} } }] };
    await expectFailure(mount(await markupFor(json)).ready, 'bad-skeleton', 'old-', '"attachments"');
    takeReports();
  });

  it('plays 3.8.75, which Spine withdrew', async () => {
    const anim = await show(stating('3.8.75', skeletonJson(RIG, '3.8')), 0.5, 'walk');
    expectAt(anim, 'foot', 0, -40);
  });
});

describe('JSON from before Spine 3.7', () => {
  const quad = { uvs: [0, 1, 1, 1, 1, 0, 0, 0], triangles: [0, 1, 2, 2, 3, 0], hull: 4 };
  const corners = [[0, 0], [20, 0], [20, 20], [0, 20]]; // prettier-ignore

  for (const [stated, type] of [
    ['Dev', 'skinnedmesh'],
    ['3.2.01', 'weightedmesh'],
  ]) {
    it(`deforms a ${type} by its ffd keys`, async () => {
      const mesh = { type, ...quad, vertices: corners.flatMap((corner) => [1, 0, ...corner, 1]) };
      const ffd = { default: { art: { red: [{ time: 0, vertices: corners.flatMap(() => [30, 0]) }] } } };
      const anim = await show(
        stating(stated, { bones: bones(), ...withImage(mesh), animations: { go: { ffd } } }),
        0,
      );
      expect(drawnBox(await anim.pixels())).to.include({ x: 130, y: 80, width: 20, height: 20 });
      expect(anim.info.runtime).to.equal('3.7');
    });
  }

  it('blends an additive slot, and reads a bounding box with no count', async () => {
    const square = { width: 20, height: 20 };
    const anim = await show({
      bones: bones(),
      slots: [
        { name: 'a', bone: 'root', attachment: 'red' },
        { name: 'b', bone: 'root', attachment: 'green', additive: true },
        { name: 'c', bone: 'root', attachment: 'box' },
      ],
      skins: { default: { a: { red: square }, b: { green: square }, c: { box: { type: 'boundingbox', vertices: corners.flat() } } } }, // prettier-ignore
    });
    expect(colorAt(await anim.pixels(), 100, 100)).to.equal('yellow');
    expect(anim.actor.rig.slot('c').bounds()).to.include({ width: 20, height: 20 });
  });

  const chain = (parent, child) => ({
    bones: bones(
      { name: 'a', ...parent },
      { name: 'b', parent: 'a', ...child },
      { name: 'tip', parent: 'b', x: 10 },
    ),
  });

  it('follows the flags of inheritance', async () => {
    const parent = { rotation: 90, scaleX: 2, scaleY: 2 };
    for (const stated of ['2.1.27', '3.4.02']) {
      expectAt(await show(stating(stated, chain(parent, { inheritScale: false }))), 'tip', 0, 10);
      expectAt(await show(stating(stated, chain(parent, { inheritRotation: false }))), 'tip', 20, 0);
      const squashed = chain({ scaleX: 0.1 }, { rotation: 60, inheritScale: false });
      expectAt(await show(stating(stated, squashed)), 'tip', 5, 8.66);
    }
  });

  it('scales axis by axis in Spine 2, and by the parent’s matrix from 3.0', async () => {
    const json = chain({ scaleX: 3 }, { rotation: 90 });
    expectAt(await show(json), 'tip', 0, 30);
    expectAt(await show(stating('3.0.16', json)), 'tip', 0, 10);
  });

  it('mirrors a flipped bone about the skeleton’s axes, in the setup pose and by keys', async () => {
    const flips = { flipX: [{ time: 0.5, x: false }], flipY: [{ time: 0.25, y: true }, { time: 1 }] }; // prettier-ignore
    const json = {
      ...chain({ rotation: 30, flipX: true }, { rotation: 30 }),
      animations: { go: { bones: { a: flips } } },
    };
    expectAt(await show(json, 0.1), 'tip', -5, 8.66);
    expectAt(await show(json, 0.3), 'tip', -5, -8.66);
    expectAt(await show(json, 0.6), 'tip', 5, -8.66);
  });

  it('runs constraints with no order: IK from the root down, then transforms', async () => {
    const json = chain({}, { x: 10 });
    json.bones.push(
      ...bones({ name: 'up', y: 50 }, { name: 'left', x: -50, y: 10 }, { name: 'copy' }).slice(1),
    );
    json.ik = [
      { name: 'inner', bones: ['b'], target: 'left' },
      { name: 'outer', bones: ['a'], target: 'up' },
    ];
    json.transform = [{ name: 'follow', bone: 'copy', target: 'tip' }];
    expectAt(await show(stating('3.1.08', json)), 'copy', -10, 10);
  });

  it('keeps a fixed position on a path that has grown, as only 3.7 scales it', async () => {
    const line = { type: 'path', vertexCount: 6, lengths: [30, 60], vertices: [-10, 0, 0, 0, 10, 0, 20, 0, 30, 0, 40, 0] }; // prettier-ignore
    const json = {
      bones: bones({ name: 'track', scaleX: 2 }, { name: 'car' }),
      slots: [{ name: 'line', bone: 'track', attachment: 'line' }],
      skins: { default: { line: { line } } },
      path: [{ name: 'ride', order: 0, bones: ['car'], target: 'line', positionMode: 'fixed' }],
      animations: { go: { paths: { ride: { position: [{ time: 0, position: 12 }] } } } },
    };
    expectAt(await show(stating('3.6.53', json), 0), 'car', 12, 0);
    expectAt(await show(stating('3.7.94', json), 0), 'car', 24, 0);
    expectAt(await show(stating('3.8.20-beta', json), 0), 'car', 24, 0);
  });

  it('stretches a bone that inherits no rotation along its parent’s axes, up to 3.4', async () => {
    const free = { inheritRotation: false };
    expectAt(await show(stating('3.4.02', chain({ rotation: 45, scaleX: 3 }, free))), 'tip', 20, 10);
    expectAt(await show(stating('3.4.02', chain({ rotation: 30, scaleX: -1 }, free))), 'tip', -10, 0);
  });

  it('reaches an IK target in Spine 2, whatever the scales and flips above it', async () => {
    for (const above of [{}, { scaleX: 2 }, { scaleX: -1 }, { flipX: true }, { flipY: true, scaleY: 0.5 }]) {
      const json = {
        bones: bones(
          { name: 'body', rotation: 20, ...above },
          { name: 'upper', parent: 'body', x: 3, rotation: 15 },
          { name: 'between', parent: 'upper', x: 10, rotation: 30 },
          { name: 'lower', parent: 'between', x: 10, y: 4, length: 20 },
          { name: 'tip', parent: 'lower', x: 20 },
          { name: 'goal', x: 12, y: 25 },
        ),
        ik: [{ name: 'reach', bones: ['upper', 'lower'], target: 'goal' }],
      };
      expectAt(await show(json), 'tip', 12, 25);
    }
  });

  it('aims one bone in Spine 2 by its rotation alone', async () => {
    for (const [above, y] of [
      [{ rotation: 45, scaleX: 3 }, 30],
      [{ flipY: true }, 10],
      [{ flipX: true }, -10],
    ]) {
      const json = { ...chain(above, {}), ik: [{ name: 'aim', bones: ['b'], target: 'goal' }] };
      json.bones.push({ name: 'goal', parent: 'root', y: 50 });
      expectAt(await show(json), 'tip', 0, y);
    }
  });

  it('warns of an attachment whose type Spine has dropped', async () => {
    await show({ bones: bones(), ...withImage({ type: 'regionsequence' }) });
    const [warning, ...rest] = takeReports();
    expect([warning.code, ...rest]).to.eql(['old-export']);
    expect(warning.message).to.include('"regionsequence"');
  });

  it('calls a file damaged where it cannot be upgraded', async () => {
    const anim = mount(await markupFor({ bones: bones(), ik: [null] }));
    await expectFailure(anim.ready, 'bad-skeleton', `old-${files}.json`, 'damaged');
    takeReports();
  });
});

describe('a .skel from before Spine 3.8', () => {
  const text = (value) => [value.length + 1, ...new TextEncoder().encode(value)];
  const floats = (...values) =>
    values.flatMap((value) => [...new Uint8Array(Float32Array.of(value).buffer).reverse()]);
  const WHITE = [255, 255, 255, 255];

  const shorts = (...values) => [values.length, ...values.flatMap((value) => [0, value])];

  /**
   * A red square, a green mesh, a blue weighted mesh and a bounding box, on a bone that moves 40 right in a second.
   * At 0.25 s come an event and a new draw order. The file has the nonessential data.
   */
  // prettier-ignore
  function oldSkel(version, eventName = text('step')) {
    const minor = version === 'Dev' ? '2.1' : version.slice(0, 3);
    const since = (first, ...bytes) => (minor < first ? [] : bytes);
    const before = (first, ...bytes) => (minor < first ? bytes : []);
    const placed = (x, y) => floats(...since('3.2', 0), x, y, 1, 1, ...before('3.2', 0));
    const bone = (name, parent, x, y) => [
      ...text(name), ...before('3.1', parent + 1), ...(parent < 0 ? [] : since('3.1', parent)),
      ...placed(x, y), ...floats(...since('3.2', 0, 0), 0),
      ...before('3.1', 0, 0), ...before('3.5', 1, 1), ...since('3.5', 0), ...WHITE,
    ];
    const slots = [4, ...['red', 'green', 'blue', 'box'].flatMap((name) => [
      ...text(name), 0, ...WHITE, ...since('3.6', ...WHITE), ...text(name), 0,
    ])];
    const square = (x, y) => [[x, y], [x + 20, y], [x + 20, y + 20], [x, y + 20]];
    const mesh = (isWeighted, vertices) => [
      isWeighted && minor < '3.3' ? 3 : 2, 0, ...since('3.1', ...WHITE),
      minor < '3.1' ? 8 : 4, ...floats(0, 1, 1, 1, 1, 0, 0, 0), ...shorts(0, 1, 2, 2, 3, 0),
      ...before('3.1', vertices.length / 4), ...since('3.3', +isWeighted), ...vertices, ...before('3.1', ...WHITE),
      4, ...(minor < '3.1' ? [2, 0, 2] : shorts(0, 2)), ...floats(20, 20),
    ];
    const weighted = (corner) => [...(minor < '3.3' ? floats(1, 1) : [1, 1]), ...floats(...corner, 1)];
    const offsets = [1, 0, 1];
    return Uint8Array.from([
      ...text('hash'), ...text(version), ...floats(20, 20), 1, ...since('3.5', ...floats(30)), 1, ...since('3.7', 1),
      4, ...bone('root', -1, 0, 0), ...bone('arm', 0, 0, 30), ...bone('goal', 0, 0, 90), ...bone('copy', 0, 0, 0),
      ...since('3.3', ...slots),
      1, ...text('aim'), ...since('3.5', 0), 1, 1, 2, ...floats(1), 1, ...since('3.7', 0, 0, 0),
      ...since('3.1', 1, ...text('follow'), ...since('3.5', 1), ...since('3.3', 1), 3, 2, ...since('3.6', 0, 0),
        ...(minor < '3.2' ? floats(0.5, 0, 0) : floats(0, 0, 0, 0, 0, 0, 0, 0.5, 0, 0))),
      ...since('3.3', 0), ...before('3.3', ...slots),
      4,
      0, 1, ...text('red'), 0, 0, 0, ...placed(0, 0), ...floats(20, 20), ...WHITE,
      1, 1, ...text('green'), 0, ...mesh(false, floats(...square(0, -20).flat())),
      2, 1, ...text('blue'), 0, ...mesh(true, square(10, 0).flatMap(weighted)),
      3, 1, ...text('box'), 0, 1, minor < '3.1' ? 8 : 4, ...since('3.3', 0), ...floats(...square(0, 0).flat()), ...since('3.3', ...WHITE),
      0,
      1, ...eventName, 0, ...floats(0), 0, ...since('3.7', ...text('step.wav'), ...floats(1, 0)),
      1, ...text('go'),
      1, 3, 1, minor < '3.2' ? 4 : minor < '3.3' ? 5 : 1, 1, ...floats(0), ...WHITE,
      1, 0, 1, minor < '3.2' ? 2 : 1, 2, ...floats(0, 0, 0), 0, ...floats(1, 40, 0),
      0, ...since('3.2', 0), ...since('3.3', 0),
      1, 0, 1, 1, 1, ...text('green'), 1, ...floats(0), 2, 2, ...floats(0, -20),
      1, ...before('3.1', ...offsets), ...floats(0.25), ...since('3.1', ...offsets),
      1, ...floats(0.25), 0, 5, ...floats(0.5), 1, ...text('left'), ...since('3.7', ...floats(0.75, 0)),
    ]);
  }

  for (const version of 'Dev 2.1.27 3.1.08 3.2.01 3.3.07 3.4.02 3.5.51 3.6.53 3.7.94'.split(' ')) {
    it(`plays from ${version}`, async () => {
      const anim = await show(oldSkel(version), 0);
      const colorsAt = async (...points) => {
        const pixels = await anim.pixels();
        return points.map((point) => colorAt(pixels, ...point));
      };
      expect(await colorsAt([95, 95], [105, 105], [118, 132], [90, 50])).to.eql([
        'red',
        'green',
        'green',
        'blue',
      ]);
      const events = [];
      anim.addEventListener('spine-event', ({ detail }) => events.push(detail));
      anim.parentElement.advance(0.5);
      expect(await colorsAt([95, 95], [125, 105])).to.eql(['clear', 'red']);
      expectAt(anim, 'copy', 20, version.startsWith('3') ? 45 : 0);
      expect(anim.actor.rig.slot('box').bounds()).to.include({ width: 20, height: 20 });
      expect(events[0]).to.include({ name: 'step', int: -3, float: 0.5, string: 'left' });
      expect(events[0].volume).to.equal(version.startsWith('3.7') ? 0.75 : undefined);
      expect([anim.info.spine ?? 'Dev', anim.info.runtime]).to.eql([version, '3.7']);
    });
  }

  it('counts the characters of a name in Spine 2, and its bytes from 3.1', async () => {
    const bytes = new TextEncoder().encode('aé骨');
    for (const [version, length] of [
      ['2.1.27', 3],
      ['3.1.08', 6],
    ]) {
      const file = new LoadedFile('a.skel', 'a.skel', oldSkel(version, [length + 1, ...bytes]));
      expect((await readSkeletonFile(file)).skeleton.events).to.have.keys('aé骨');
    }
  });

  it('is known to identify, with its slots', async () => {
    const identity = await identify('old', { resolveUrl: () => new Blob([oldSkel('3.6.53')]) });
    expect(identity).to.deep.include({
      kind: 'skeleton',
      version: '3.6.53',
      binary: true,
      slots: ['red', 'green', 'blue', 'box'],
    });
  });

  it('is read or refused as damaged, whichever byte is changed', async () => {
    for (const whole of ['2.1.27', '3.2.01', '3.7.94'].map((version) => oldSkel(version))) {
      for (let at = 13; at < whole.length; at++) {
        const bytes = whole.map((byte, index) => (index === at ? ~byte : byte));
        const outcome = await readSkeletonFile(new LoadedFile('a.skel', 'a.skel', bytes)).catch(
          (error) => error,
        );
        expect(outcome.minor ?? outcome.message, `byte ${at}`).to.match(/^3\.7$|damaged/);
      }
    }
  });

  it('is refused if it is cut off', async () => {
    for (const version of ['2.1.27', '3.7.94'])
      await expectFailure(
        mount(await markupFor(oldSkel(version).slice(0, -9))).ready,
        'bad-skeleton',
        'cut off',
      );
    takeReports();
  });

  it('is refused by its version if it has a layout that is not known', async () => {
    for (const [version, bytes] of [
      ['3.0.16', oldSkel('3.0.16')],
      ['3.5.51', skelBytes([], '3.5.51')],
      ['3.4.02', Uint8Array.of(...oldSkel('3.4.02'), 1)],
    ])
      await expectFailure(mount(await markupFor(bytes)).ready, 'unsupported-version', version, 'as JSON');
    takeReports();
  });
});

describeCorpus('real old exports', () => {
  for (const row of pictureRows.filter(({ spine }) => spine < '3.8')) {
    const sources = [row.src, row.src.replace(/json$/, 'skel')].filter(
      (src) => corpusFiles.includes(src.replace('corpus/', '')) && (row.spine < '3.7' || src !== row.src),
    );
    for (const src of sources) {
      it(`${src} looks like ${row.picture}`, async () => {
        const anim = await mounted(markupOf({ ...row, src }));
        anim.advance(row.time);
        expect(wrongShare(await picture(anim), await referencePicture(row))).to.be.at.most(0.02);
      });
    }
  }

  for (const path of corpusFiles.filter((file) => /^spine\/3\.[67]\/.*skel$/.test(file))) {
    it(`${path} poses as its JSON does, in every animation`, async () => {
      const anims = [path, path.replace(/skel$/, 'json')].map(
        (src) => `<spine-anim src="/corpus/${src}"></spine-anim>`,
      );
      const [skel, json] = Array.from((await stageOf(anims.join(''))).children, ({ actor }) => actor.rig);
      expect([skel.info.skins, skel.info.slots]).to.eql([json.info.skins, json.info.slots]);
      for (const [name, duration] of json.info.animations) {
        for (const rig of [skel, json]) {
          rig.toSetup();
          rig.play(0, name);
          rig.advance(duration * 0.37);
        }
        const slotsOf = (rig) => rig.drawOrder().map((slot) => [slot.name, slot.attachment]);
        expect(slotsOf(skel), name).to.eql(slotsOf(json));
        for (const bone of json.info.bones) {
          const [a, b] = [skel, json].map((rig) => rig.bone(bone).worldMatrix());
          expect(Math.hypot(a.tx - b.tx, a.ty - b.ty), `${name}, ${bone}`).to.be.below(1);
        }
      }
    });
  }

  it('reads the raptor of 2.1 as its JSON, which is from another save', async () => {
    const shown = [];
    for (const format of ['skel', 'json']) {
      const src = `/corpus/spine/2.1/raptor/raptor.${format}`;
      const stage = await stageOf(
        `<spine-anim src="${src}" animation="walk" y="80" scale="0.15"></spine-anim>`,
      );
      stage.advance(0.3);
      shown.push(await picture(stage));
    }
    expect(drawnBox(shown[0]).width).to.be.above(150);
    expect(differingShare(...shown, 64)).to.be.below(0.05);
  });

  it('shows the goblin of 2.1 as 3.4 has it', async () => {
    const shown = [];
    for (const minor of ['2.1', '3.4']) {
      const src = `/corpus/spine/${minor}/goblins/goblins-mesh.json`;
      const stage = await stageOf(
        `<spine-anim src="${src}" animation="walk" y="90" scale="0.5"></spine-anim>`,
      );
      stage.advance(0.3);
      shown.push(await picture(stage));
    }
    expect(drawnBox(shown[0]).height).to.be.above(150);
    expect(differingShare(...shown, 64)).to.be.below(0.1);
  });
});
