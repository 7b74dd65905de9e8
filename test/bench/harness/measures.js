// Each measure takes a case's subjects and the run's context, and gives figures by subject and metric.
import { inkOf, watchFirstDraw, weighTextures } from './probes.js';
import { describeFrame, printProfile, printRequests, printTop } from './profile.js';
import { alternate } from './rounds.js';
import { Tab } from './tab.js';

const NINE_MEGABITS = { offline: false, latency: 60, downloadThroughput: 9e6 / 8, uploadThroughput: 9e6 / 8 };
/** Frames for the JIT to settle: it boxes numbers in code that it has yet to optimise. */
const STEADY_AFTER = 300;

async function mounted(subject, context, warmUp = context.frames) {
  const tab = await Tab.open(subject.scene, context);
  await tab.mount(subject);
  // What mounting left behind would otherwise be collected in the middle of a round.
  await tab.heap();
  await tab.runFrames(warmUp);
  return tab;
}

async function timeFrames(tab, frames) {
  await tab.evaluate(() => (window.drawCalls = 0));
  const { cpu, wall } = await tab.time(() => tab.runFrames(frames));
  const drawCalls = Math.round((await tab.evaluate(() => window.drawCalls)) / frames);
  return { 'ms/frame': cpu / frames, fps: (1000 * frames) / wall, 'draw calls': drawCalls };
}

/** A steady frame's CPU time, frame rate and draw calls, with whatever the scene's own `report` gives. */
export async function frameCost(subjects, context) {
  const { rounds, frames, server } = context;
  const tabs = {};
  for (const [name, subject] of Object.entries(subjects)) tabs[name] = await mounted(subject, context);
  const results = await alternate(Object.keys(tabs), rounds, (name) => timeFrames(tabs[name], frames));
  for (const [name, tab] of Object.entries(tabs)) {
    Object.assign(results[name], await tab.evaluate(() => window.scene.report?.()));
    results[name]['% drawn'] = await tab.ink(`${context.name} ${name}`);
    if (context.profile) await printProfile(tab, name, () => tab.runFrames(2 * frames), server);
  }
  return results;
}

/** The memory of a scene's textures on the GPU. */
export function textureMemory(subjects, context) {
  return alternate(Object.keys(subjects), 1, async (name) => {
    const tab = await mounted(subjects[name], { ...context, probes: [weighTextures] }, 5);
    const sizes = await tab.evaluate(() => [...window.textureBytes.values()]);
    return {
      'texture MB': sizes.reduce((sum, size) => sum + size) / 1e6,
      '% drawn': await tab.ink(`${context.name} ${name}`),
    };
  });
}

/** The CPU time from making the elements until they are drawn, on a page that has already shown one. */
export function mountCost(subjects, context) {
  const profiled = new Set();
  return alternate(Object.keys(subjects), context.rounds, async (name) => {
    const tab = await mounted({ ...subjects[name], count: 1 }, context, 1);
    const mount = () => tab.mount(subjects[name]);
    const profile = context.profile && !profiled.has(name) && profiled.add(name);
    const { cpu } = await tab.time(profile ? () => printProfile(tab, name, mount, context.server) : mount);
    await tab.close();
    return { 'ms to mount': cpu };
  });
}

/** The CPU time from making a page's first elements until they are drawn, with the files still to fetch. */
export function readyCost(subjects, context) {
  const profiled = new Set();
  return alternate(Object.keys(subjects), context.rounds, async (name) => {
    const tab = await Tab.open(subjects[name].scene, context);
    const mount = () => tab.mount(subjects[name]);
    const profile = context.profile && !profiled.has(name) && profiled.add(name);
    const tasks = await tab.tasksOf(profile ? () => printProfile(tab, name, mount, context.server) : mount);
    const ink = await tab.ink(`${context.name} ${name}`);
    await tab.close();
    const total = tasks.reduce((sum, task) => sum + task);
    return { 'ms to ready': total, 'ms, longest task': Math.max(...tasks), '% drawn': ink };
  });
}

/** What mounting, a frame and the heap cost, over a page that has already shown one such element. */
export function growth(subjects, context) {
  const profiled = new Set();
  return alternate(Object.keys(subjects), Math.ceil(context.rounds / 3), async (name) => {
    const subject = subjects[name];
    const tab = await mounted({ ...subject, count: 1 }, context, 1);
    const before = await tab.heap();
    const mount = () => tab.mount(subject);
    const profile = context.profile && !profiled.has(name) && profiled.add(name);
    const { cpu } = await tab.time(profile ? () => printProfile(tab, name, mount, context.server) : mount);
    await tab.runFrames(context.frames);
    const frame = (await timeFrames(tab, context.frames))['ms/frame'];
    const heap = (await tab.heap()) - before;
    await tab.close();
    return { 'ms to mount': cpu, 'ms/frame': frame, 'heap kB': heap / 1000 };
  });
}

/**
 * Bytes allocated in a steady frame: in all, and by the core and the elements. Pixi, the runtime and our
 * engine are one bundle, and count only in the first.
 */
export function allocation(subjects, context) {
  const { frames, server } = context;
  return alternate(Object.keys(subjects), 1, async (name) => {
    const tab = await mounted(subjects[name], context, STEADY_AFTER);
    await tab.cdp.send('HeapProfiler.startSampling', {
      samplingInterval: 64,
      includeObjectsCollectedByMajorGC: true,
      includeObjectsCollectedByMinorGC: true,
    });
    await tab.runFrames(frames);
    const { profile } = await tab.cdp.send('HeapProfiler.stopSampling');
    await tab.close();

    // A built-in such as `map` allocates on behalf of its caller.
    const flatten = ({ callFrame, selfSize, children }, caller) => {
      const site = callFrame.url || !caller ? describeFrame(callFrame, server) : caller;
      return [{ ...site, bytes: selfSize / frames }, ...children.flatMap((child) => flatten(child, site))];
    };
    const sites = flatten(profile.head);
    const ours = sites.filter(({ source }) => /^(src|elements)\//.test(source));
    const sum = (list) => list.reduce((total, { bytes }) => total + bytes, 0);
    if (context.profile) {
      printTop(
        `${name}, bytes a frame`,
        sites.map(({ label, bytes }) => [label, bytes]),
      );
    }
    return { 'B/frame, all': sum(sites), 'B/frame, our code': sum(ours) };
  });
}

/** Animation frame callbacks in the second after a scene has come to rest. */
export function restingFrames(subjects, context) {
  return alternate(Object.keys(subjects), 1, async (name) => {
    const tab = await mounted(subjects[name], context, 120);
    const before = await tab.evaluate(() => window.callbacksRun);
    await tab.runFrames(60);
    const callbacks = (await tab.evaluate(() => window.callbacksRun)) - before;
    await tab.close();
    return { callbacks };
  });
}

/** Scrolls each of a scene's boxes into view, and counts those that draw and the WebGL contexts ever made. */
export function everyBox(subjects, context) {
  return alternate(Object.keys(subjects), 1, async (name) => {
    const tab = await mounted(subjects[name], context, 2);
    let drawn = 0;
    for (const box of await tab.page.$$('.box')) {
      if (await box.evaluate((box) => box.getBoundingClientRect().bottom > innerHeight)) {
        await box.evaluate((box) => box.scrollIntoView());
        await tab.runFrames(10);
      }
      const png = await box.screenshot({ encoding: 'base64', captureBeyondViewport: false });
      if (await tab.evaluate(inkOf, png)) drawn++;
    }
    return { drawn, contexts: await tab.evaluate(() => window.contexts.size) };
  });
}

/** From navigation to the first draw call, with a cold cache on a 9 Mbit/s line with 60 ms of latency. */
export async function firstFrame(subjects, context) {
  const load = async (name) => {
    const tab = await Tab.blank(context);
    await tab.cdp.send('Network.enable');
    await tab.cdp.send('Network.emulateNetworkConditions', NINE_MEGABITS);
    await tab.page.evaluateOnNewDocument(watchFirstDraw);
    await tab.page.evaluateOnNewDocument((subject) => (window.mountOnLoad = subject), subjects[name]);
    await tab.page.goto(await context.server.urlOf(subjects[name].scene));
    const figures = await tab.evaluate(async () => {
      await window.mounted;
      const time = await window.firstDraw;
      const scripts = performance
        .getEntriesByType('resource')
        .filter(({ name, startTime }) => name.endsWith('.js') && startTime < time);
      return { ms: time, 'JS kB': scripts.reduce((sum, script) => sum + script.encodedBodySize, 0) / 1000 };
    });
    if (context.profile) await printRequests(tab, `${name}, first drawn at ${figures.ms.toFixed(0)} ms`);
    await tab.close();
    return figures;
  };
  // The first load also builds and zips the files.
  await alternate(Object.keys(subjects), 1, load);
  return alternate(Object.keys(subjects), context.rounds, load);
}
