import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../../scripts/build/shared.js';
import { HEIGHT, WIDTH } from '../scenes/crowd.js';
import { countContexts, countDrawCalls, inkOf, installClock, muteTimeStamps } from './probes.js';

const SCREENSHOTS = join(ROOT, '.cache/bench');
const MOUNT_FRAMES = 20_000;

/** One subject in a window and a process of its own, with an empty cache. */
export class Tab {
  #errors = [];

  static async blank({ browser }) {
    const tab = new Tab();
    tab.page = await (await browser.createBrowserContext()).newPage();
    tab.page.on('pageerror', (error) => tab.#errors.push(error));
    await tab.page.setViewport({ width: WIDTH, height: HEIGHT });
    tab.cdp = await tab.page.createCDPSession();
    await tab.cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
    return tab;
  }

  /** A scene's page on the stepped clock, with nothing mounted yet. */
  static async open(scene, context) {
    const tab = await Tab.blank(context);
    await tab.page.evaluateOnNewDocument(installClock);
    for (const probe of [muteTimeStamps, countContexts, countDrawCalls, ...(context.probes ?? [])])
      await tab.page.evaluateOnNewDocument(probe);
    await tab.page.goto(await context.server.urlOf(scene));
    tab.#throwPageErrors();
    return tab;
  }

  /** `page.evaluate`, which also fails if the page has thrown. */
  async evaluate(body, ...parameters) {
    const result = await this.page.evaluate(body, ...parameters);
    this.#throwPageErrors();
    return result;
  }

  mount(options) {
    return this.evaluate(
      async (options, frames) => {
        let settled = false;
        const mounted = window.scene.mount(options).finally(() => (settled = true));
        await window.runFrames(frames, () => settled);
        if (!settled) throw new Error(`The scene was not ready after ${frames} frames.`);
        await mounted;
      },
      options,
      MOUNT_FRAMES,
    );
  }

  runFrames(count) {
    return this.evaluate((count) => window.runFrames(count), count);
  }

  /** The main thread's CPU time and the time on the wall that `action` takes, in milliseconds. */
  async time(action) {
    const [cpu, wall] = [await this.#cpuTime(), performance.now()];
    await action();
    return { wall: performance.now() - wall, cpu: (await this.#cpuTime()) - cpu };
  }

  /** The CPU time of each task that the main thread runs during `action`, in milliseconds. */
  async tasksOf(action) {
    await this.page.tracing.start({
      categories: ['-*', 'disabled-by-default-devtools.timeline', 'blink.user_timing'],
    });
    await this.evaluate(() => void performance.mark('main thread'));
    await action();
    const events = JSON.parse(Buffer.from(await this.page.tracing.stop())).traceEvents;
    const main = events.find(({ name }) => name === 'main thread');
    return events
      .filter(({ name, pid, tid }) => name === 'RunTask' && pid === main.pid && tid === main.tid)
      .map(({ tdur = 0 }) => tdur / 1000);
  }

  /** Bytes in use after a collection: JavaScript objects, typed arrays and the DOM. */
  async heap() {
    await this.cdp.send('HeapProfiler.collectGarbage');
    const usage = await this.cdp.send('Runtime.getHeapUsage');
    return usage.usedSize + (usage.embedderHeapUsedSize ?? 0) + (usage.backingStorageSize ?? 0);
  }

  /** The percentage of the view that is drawn on. The picture is kept as `.cache/bench/<name>.png`. */
  async ink(name) {
    mkdirSync(SCREENSHOTS, { recursive: true });
    const path = join(SCREENSHOTS, `${name.replace(/\W+/g, '-')}.png`);
    const png = await this.page.screenshot({ path, captureBeyondViewport: false });
    const ink = await this.evaluate(inkOf, Buffer.from(png).toString('base64'));
    if (!ink) throw new Error(`Nothing was drawn: see ${path}.`);
    return ink;
  }

  close() {
    return this.page.browserContext().close();
  }

  async #cpuTime() {
    const { metrics } = await this.cdp.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'TaskDuration').value * 1000;
  }

  #throwPageErrors() {
    if (this.#errors.length) throw this.#errors[0];
  }
}
