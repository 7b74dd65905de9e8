import type { LayoutActor } from '../../src/layout/actor/layout-actor.js';
import { contains } from '../../src/shared/rects.js';
import { fromScreen } from '../../src/stage/spaces.js';
import type { Point, PointerInput } from '../../src/ports/index.js';
import { isCopy } from '../scene/pointer-events.js';
import type { StageHost } from '../host/stage-host.js';
import { followPointer } from '../features/follow-pointer.js';

/** Drives a layout's buttons and pointer bones from the page's pointer events, until the returned function is called. */
export function routePointers(element: HTMLElement, actor: LayoutActor, host: StageHost): () => void {
  const pressed = new Set<number>();
  /** Where the mouse rests on the layout, on screen. */
  let mouse: PointerInput | undefined;
  let stopFollowing: (() => void) | undefined;

  function inLayout<At extends Point>(screen: At): At {
    return { ...screen, ...fromScreen(actor, { x: screen.x, y: screen.y }) };
  }

  function pointAt(screen: Point): void {
    const global = actor.layout?.driver.toGlobal(inLayout(screen));
    if (global) actor.layout?.pointer.setPosition(global.x, global.y);
  }

  /** The scene has changed, perhaps under a mouse that has not moved. */
  function update(): void {
    if (mouse) actor.layout?.driver.pointer('move', inLayout(mouse));
    const follows = Boolean(actor.layout?.pointer.getBones().size);
    if (follows === Boolean(stopFollowing)) return;
    stopFollowing?.();
    stopFollowing = follows ? followPointer(host, pointAt) : undefined;
  }

  function leave({ pointerId: id }: PointerEvent): void {
    if (mouse?.id === id) mouse = undefined;
    actor.layout?.driver.buttons.leave(id);
  }

  function abandon({ pointerId: id }: PointerEvent): void {
    if (!pressed.delete(id)) return;
    actor.layout?.driver.buttons.leave(id);
    actor.layout?.driver.buttons.cancel(id);
  }

  function handle(event: PointerEvent): void {
    const { type, pointerId: id, pointerType, button, buttons } = event;
    const driver = actor.layout?.driver;
    if (!driver?.buttons.all.length) return;
    const [target] = event.composedPath();
    // Any other event has bubbled up from HTML that lies over the picture.
    const isOnPicture = isCopy(event) || target === element || target === host.picture.parentNode;
    if (!isOnPicture) return leave(event);
    // A listener on the page stopped the `pointerup`.
    if (type === 'pointermove' && !buttons) abandon(event);

    const touch = pointerType === 'touch';
    const screen = { ...host.pointers.screenPoint(event), id, touch };
    const pointer = inLayout(screen);
    // A layout that is its own stage gets pointer events from its whole box, even outside its mask.
    if (actor.mask && !contains(actor.mask, pointer)) return leave(event);
    if (!touch) mouse = screen;
    if (type === 'pointerdown' && button === 0) {
      pressed.add(id);
      driver.pointer('down', pointer);
    } else if (type === 'pointerup' && pressed.delete(id)) driver.pointer('up', pointer);
    else if (!touch || pressed.has(id)) driver.pointer('move', pointer);
  }

  const listening = new AbortController();
  const { signal } = listening;
  for (const type of ['pointerover', 'pointermove', 'pointerdown', 'pointerup'] as const)
    element.addEventListener(type, handle, { signal });
  element.addEventListener('pointerleave', leave, { signal });
  // These catch releases outside the layout. The element's own listener has already handled the others.
  for (const type of ['pointerup', 'pointercancel'] as const)
    element.ownerDocument.addEventListener(type, abandon, { signal });
  const stopUpdating = actor.changed.add(update);
  update();
  return () => {
    listening.abort();
    stopUpdating();
    stopFollowing?.();
  };
}
