import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { mount, picture, takeReports } from '../support/elements.js';
import { RIG, exportFiles, publish } from '../support/fixtures.js';
import { colorAt } from '../support/pixels.js';

const BOX = 'paused reference-size="200 200" style="width: 200px; height: 200px"';

const CHANGES = {
  newExport: ({ anim, url }) => (anim.src = url('new.json')),
  oldExport: ({ anim, url }) => (anim.src = url('old.json')),
  brokenExport: ({ anim, url }) => (anim.src = url('broken.json')),
  noExport: ({ anim }) => (anim.src = null),
  reload: ({ anim, promises }) => promises.push(anim.reload()),
  play: ({ anim, promises }) => promises.push(anim.play('wave')),
  ready: ({ anim, stages, promises }) => promises.push(anim.ready, stages[0].ready),
  advance: ({ anim }) => anim.advance(0.3),
  skin: ({ anim }) => (anim.skin = anim.skin ? null : 'cool'),
  lazy: ({ anim }) => (anim.loading = 'lazy'),
  pixi7: ({ boxes }) => boxes.forEach((box) => (box.pixi = 7)),
  pixi8: ({ boxes }) => boxes.forEach((box) => (box.pixi = 8)),
  canvas: ({ boxes }) => boxes.forEach((box) => (box.forceCanvas = !box.forceCanvas)),
  toFirstStage: ({ anim, stages }) => stages[0].append(anim),
  toSecondStage: ({ anim, stages }) => stages[1].append(anim),
  toNoStage: ({ anim, page }) => page.append(anim),
  remove: ({ anim }) => anim.remove(),
  removeStage: ({ stages }) => stages[0].remove(),
  returnStage: ({ stages, page }) => page.append(stages[0]),
};

const GAPS = {
  none: () => undefined,
  microtasks: async (count) => {
    while (count--) await undefined;
  },
  task: () => new Promise((resolve) => setTimeout(resolve)),
  loaded: (_, { anim }) => anim.isConnected && anim.ready.catch(() => undefined),
};

const step = fc.tuple(
  fc.constantFrom(...Object.keys(CHANGES)),
  fc.constantFrom(...Object.keys(GAPS)),
  fc.nat(20),
);

it('ends as its last attributes say, with every promise settled, after any run of changes', async () => {
  const { url } = await publish({
    ...exportFiles({ new: RIG }, '4.2'),
    ...exportFiles({ old: RIG }, '3.8'),
    'broken.json': '{"bones": [},',
  });

  const holds = async (steps) => {
    const page = mount(`<div>${`<spine-stage ${BOX}></spine-stage>`.repeat(2)}</div>`);
    const stages = [...page.children];
    stages[0].innerHTML = `<spine-anim ${BOX.replace('paused', '')} src="${url('new.json')}"></spine-anim>`;
    const anim = stages[0].firstElementChild;
    const scene = { page, stages, anim, url, boxes: [anim, ...stages], promises: [] };
    for (const [change, gap, count] of steps) {
      CHANGES[change](scene);
      if (gap !== 'none') await GAPS[gap](count, scene);
    }

    if (!anim.isConnected) page.append(anim);
    const isReadable = anim.src === url('new.json') || (anim.src === url('old.json') && anim.pixi !== 8);
    const failure = await anim.ready.catch((error) => error);
    expect(anim.status, failure?.message).to.equal(isReadable ? 'ready' : anim.src ? 'error' : 'empty');
    if (isReadable) {
      expect(anim.info.renderer).to.equal(anim.forceCanvas ? 'canvas' : 'webgl');
      expect(colorAt(await picture(anim), 95, 100)).to.equal(anim.skin ? 'cyan' : 'red');
    }
    page.remove();
    await Promise.allSettled(scene.promises);
    const codes = takeReports().map(({ code }) => code);
    expect(codes.filter((code) => !['bad-skeleton', 'unsupported-version'].includes(code))).to.eql([]);
  };

  const runs = fc.array(step, { minLength: 3, maxLength: 10 });
  await fc.assert(fc.asyncProperty(runs, holds), {
    seed: 1,
    numRuns: 25,
    timeout: 20_000,
    endOnFailure: true,
  });
});
