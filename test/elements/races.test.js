import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { mount, picture, takeReports } from '../support/elements.js';
import { RIG, exportFiles, publish } from '../support/fixtures.js';
import { colorAt } from '../support/pixels.js';

const BOX = 'paused reference-size="200 200" style="width: 200px; height: 200px"';
const SCENE = { ...RIG, animations: { ...RIG.animations, 'event_wave/wave': RIG.animations.wave } };

const CHANGES = {
  newExport: ({ element, url }) => (element.src = url('new.json')),
  oldExport: ({ element, url }) => (element.src = url('old.json')),
  brokenExport: ({ element, url }) => (element.src = url('broken.json')),
  mixedExports: ({ element, url }) => (element.src = url('mixed.json')),
  noExport: ({ element }) => (element.src = null),
  reload: ({ element, promises }) => promises.push(element.reload()),
  play: ({ element, promises }) => promises.push(element.play?.('wave') ?? element.playEvent('wave')),
  ready: ({ element, stages, promises }) => promises.push(element.ready, stages[0].ready),
  advance: ({ element }) => element.advance(0.3),
  skin: ({ element }) => (element.skin = element.skin ? null : 'cool'),
  lazy: ({ element }) => (element.loading = 'lazy'),
  pixi7: ({ boxes }) => boxes.forEach((box) => (box.pixi = 7)),
  pixi8: ({ boxes }) => boxes.forEach((box) => (box.pixi = 8)),
  canvas: ({ boxes }) => boxes.forEach((box) => (box.forceCanvas = !box.forceCanvas)),
  toFirstStage: ({ element, stages }) => stages[0].append(element),
  toSecondStage: ({ element, stages }) => stages[1].append(element),
  toNoStage: ({ element, page }) => page.append(element),
  remove: ({ element }) => element.remove(),
  removeStage: ({ stages }) => stages[0].remove(),
  returnStage: ({ stages, page }) => page.append(stages[0]),
};

const GAPS = {
  none: () => undefined,
  microtasks: async (count) => {
    while (count--) await undefined;
  },
  task: () => new Promise((resolve) => setTimeout(resolve)),
  loaded: (_, { element }) => element.isConnected && element.ready.catch(() => undefined),
};

const step = fc.tuple(
  fc.constantFrom(...Object.keys(CHANGES)),
  fc.constantFrom(...Object.keys(GAPS)),
  fc.nat(20),
);

const FILE_FAULTS = ['bad-skeleton', 'unsupported-version'];
const EXPECTED_CODES = { 'spine-anim': FILE_FAULTS, 'spine-layout': [...FILE_FAULTS, 'mixed-versions'] };

async function survivesAnyRun(tag) {
  const { url } = await publish({
    ...exportFiles({ new: SCENE }, '4.2'),
    ...exportFiles({ old: SCENE }, '3.8'),
    // A layout fails on its older child, while its other files are still on their way.
    ...exportFiles({ mixed: { ...SCENE, slots: { ...RIG.slots, spine_old: 'root' } } }, '4.2'),
    'broken.json': '{"bones": [},',
  });

  const holds = async (steps) => {
    const page = mount(`<div>${`<spine-stage ${BOX}></spine-stage>`.repeat(2)}</div>`);
    const stages = [...page.children];
    stages[0].innerHTML = `<${tag} ${BOX.replace('paused', '')} src="${url('new.json')}"></${tag}>`;
    const element = stages[0].firstElementChild;
    const scene = { page, stages, element, url, boxes: [element, ...stages], promises: [] };
    for (const [change, gap, count] of steps) {
      CHANGES[change](scene);
      if (gap !== 'none') await GAPS[gap](count, scene);
    }

    if (!element.isConnected) page.append(element);
    const isReadable = {
      [url('new.json')]: true,
      [url('old.json')]: true,
      [url('mixed.json')]: tag === 'spine-anim',
    }[element.src];
    const failure = await element.ready.catch((error) => error);
    expect(element.status, failure?.message).to.equal(isReadable ? 'ready' : element.src ? 'error' : 'empty');
    if (isReadable) {
      expect(element.info.renderer).to.equal(element.forceCanvas ? 'canvas' : 'webgl');
      expect(colorAt(await picture(element), 95, 100)).to.equal(element.skin ? 'cyan' : 'red');
    }
    page.remove();
    await Promise.allSettled(scene.promises);
    const codes = takeReports().map(({ code }) => code);
    expect(codes.filter((code) => !EXPECTED_CODES[tag].includes(code))).to.eql([]);
  };

  const runs = fc.array(step, { minLength: 3, maxLength: 10 });
  await fc.assert(fc.asyncProperty(runs, holds), {
    seed: 1,
    numRuns: 25,
    timeout: 20_000,
    endOnFailure: true,
  });
}

for (const tag of Object.keys(EXPECTED_CODES)) {
  it(`<${tag}> ends as its last attributes say, with every promise settled, after any run of changes`, () =>
    survivesAnyRun(tag));
}
