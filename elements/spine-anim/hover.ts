import { until } from '../features/until.js';
import type { AnimOwner } from './owner.js';

/** Loops `hover-animation` while any pointer is over the element. */
export function start(owner: AnimOwner, signal: AbortSignal): () => void {
  const pointers = new Set<number>();
  // The pointer may have come before this code did.
  let wasAlreadyOver = owner.matches(':hover');
  const update = () => {
    owner.actor.configure({ standIn: pointers.size || wasAlreadyOver ? owner.hoverAnimation : '' });
  };
  const cross = ({ type, pointerId }: PointerEvent) => {
    pointers[type === 'pointerenter' ? 'add' : 'delete'](pointerId);
    wasAlreadyOver = false;
    update();
  };
  owner.addEventListener('pointerenter', cross, { signal });
  owner.addEventListener('pointerleave', cross, { signal });
  until(signal, () => owner.actor.configure({ standIn: '' }));
  return update;
}
