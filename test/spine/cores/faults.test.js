// One small rig for each fault that `patches/` mends. Three more path faults are in ../path-faults.test.js.
import { expect } from '@open-wc/testing';
import { createEngine } from '../../support/engines.js';
import { mesh, rectangle, region, sourceOf } from '../../support/fixtures.js';

const SPINE_3 = ['3.7', '3.8'];
const MINORS = [...SPINE_3, '4.0', '4.1', '4.2', '4.3'];

let engine;
const rigs = [];

/** A rig in its setup pose. `edit` adds to the JSON what a description cannot say. */
function rigOf(minor, description, edit) {
  const source = sourceOf(engine, description, { minor });
  edit?.(source.skeleton);
  const rig = engine.spine.createRig(engine.spine.readSkeleton(source));
  rigs.push(rig);
  rig.advance(0);
  return rig;
}

function each(minors, title, test) {
  for (const minor of minors) it(`${minor}: ${title}`, () => test(minor));
}

/** A bone in the world, as the editor shows it: y up, degrees anticlockwise. */
function expectBone(rig, name, expected) {
  const { a, b, c, d, tx, ty } = rig.bone(name).worldMatrix();
  const degrees = (x, y) => (Math.atan2(-y, x) * 180) / Math.PI;
  const pose = {
    x: tx,
    y: -ty,
    rotation: degrees(a, b),
    shear: degrees(c, d) - degrees(a, b) - 90,
    scaleX: Math.hypot(a, b),
    scaleY: Math.hypot(c, d),
  };
  for (const key in expected) expect(pose[key], key).to.be.closeTo(expected[key], 0.01);
}

const orderOf = (rig) => rig.drawOrder().map(({ name }) => name);
const holding = (bone, x) => ({ bones: { [bone]: { translate: [[0, x, 0]] } }, duration: 9 });

/** A transform constraint of `bone` by `goal` that mixes only what `options` names. Before 4.3. */
function following(minor, options) {
  const mixes = SPINE_3.includes(minor)
    ? { rotateMix: 0, translateMix: 0, scaleMix: 0, shearMix: 0 }
    : { mixRotate: 0, mixX: 0, mixScaleX: 0, mixShearY: 0 };
  return [{ name: 'follow', bones: ['bone'], target: 'goal', ...mixes, ...options }];
}

/** A bone, 10 long, on a path of one curve: from the origin to 100 up the bone `hook`. */
function onPath(minor, constraint, { hook = {}, handle = 100 / 3 } = {}) {
  return rigOf(minor, { bones: { hook, bone: { length: 10 } }, slots: { rope: 'hook' } }, (json) => {
    const vertices = [-handle, 0, handle, 200 / 3, 100, 400 / 3].flatMap((y) => [0, y]);
    const attachments = { rope: { rope: { type: 'path', lengths: [100, 200], vertexCount: 6, vertices } } };
    json.slots[0].attachment = 'rope';
    json.skins = minor === '3.7' ? { default: attachments } : [{ name: 'default', attachments }];
    json.path = [{ name: 'climb', bones: ['bone'], target: 'rope', ...constraint }];
  });
}

const zeros = (count) => Array(count).fill(0);

function text(value) {
  const bytes = new TextEncoder().encode(value);
  return [bytes.length + 1, ...bytes];
}

/** Reads a `.skel` of one bone and two slots, with one draw order key. `moves` are pairs of slot and offset. */
function readSkel(version, { boneName = text('root'), moves = [] } = {}) {
  const minor = version.slice(0, 3);
  const one = [0x3f, 0x80, 0, 0];
  const hash = minor === '3.8' ? text('hash') : zeros(8);
  const header = [...hash, ...text(version), ...zeros(16), ...(minor < '4.2' ? [] : one), 0, 0];
  const bone = [...boneName, ...zeros(12), ...one, ...one, ...zeros(14)];
  const slots = ['a', 'b'].flatMap((name) => [...text(name), 0, ...Array(8).fill(0xff), 0, 0]);
  // The empty lists that come before the animations, and before an animation's draw order.
  const [lists, timelines] = { 3.8: [6, 6], 4.2: [7, 8], 4.3: [4, 9] }[minor] ?? [6, 7];
  const key = [...zeros(4), moves.length, ...moves.flat()];
  const animation = [...text('shuffle'), ...zeros(timelines), 1, ...key, ...zeros(2)];
  const skeleton = Uint8Array.of(...header, 1, ...bone, 2, ...slots, ...zeros(lists), 1, ...animation);
  return engine.spine.readSkeleton({ name: 'rig.skel', skeleton, atlasText: '', textures: {} });
}

function expectDamage(read, message) {
  let failure;
  try {
    read();
  } catch (error) {
    failure = error.cause ?? error;
  }
  expect(failure).to.be.instanceOf(RangeError);
  expect(failure.message).to.equal(message);
}

describe('the patched cores', () => {
  before(async () => (engine = await createEngine(8, { minors: MINORS })));
  afterEach(() => rigs.splice(0).forEach((rig) => rig.destroy()));

  describe('IK', () => {
    const reaching = (x, options) => ({
      bones: { arm: { length: 10 }, goal: { x } },
      ik: { reach: { bones: ['arm'], target: 'goal', ...options } },
    });

    each(SPINE_3, 'stretches and compresses a bone', (minor) => {
      expectBone(rigOf(minor, reaching(30, { stretch: true })), 'arm', { scaleX: 3, scaleY: 1 });
      const squeezed = rigOf(minor, reaching(5, { compress: true, uniform: true }));
      expectBone(squeezed, 'arm', { scaleX: 0.5, scaleY: 0.5 });
    });

    each(SPINE_3, 'loses a keyed stretch in the setup pose', (minor) => {
      const rig = rigOf(minor, reaching(30), (json) => {
        json.animations = { pull: { ik: { reach: [{ time: 0, stretch: true }] } } };
      });
      rig.play(0, 'pull');
      rig.advance(0);
      expectBone(rig, 'arm', { scaleX: 3 });
      rig.clearTrack(0);
      rig.toSetup();
      rig.advance(0);
      expectBone(rig, 'arm', { scaleX: 1 });
    });

    // Wrong only in a core that poses y down.
    each(['3.8'], 'aims a bone that inherits no rotation', (minor) => {
      const arm = { parent: 'body', length: 10, inherit: 'noRotationOrReflection' };
      const bones = { body: { rotation: 90 }, arm, goal: { x: 50, y: 50 } };
      expectBone(rigOf(minor, { ...reaching(), bones }), 'arm', { rotation: 45 });
    });
  });

  describe('a transform constraint', () => {
    const followed = (minor, bones, options) =>
      rigOf(minor, { bones }, (json) => (json.transform = following(minor, options)));

    each(SPINE_3, 'gives a local shear that is the same in every frame', (minor) => {
      for (const shearMix of [0.5, -0.5]) {
        const rig = followed(minor, { bone: {}, goal: { shearY: 40 } }, { local: true, shearMix });
        for (let frame = 0; frame < 3; frame++) {
          rig.advance(0.1);
          expectBone(rig, 'bone', { shear: 40 * shearMix });
        }
      }
    });

    each(SPINE_3, 'scales a mirrored bone locally', (minor) => {
      const bones = { bone: { scale: -1 }, goal: { scale: 3 } };
      const rig = followed(minor, bones, { local: true, relative: true, scaleMix: 1 });
      expectBone(rig, 'bone', { scaleX: 3, scaleY: 3 });
    });

    each(['4.0', '4.1'], 'mixes scale Y alone', (minor) => {
      const rig = followed(minor, { bone: {}, goal: { scale: 3 } }, { mixScaleY: 1 });
      expectBone(rig, 'bone', { scaleX: 1, scaleY: 3 });
    });

    each(['4.0', '4.1', '4.2'], 'follows the keys of its shear mix', (minor) => {
      const rig = rigOf(minor, { bones: { bone: {}, goal: { shearY: 40 } } }, (json) => {
        json.transform = following(minor);
        json.animations = { lean: { transform: { follow: [{ mixShearY: 0 }, { time: 1 }] } } };
      });
      rig.play(0, 'lean');
      rig.advance(0.5);
      expectBone(rig, 'bone', { shear: 20 });
    });
  });

  describe('a path constraint', () => {
    each(SPINE_3, 'scales a fixed position with its path', (minor) => {
      const rig = onPath(minor, { positionMode: 'fixed', position: 30 }, { hook: { scale: 2 } });
      expectBone(rig, 'bone', { y: 60 });
    });

    each(SPINE_3, 'points a chain along the path when its spacing is negative', (minor) => {
      const rig = onPath(minor, { position: 0.5, rotateMode: 'chain', spacingMode: 'fixed', spacing: -10 });
      expectBone(rig, 'bone', { y: 50, rotation: 90 });
    });

    each(SPINE_3, 'points a bone at the first handle from the start of a curve', (minor) => {
      expectBone(onPath(minor, {}), 'bone', { y: 0, rotation: 90 });
      expectBone(onPath(minor, {}, { handle: 0 }), 'bone', { y: 0, rotation: 0 });
    });
  });

  describe('mixing', () => {
    const MOVING = {
      bones: { bone: {}, other: {} },
      animations: { near: holding('bone', 20), far: holding('bone', 100), away: holding('other', 1) },
    };
    const CHANGING = {
      slots: { a: { attachments: { red: region('red', 8), blue: region('blue', 8) } }, b: 'root', c: 'root' },
      animations: {
        late: { slots: { a: { attachment: [[0.5, 'blue']] } }, duration: 9 },
        one: { slots: { a: { attachment: [[0, 'blue']] } }, drawOrder: [[0, { a: 1 }]], duration: 9 },
        two: { drawOrder: [[0, { a: 2 }]] },
      },
    };

    // Spine 4.3 weighs the entries in another way.
    each(MINORS.slice(0, -1), 'fades the oldest entry out when a crossfade is interrupted', (minor) => {
      const rig = rigOf(minor, MOVING);
      rig.play(0, 'far');
      rig.advance(0.5);
      rig.play(0, 'near', { mix: 2 });
      rig.advance(1);
      rig.play(0, 'away', { mix: 1 });
      rig.advance(0.5);
      // Half of `far` is left, and a quarter of `near`, which was half in.
      expectBone(rig, 'bone', { x: 50 + (20 - 50) / 4 });
    });

    each(SPINE_3, 'blends a higher track with an additive entry that is mixing in', (minor) => {
      const rig = rigOf(minor, MOVING);
      const { state } = rig.view;
      rig.play(1, 'away');
      rig.advance(0);
      rig.play(1, 'far', { mix: 1 });
      rig.play(2, 'near');
      state.tracks[1].mixBlend = 3; // MixBlend.add
      state.tracks[2].alpha = 0.5;
      rig.advance(0.5);
      expectBone(rig, 'bone', { x: (50 + 20) / 2 });
    });

    each(SPINE_3, 'applies a deform once past its last key', (minor) => {
      const moved = (x) => ({ slots: { skin: { deform: [[0, Array(4).fill([x, 0])]] } } });
      const rig = rigOf(minor, {
        slots: { skin: mesh('red', rectangle(20, 20)) },
        animations: { near: moved(20), far: moved(100) },
      });
      rig.play(0, 'near');
      rig.advance(0.5);
      rig.play(0, 'far', { mix: 1 });
      rig.advance(0.5);
      expect(rig.slot('skin').bounds().x).to.be.closeTo(60 - 10, 0.01);
    });

    each(SPINE_3, 'keeps attachments and draw order below their thresholds', (minor) => {
      const rig = rigOf(minor, CHANGING);
      rig.play(0, 'one');
      Object.assign(rig.view.state.tracks[0], { attachmentThreshold: 1, drawOrderThreshold: 1 });
      rig.advance(0);
      rig.fadeOut(0, 1);
      rig.advance(0.5);
      expect(rig.slot('a').attachment).to.equal('blue');
      expect(orderOf(rig)).to.eql(['b', 'a', 'c']);
    });

    each(['3.8'], 'leaves the draw order to a lower track while fading out', (minor) => {
      const rig = rigOf(minor, CHANGING);
      rig.play(0, 'two');
      rig.play(1, 'one');
      rig.view.state.tracks[1].drawOrderThreshold = 1;
      rig.advance(0);
      rig.fadeOut(1, 1);
      rig.advance(0.5);
      expect(orderOf(rig)).to.eql(['b', 'c', 'a']);
    });

    each(SPINE_3, 'takes off an attachment that is first keyed while fading out', (minor) => {
      const rig = rigOf(minor, CHANGING);
      rig.play(1, 'late');
      rig.advance(0.25);
      rig.fadeOut(1, 1);
      for (let frame = 0; frame < 8; frame++) rig.advance(0.25);
      expect(rig.slot('a').attachment).to.equal('red');
    });
  });

  describe('a skin', () => {
    each(['3.8', '4.0'], 'collapses what hangs on a bone that it leaves out', (minor) => {
      const rig = rigOf(minor, { bones: { wing: { skin: true }, tip: { parent: 'wing', x: 10 } } });
      expectBone(rig, 'tip', { x: 0, scaleX: 0, scaleY: 0 });
    });

    each(MINORS, 'holds only its own attachments, whatever their names', (minor) => {
      const names = ['constructor', 'toString', '__proto__'];
      const attachments = Object.fromEntries(names.map((name) => [name, region('red', 8)]));
      const rig = rigOf(minor, { slots: { a: { attachments } }, skins: { cool: { a: region('blue', 8) } } });
      const { data } = rig.view.skeleton;
      expect(Object.keys(data.defaultSkin.attachments[0])).to.eql(names);
      for (const name of names) expect(data.findSkin('cool').getAttachment(0, name)).to.equal(undefined);
    });
  });

  describe('reading', () => {
    const BINARY = MINORS.slice(1);

    each(MINORS, 'gives an event key the volume and balance of its event', (minor) => {
      const rig = rigOf(minor, {
        events: { soft: { audio: 'a.wav', volume: 0.5, balance: -0.25 }, plain: { audio: 'a.wav' } },
        animations: { ring: { events: ['soft', 'plain'].map((name) => [0.5, name]) } },
      });
      const heard = [];
      rig.view.state.addListener({ event: (_, { volume, balance }) => heard.push({ volume, balance }) });
      rig.play(0, 'ring');
      rig.advance(1);
      expect(heard).to.eql([
        { volume: 0.5, balance: -0.25 },
        { volume: 1, balance: 0 },
      ]);
    });

    each(MINORS, 'sorts the slots of a draw order key in JSON', (minor) => {
      const description = {
        slots: { a: 'root', b: 'root', c: 'root' },
        animations: { shuffle: { drawOrder: [[0, { a: 2, c: -2 }]] } },
      };
      const offsetsOf = (json) => json.animations.shuffle.drawOrder[0].offsets;
      const rig = rigOf(minor, description, (json) => offsetsOf(json).reverse());
      rig.play(0, 'shuffle');
      rig.advance(0);
      expect(orderOf(rig)).to.eql(['c', 'b', 'a']);
      const twice = (json) => (offsetsOf(json)[1].slot = 'a');
      expectDamage(() => rigOf(minor, description, twice), 'A draw order is damaged.');
    });

    each(BINARY, 'refuses a .skel whose draw order key has its slots out of order', (minor) => {
      const moves = [0, 1].map((slot) => [slot, 0]);
      readSkel(`${minor}.10`, { moves });
      expectDamage(() => readSkel(`${minor}.10`, { moves: moves.reverse() }), 'A draw order is damaged.');
    });

    each(BINARY, 'refuses a .skel with a count that no file could hold', (minor) => {
      const boneName = [0x80, 0x80, 0x80, 0x80, 4];
      expectDamage(() => readSkel(`${minor}.10`, { boneName }), 'Too large a count.');
    });

    each(BINARY, 'reads every length of UTF-8 sequence in a .skel', (minor) => {
      const name = 'aé骨🦴𠮷z';
      expect(engine.spine.describe(readSkel(`${minor}.10`, { boneName: text(name) })).bones[0]).to.equal(
        name,
      );
    });

    each(['3.8'], 'takes exports of 3.8.75 and logs nothing', (minor) => {
      const { error } = console;
      const logged = [];
      console.error = (message) => logged.push(message);
      try {
        readSkel('3.8.75');
        rigOf(minor, {}, (json) => (json.skeleton.spine = '3.8.75'));
      } finally {
        console.error = error;
      }
      expect(logged).to.eql([]);
    });
  });
});
