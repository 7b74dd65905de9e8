/**
 * Puts the page's timers of 100 ms or more on a clock that only `pass` moves, for each test of a suite.
 * Mocha keeps the real ones.
 */
export function fakeTimers() {
  const real = { setTimeout, setInterval, clearInterval };
  const timers = new Set();
  const clock = {
    now: 0,
    /** The seconds of each one-off timer so far. */
    waits: [],
    pass(seconds) {
      for (const end = clock.now + seconds * 1000; ;) {
        const [timer] = [...timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
        clock.now = timer?.at ?? end;
        if (!timer) return;
        if (timer.repeats) timer.at += timer.ms;
        else timers.delete(timer);
        timer.callback();
      }
    },
    /** Skips each one-off wait as it begins, until a promise settles. */
    async skipWaits(promise) {
      let isSettled = false;
      promise.catch(() => undefined).then(() => (isSettled = true));
      while (!isSettled) {
        const wait = [...timers].find(({ repeats }) => !repeats);
        if (wait) clock.pass((wait.at - clock.now + 1) / 1000);
        await new Promise((resolve) => real.setTimeout.call(window, resolve));
      }
      return promise;
    },
  };

  const faked = (name, repeats) => (callback, ms) => {
    if (!(ms >= 100)) return real[name].call(window, callback, ms);
    const timer = { callback, ms, repeats, at: clock.now + ms };
    timers.add(timer);
    if (!repeats) clock.waits.push(ms / 1000);
    return timer;
  };

  beforeEach(() => {
    timers.clear();
    Object.assign(clock, { now: 0, waits: [] });
    window.setTimeout = faked('setTimeout', false);
    window.setInterval = faked('setInterval', true);
    window.clearInterval = (timer) => timers.delete(timer) || real.clearInterval.call(window, timer);
  });
  afterEach(() => Object.assign(window, real));
  return clock;
}
