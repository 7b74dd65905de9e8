/** A turn frames, builds and draws one element, which takes a few milliseconds. */
const TURNS_PER_TASK = 8;

let taken = 0;
let nextTask: Promise<unknown> | undefined;

/** Lets a few callers go on in each task, so that the page answers in between. Without a scheduler, all go on at once. */
export async function takeTurn(): Promise<void> {
  while (nextTask && taken >= TURNS_PER_TASK) await nextTask;
  if (!taken++) nextTask = globalThis.scheduler?.postTask(() => (taken = 0));
}
