/** A longer gap between frames is a stall, and catching up on it would be a jump. */
const MAX_STEP_SECONDS = 0.1;
const HIDDEN_TAB_INTERVAL_MS = 250;

export interface ClockClient {
  /** Steps by real seconds, and says whether it wants another frame. */
  tick(seconds: number): boolean;
  /** Runs once all have ticked, so that screens which share a renderer are drawn together. */
  paint(): void;
}

const awake = new Set<ClockClient>();
let frame: number | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let lastMs: number | undefined;
let running = false;

/** Puts a client on the page's one loop, which stops when the last client has nothing left to do. */
export function wake(client: ClockClient): void {
  awake.add(client);
  if (!running && frame === undefined && timer === undefined) schedule();
}

export function sleep(client: ClockClient): void {
  awake.delete(client);
  if (!awake.size && !running) stop();
}

function schedule(): void {
  if (lastMs === undefined) document.addEventListener('visibilitychange', restart, true);
  // A hidden tab gets no animation frames, and only stages that run off screen are still awake in one.
  if (document.hidden) {
    lastMs ??= performance.now();
    timer = setTimeout(runHidden, HIDDEN_TAB_INTERVAL_MS);
  } else frame = requestAnimationFrame(runFrame);
}

function stop(): void {
  if (frame !== undefined) cancelAnimationFrame(frame);
  clearTimeout(timer);
  frame = timer = lastMs = undefined;
  document.removeEventListener('visibilitychange', restart, true);
}

/** It listens in the capture phase, to be ahead of the stages that rested and are about to wake. */
function restart(): void {
  // A hidden tab's timer may be a minute late, and that time is owed.
  if (timer !== undefined) {
    clearTimeout(timer);
    runHidden();
  }
  stop();
  if (awake.size) schedule();
}

function runHidden(): void {
  run(performance.now(), Infinity);
}

function runFrame(nowMs: number): void {
  run(nowMs, MAX_STEP_SECONDS);
}

function run(nowMs: number, maxSeconds: number): void {
  const seconds = Math.max(0, Math.min((nowMs - (lastMs ?? nowMs)) / 1000, maxSeconds));
  lastMs = nowMs;
  frame = timer = undefined;
  running = true;
  try {
    const ticked = [...awake];
    for (const client of ticked) if (!client.tick(seconds)) awake.delete(client);
    for (const client of ticked) client.paint();
  } finally {
    running = false;
    if (awake.size) schedule();
    else stop();
  }
}
