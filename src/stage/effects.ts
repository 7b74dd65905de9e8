import type { Look } from '../ports/index.js';
import { corners } from '../shared/rects.js';
import type { Actor } from './actor.js';
import { resetPlacement } from './placement.js';

function withOpacity(look: Look | undefined, opacity: number): Look {
  return {
    blend: 'normal',
    filters: [],
    ...look,
    filter: `${look?.filter ?? ''} opacity(${opacity.toFixed(4)})`,
  };
}

/** Puts an actor's `mask` and its `look` on its nodes, as far as its engine has loaded the code for them. */
export function showEffects(actor: Actor): void {
  const { engine, nodes, mask, alpha } = actor;
  const filters = engine?.filters ?? engine?.isolation;
  nodes.isFaded = actor.isolated && alpha % 1 !== 0 && filters !== undefined;
  const look = nodes.isFaded ? withOpacity(actor.look, alpha) : actor.look;
  if (mask ?? look) actor.wrap();
  const node = nodes.lists?.node;
  if (!node) return;

  if (mask && engine?.masks && !nodes.masker) {
    actor.parent?.regroup();
    resetPlacement(node);
    nodes.masker = engine.masks.createHolder(node, () => undefined);
  }
  nodes.masker?.clip(mask && [corners(mask).flatMap(({ x, y }) => [x, y])]);

  const onUndrawn = () => {
    const message = `${actor.name} is drawn without its filters, which need WebGL. The "filter" attribute works on Canvas 2D too.`;
    actor.listener?.warning?.({ code: 'engine', message });
  };
  if (filters?.setLook(node, look, onUndrawn) === false) {
    const message = `${actor.name} ignores the filters that are not of its stage's Pixi. Make them with engine.loadPixi().`;
    actor.listener?.warning?.({ code: 'bad-attribute', message });
  }
}
