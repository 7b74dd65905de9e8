import { css } from '@lit/reactive-element';
import { union } from '../../src/shared/rects.js';
import type { Actor } from '../../src/stage/actor.js';
import { toScreen } from '../../src/stage/spaces.js';
import type { Stage } from '../../src/stage/stage.js';
import type { Rect } from '../../src/ports/index.js';
import type { StageAttributes } from '../base/stage-attributes.js';
import { windowOf } from '../base/styles.js';
import { styleUntil, until } from '../features/until.js';
import { OverflowPointers, type OverflowHost } from './overflow-pointers.js';

/** The canvas grows by this many CSS pixels at a time, and keeps a margin of as many around what is drawn. */
const STEP = 48;
/** The canvas shrinks only when it is this many times too large, so that a looping animation does not keep resizing it. */
const MAX_WASTE = 4;

const styles = css`
  /* With layout contained, what is drawn beyond the box makes no scroll bars. */
  .box {
    overflow: visible;
    contain: layout;
  }
  .box::before,
  .area,
  canvas {
    position: absolute;
    inset: var(--spine-top, 0) auto auto var(--spine-left, 0);
    width: var(--spine-width, 100%);
    height: var(--spine-height, 100%);
  }
  .box::before {
    content: '';
    z-index: -1;
    pointer-events: none;
    clip-path: var(--spine-catch);
  }
  .box.catches::before {
    pointer-events: auto;
  }
`;

/** The box on screen around what an actor and its descendants draw now. */
function drawnBounds(actor: Actor): Rect | undefined {
  if (actor.hidden) return undefined;
  const own = actor.drawnBounds((point) => toScreen(actor, point));
  return [...actor.children].map(drawnBounds).reduce(union, own);
}

/** The box and what is drawn around it. Limited to one viewport on each side, as no more can be seen together with the box. */
function neededArea({ view: { width, height }, layers }: Stage, { innerWidth, innerHeight }: Window): Rect {
  const drawn = width && height ? drawnBounds(layers.scene) : undefined;
  if (!drawn) return { x: 0, y: 0, width, height };
  const room = (beyond: number, most: number) =>
    Math.max(0, Math.ceil(Math.min(beyond + STEP, most) / STEP) * STEP) || 0;
  const [left, right] = [room(-drawn.x, innerWidth), room(drawn.x + drawn.width - width, innerWidth)];
  const [top, bottom] = [room(-drawn.y, innerHeight), room(drawn.y + drawn.height - height, innerHeight)];
  return { x: -left, y: -top, width: left + width + right, height: top + height + bottom };
}

/** `overflow="visible"`: keeps a stage's canvas large enough for what is drawn beyond its box. */
export function start(element: StageAttributes, signal: AbortSignal): undefined {
  const { host } = element as StageAttributes & { host: OverflowHost };
  const { stage, runner, box, picture } = host;
  const { view } = stage;
  const { IntersectionObserver, innerWidth, innerHeight, screen } = windowOf(element);
  let boxSize = '';

  const fit = () => {
    const before = boxSize === (boxSize = [view.width, view.height].join()) ? runner.area : undefined;
    if (before && !stage.dirty) return;
    const needed = neededArea(stage, windowOf(element));
    const grown = union(before, needed) as Rect;
    const area = grown.width * grown.height > MAX_WASTE * needed.width * needed.height ? needed : grown;
    if (before && Math.abs(area.width - before.width) + Math.abs(area.height - before.height) < 1) return;
    runner.area = area;
    const lengths = { left: area.x, top: area.y, width: area.width, height: area.height };
    for (const [name, pixels] of Object.entries(lengths))
      picture.parentElement?.style.setProperty(`--spine-${name}`, `${pixels}px`);
    stage.invalidate();
  };

  // The canvas may be in view when the box is not.
  const marker = picture.appendChild(Object.assign(document.createElement('div'), { className: 'area' }));
  const inView = new IntersectionObserver((entries) => box.setViewer(marker, entries.at(-1)?.isIntersecting));
  inView.observe(marker);
  styleUntil(signal, element, styles);
  stage.overflows = true;
  view.margin = Math.max(screen.width, screen.height, innerWidth, innerHeight);
  stage.invalidate();
  new OverflowPointers(host, signal);
  until(signal, stage.stepped.add(fit));
  until(signal, () => {
    inView.disconnect();
    marker.remove();
    box.setViewer(marker, false);
    stage.overflows = false;
    view.margin = 0;
    runner.area = undefined;
    stage.invalidate();
  });
}
