// One subject's page. Its clock is the benchmark's own, so it does nothing until it is given frames.
import { installClock } from './scenes/probes.js';

const now = performance.now.bind(performance);
const nextFrame = requestAnimationFrame.bind(window);
const { port1, port2 } = new MessageChannel();
let [busyMs, startMs] = [0, 0];

// A page cannot read its CPU time. A message that is sent in a frame arrives once that frame's work is done.
port1.onmessage = () => (busyMs += now() - startMs);
window.requestAnimationFrame = (callback) =>
  nextFrame(() => {
    startMs = now();
    callback();
    port2.postMessage(0);
  });
installClock();

window.mount = async (options) => {
  let isSettled = false;
  const mounting = import(`./scenes/${options.scene}.js`).then(({ mount }) => mount(options));
  const settle = () => (isSettled = true);
  mounting.then(settle, settle);
  await window.runFrames(Infinity, () => isSettled);
  return mounting;
};

/** The main thread's milliseconds for a frame, and the frame rate, over about that many milliseconds. */
window.measure = async (milliseconds, minFrames) => {
  await window.runFrames(1);
  const [from, first] = [now(), window.frameNumber];
  const count = () => window.frameNumber - first;
  busyMs = 0;
  await window.runFrames(Infinity, () => count() >= minFrames && now() - from >= milliseconds);
  return { ms: busyMs / count(), fps: (1000 * count()) / (now() - from) };
};
