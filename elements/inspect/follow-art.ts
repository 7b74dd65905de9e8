// Decides when boxes are measured. Moving a box costs the browser more than drawing its art, and most of that cost is
// paid once for each frame in which any box moves. So while time runs, boxes move together, and less often in a crowd.
import { intersection } from '../../src/shared/rects.js';
import { windowOf } from '../base/styles.js';
import { until } from '../features/until.js';
import type { StageHost } from '../host/stage-host.js';
import type { BoxTree } from './box-tree.js';
import type { Box } from './box.js';

/** More boxes than this are a crowd. */
export const FEW = 20;
/**
 * The frames between two moves. Playwright clicks only a box that has held still for two frames, which the box of a
 * looping animation otherwise never would.
 */
const PAUSE = { least: 4, perBox: 0.2, perMovedBox: 0.4 };
/** In a crowd that plays, a box stays where it is while it is no further off than this. In CSS pixels. */
const CROWD_SLACK = 2;
/** After this long with no frame, a crowd that a script steps with `advance()` counts as being at rest. */
const REST_MS = 50;

/** Brings up to date the art of a crowd's boxes, and returns those in view. Skeletons are costly, and take turns. */
function trackCrowd(boxes: Box[], { stage: { view } }: StageHost, turn: number): Box[] {
  const screen = { x: 0, y: 0, width: view.width, height: view.height };
  const turns = Math.ceil(boxes.length / FEW);
  return boxes.filter((box, index) => {
    const wasInView = !box.art || intersection(box.art, screen);
    const hasOnlySlid = box.slide();
    const isInView = wasInView ?? intersection(box.art, screen);
    const isDue = box.isNew || !hasOnlySlid || index % turns === turn % turns;
    if (isDue || (isInView && !(box.actor.hasRigs && box.art && !box.actor.hidden))) box.measure();
    return isInView ?? isDue;
  });
}

/** Keeps the boxes over their art. Returns what to call now and then, for a stage that is out of view and draws nothing. */
export function followArt(
  host: StageHost,
  tree: BoxTree,
  signal: AbortSignal,
): (hasChanged: boolean) => void {
  const { stage, runner, loads, element } = host;
  const view = windowOf(element);
  let boxes: Box[] = [];
  let framesLeft = 0;
  let turn = 0;
  let restTimer: number | undefined;
  let shownState = '';

  const updateAll = () => {
    tree.update((boxes = tree.all));
    framesLeft = PAUSE.least;
  };
  const updateCrowd = () => {
    const inView = trackCrowd((boxes = tree.all), host, turn++);
    const moved = tree.place(inView, CROWD_SLACK);
    framesLeft = PAUSE.least + inView.length * PAUSE.perBox + moved * PAUSE.perMovedBox;
  };
  // A load ends with a frame, so an element has its box by the time that it is `ready`.
  const hasNew = () => !tree.isCurrent || boxes.some(({ isNew }) => isNew);
  const countFrame = () => --framesLeft <= 0 && (boxes.length > FEW ? updateCrowd : updateAll)();
  const drawn = () => {
    const isCrowd = boxes.length > FEW;
    if (restTimer) restTimer = void view.clearTimeout(restTimer);
    const isUrgent = isCrowd ? !stage.moving && hasNew() : !stage.moving || hasNew();
    if (isUrgent) return updateAll();
    if (!stage.moving) restTimer = view.setTimeout(updateAll, REST_MS);
    countFrame();
    if (tree.anchors.length) tree.update(tree.anchors);
  };
  // The stage sends this to the element whose art the pointer is on. For `:hover`, its box cannot wait.
  const pointedAt = ({ target }: Event) => {
    const box = tree.of(target);
    if (box && boxes.length > FEW) tree.update([box]);
  };

  element.addEventListener('pointerover', pointedAt, { signal });
  until(signal, runner.drawn.add(drawn));
  // A tick callback keeps time running over a still picture, which is not drawn again.
  const stepped = () => stage.moving && !stage.dirty && countFrame();
  until(signal, stage.stepped.add(stepped));
  until(signal, () => view.clearTimeout(restTimer));
  updateAll();
  return (hasChanged) => {
    const state = [stage.revision, loads.shown.size, tree.elements.length].join();
    if (!host.box.inView && (hasChanged || state !== shownState)) updateAll();
    shownState = state;
  };
}
