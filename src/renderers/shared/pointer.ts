import type { DisplayNode, Point, PointerInput, PointerPort, PointerTarget } from '../../ports/index.js';
import { sensors, shield, type HitNode } from './hit-shield.js';

/** An interaction event or a federated one. The latter is its own `data`. */
interface PixiPointerEvent {
  target: DisplayNode | null;
  data: { global: Point; pointerId: number; pointerType: string; button: number };
}

type Handler = (event: PixiPointerEvent) => void;

interface PointerEmitter {
  on(type: string, handler: Handler): unknown;
  off(type: string, handler: Handler): unknown;
}

interface InputNode extends HitNode, PointerEmitter {
  eventMode?: string;
  cursor?: string | null;
}

function subscribe(emitter: PointerEmitter, handlers: Record<string, Handler>): () => void {
  for (const [type, handler] of Object.entries(handlers)) emitter.on(type, handler);
  return () => {
    for (const [type, handler] of Object.entries(handlers)) emitter.off(type, handler);
  };
}

/** Pixi 4 to 6 give a touch `button` 1 while any finger is down. */
const isSecondary = ({ data }: PixiPointerEvent) => data.button > 0 && data.pointerType !== 'touch';

/** Pixi 4 to 6 number fingers from 0, so the second finger would share the mouse's id of 1. */
const idOf = ({ data }: PixiPointerEvent) =>
  data.pointerType === 'touch' ? -1 - data.pointerId : data.pointerId;

function inputOf(event: PixiPointerEvent, node: DisplayNode): PointerInput {
  const { x, y } = event.data.global;
  return { x, y, id: idOf(event), touch: event.data.pointerType === 'touch', node };
}

/** The interaction manager of a Pixi 4 to 6 `renderer` also reports the moves that hit nothing. */
export function createPointer(
  major: number,
  renderer?: { plugins?: { interaction?: PointerEmitter } },
): PointerPort {
  const manager = major < 7 ? renderer?.plugins?.interaction : undefined;
  /** The node that each pointer was last over. Pixi may send one node `out` after sending the next `over`. */
  const lastOver = new WeakMap<PointerTarget, Map<number, DisplayNode>>();

  function sense(node: InputNode) {
    const sensor = sensors.get(node) ?? {};
    sensors.set(node, sensor);
    if (major >= 7) node.eventMode = 'static';
    else node.interactive = true;
    return sensor;
  }

  function handlersFor(node: InputNode, target: PointerTarget): Record<string, Handler> {
    const over = lastOver.get(target) ?? new Map<number, DisplayNode>();
    lastOver.set(target, over);
    const leave: Handler = (event) => {
      const id = idOf(event);
      if (over.get(id) === node && over.delete(id)) target.leave(id);
    };
    const move: Handler = (event) => {
      if (event.target !== node) return leave(event);
      over.set(idOf(event), node);
      target.move(inputOf(event, node));
    };
    const cancel: Handler = (event) => {
      if (isSecondary(event)) return;
      leave(event);
      target.cancel(idOf(event));
    };
    return {
      pointerover: move,
      pointermove: move,
      pointerout: leave,
      pointerupoutside: cancel,
      pointercancel: cancel,
      pointerdown(event) {
        if (event.target !== node || isSecondary(event)) return;
        over.set(idOf(event), node);
        target.down(inputOf(event, node));
      },
      pointerup(event) {
        if (event.target !== node)
          return event.target && sensors.has(event.target) ? undefined : cancel(event);
        if (isSecondary(event)) return;
        target.up(inputOf(event, node));
      },
    };
  }

  return {
    shield,
    listen(view, contains, target) {
      const node = view as InputNode;
      const toGlobal = (point: Point) =>
        (view as DisplayNode & { toGlobal(point: Point): Point }).toGlobal(point);
      const sensor = sense(node);
      sensor.contains = major >= 8 ? (point) => contains(toGlobal(point)) : contains;
      node.cursor = 'pointer';
      const unsubscribe = subscribe(node, handlersFor(node, target));
      return () => {
        sensor.contains = undefined;
        unsubscribe();
      };
    },
    onMove(view, callback) {
      const report: Handler = ({ data }) => callback(data.global);
      if (manager) return subscribe(manager, { pointermove: report, pointerdown: report });
      sense(view as InputNode);
      return subscribe(view as InputNode, { [major >= 7 ? 'globalpointermove' : 'pointermove']: report });
    },
  };
}
