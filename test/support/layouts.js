import { SpineLayoutCore } from '../../src/core.ts';
import { MAJORS, createEngine } from './engines.js';
import { region, sourceOf, sourcesOf } from './fixtures.js';
import { colorAt, pixelsOf } from './pixels.js';

const SIZE = 200;

/** Slots with nothing in them, all on the root bone. */
export const emptySlots = (...names) => Object.fromEntries(names.map((name) => [name, 'root']));

/** An animation that takes a bone from `from` to `to` along x. */
export const slide = (bone, to, { from = 0, seconds = 1, events } = {}) => ({
  bones: { [bone]: { translate: [[0, from, 0], [seconds, to, 0]] } }, // prettier-ignore
  ...(events && { events }),
});

/**
 * A root whose one slot, 20 x 20, is a sequence of two frames: red, then in animation `second` green and
 * trimmed to its left half. The atlas is of twice the size of its page. It needs Spine 4.1 or later.
 */
export function sequenceSource(engine, slot) {
  const frames = region('frame', 20, 20, { sequence: { count: 2, start: 1 } });
  const source = sourceOf(engine, { slots: { [slot]: frames } }, { name: 'root' });
  const second = { attachments: { default: { [slot]: { [slot]: { sequence: [{ index: 1 }] } } } } };
  const regions = 'frame1\nbounds:16,16,32,32\nframe2\nbounds:80,16,16,32\noffsets:0,0,32,32\n';
  return {
    ...source,
    skeleton: { ...source.skeleton, animations: { second } },
    atlasText: `palette.png\nsize:512,64\n${regions}`,
  };
}

/** Whether a promise has resolved by the time that the pending ones have had their turn. */
export function isResolved(promise) {
  return Promise.race([promise.then(() => true), new Promise((resolve) => setTimeout(resolve, 0, false))]);
}

/** Where a bone is drawn on the stage, to a tenth of a unit. */
export function positionOf(layout, spineID, bone) {
  const { x, y } = layout.spine.getBoneGlobalPosition(spineID, bone);
  return [x, y].map((value) => Math.round(value * 10) / 10 + 0);
}

/**
 * Describes some tests once for each Pixi. `kit.build(descriptions, options)` makes a layout that only
 * `advance` moves and that goes with its test. `kit.problems` are its warnings and errors, and
 * `kit.colorAt(layout, x, y)` draws it and reads the pixel at one of its points.
 */
export function describeLayouts(title, tests) {
  for (const major of MAJORS) {
    describe(`${title}, on Pixi ${major}`, () => {
      const made = [];
      const kit = {
        major,
        create(options) {
          const onProblem = (problem, level) => kit.problems.push({ ...problem, level });
          const { engine } = kit;
          made.push(new SpineLayoutCore({ engine, onProblem, autoUpdate: false, sounds: false, ...options }));
          return made.at(-1);
        },
        sources: (descriptions, options) => sourcesOf(kit.engine, descriptions, options),
        build(descriptions, options) {
          const layout = kit.create(options);
          layout.createInstancesFromDataArray(kit.sources(descriptions));
          return layout;
        },
        async draw(layout) {
          const renderer = (kit.renderer ??= await kit.engine.surface.createRenderer());
          const root = new kit.engine.display.Container();
          root.position.set(SIZE / 2, SIZE / 2);
          root.addChild(layout);
          renderer.resize(SIZE, SIZE);
          renderer.render([{ root, x: 0, y: 0, width: SIZE, height: SIZE }]);
          root.removeChild(layout);
          return pixelsOf(renderer.canvas);
        },
        colorAt: async (layout, x, y) => colorAt(await kit.draw(layout), x + SIZE / 2, y + SIZE / 2),
      };

      before(async () => {
        kit.engine = await createEngine(major);
        await kit.engine.load('text');
      });
      beforeEach(() => (kit.problems = []));
      afterEach(() => made.splice(0).forEach((layout) => layout.destroy()));
      after(() => kit.renderer?.destroy());
      tests(kit);
    });
  }
}
