import { expect } from '@open-wc/testing';
import { attachToSlot } from '../../src/spine/attach-to-slot.ts';
import { RIG, sourceOf } from '../support/fixtures.js';
import { colorAt } from '../support/pixels.js';
import { draw, sceneOf } from './scenes.js';
import { claimContract } from './spine/claims.js';
import { drawingContract } from './spine/drawing.js';
import { poseContract } from './spine/poses.js';
import { readingContract } from './spine/reading.js';
import { slotObjectContract } from './spine/slot-objects.js';
import { trackContract } from './spine/tracks.js';

const SIZE = 200;

/** What the parts of the contract share. Every rig that `rig` makes is destroyed after its test. */
function bench(create, minor) {
  const rigs = [];
  const current = {
    minor,
    source: (description = RIG) => sourceOf(current.engine, description, { minor: current.minor }),
    rig(description) {
      const { spine } = current.engine;
      rigs.push(spine.createRig(spine.readSkeleton(current.source(description))));
      return rigs.at(-1);
    },
    /** Draws views about the middle of the canvas. Gives the colour at a point of theirs. */
    show(...views) {
      const group = sceneOf(current.engine, ...views);
      group.position.set(SIZE / 2, SIZE / 2);
      const root = sceneOf(current.engine, group);
      const look = () => {
        const pixels = draw(current.renderer, root, SIZE);
        return (x, y) => colorAt(pixels, x + SIZE / 2, y + SIZE / 2);
      };
      return Object.assign(look(), { again: look });
    },
  };
  before(async () => {
    current.engine = await create();
  });
  afterEach(() => rigs.splice(0).forEach((rig) => rig.destroy()));
  return current;
}

function onEachRenderer(current, body, kinds = ['webgl', 'canvas']) {
  for (const kind of kinds) {
    describe(`on ${kind}`, () => {
      before(async () => {
        current.renderer = await current.engine.surface.createRenderer({ forceCanvas: kind === 'canvas' });
        expect(current.renderer.kind).to.equal(kind);
      });
      after(() => current.renderer.destroy());
      body();
    });
  }
}

function benchFor(create, minor) {
  const current = bench(create, minor);
  before(() => current.engine.spine.prepare([minor]));
  return current;
}

export function posingContract(create, minor) {
  const current = benchFor(create, minor);
  describe('reading', () => readingContract(current));
  describe('tracks', () => trackContract(current));
  describe('poses', () => poseContract(current));
  describe('claims', () => claimContract(current));
}

export function paintingContract(create, minor, kinds) {
  const current = benchFor(create, minor);
  const contracts = () => {
    drawingContract(current);
    slotObjectContract(current);
  };
  onEachRenderer(current, contracts, kinds);
}

/** The contract of the spine port and its rigs, for exports of `minor` on the engine that `create` gives. */
export function spineContract(create, minor) {
  describe('posing', () => posingContract(create, minor));
  describe('painting', () => paintingContract(create, minor));
}

/** One engine over the runtimes of two minors, with their objects interleaved. */
export function twoRuntimesContract(create, minors) {
  const current = bench(create);
  async function rigOf(minor) {
    await current.engine.spine.prepare([minor]);
    current.minor = minor;
    return current.rig();
  }

  onEachRenderer(current, () => {
    it('draws a second runtime that arrives after the first has drawn, each inside the other', async () => {
      const outer = await rigOf(minors[0]);
      const picture = current.show(outer.view);
      expect(picture(0, 0)).to.equal('red');

      const inner = await rigOf(minors[1]);
      const innermost = await rigOf(minors[0]);
      inner.setSkins(['cool']);
      innermost.setSkins(['warm']);
      attachToSlot(outer, 'hand', inner.view);
      attachToSlot(inner, 'foot', innermost.view);
      inner.play(0, 'idle');
      for (const rig of [outer, inner, innermost]) rig.advance(0.5);
      const at = picture.again();
      expect([at(0, -15), at(75, 40), at(0, 80)]).to.eql(['red', 'cyan', 'magenta']);
    });
  });

  it('sends each call to the runtime that owns its argument', async () => {
    const { spine } = current.engine;
    for (const minor of [...minors, ...minors]) {
      const rig = await rigOf(minor);
      expect([spine.runtimeOf(rig.data).minor, spine.runtimeOf(rig.view).minor]).to.eql([minor, minor]);
      expect(spine.describe(rig.data).version).to.contain(minor);
    }
  });
}
