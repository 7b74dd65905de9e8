import type { Container, Effect, Graphics, InstructionSet, Renderer } from 'pixi.js';

interface MaskPipe {
  push(effect: Effect, container: Container, instructions: InstructionSet): void;
  pop(effect: Effect, container: Container, instructions: InstructionSet): void;
}

/**
 * The runtime gives each slot object under a clipping attachment the same mask, and Pixi would draw that mask before
 * and after each object. While `collect` runs, a row of such `objects`, in draw order, gets one push and one pop.
 */
export function sharingMasks(renderer: Renderer, objects: readonly Container[], collect: () => void): void {
  const pipes = renderer.renderPipes as unknown as { stencilMask: MaskPipe };
  const pipe = pipes.stencilMask;
  const sharesMask = (container: Container, step: 1 | -1) => {
    const index = objects.indexOf(container);
    return index >= 0 && objects[index + step]?.mask === container.mask;
  };
  // Pixi pops a mask by the effect that pushed it.
  let opened: Effect | undefined;
  pipes.stencilMask = {
    push(effect, container, instructions) {
      if (sharesMask(container, -1)) return;
      if (objects.includes(container)) opened = effect;
      pipe.push(effect, container, instructions);
    },
    pop(effect, container, instructions) {
      if (sharesMask(container, 1)) return;
      pipe.pop(objects.includes(container) ? (opened as Effect) : effect, container, instructions);
    },
  };
  try {
    collect();
  } finally {
    pipes.stencilMask = pipe;
  }
}

const steadyMasks = new WeakSet<Graphics>();
const SKIPPED = { stroke: () => SKIPPED, fill: () => SKIPPED };

/** The runtime draws a mask anew for each pose, by `clear().poly().stroke().fill()`. This skips an unchanged outline. */
export function skipRedraws(mask: Graphics): void {
  if (steadyMasks.has(mask)) return;
  steadyMasks.add(mask);
  const clear = mask.clear.bind(mask);
  let drawn: number[] = [];
  const poly = (points: number[]) =>
    points.length === drawn.length && points.every((value, at) => value === drawn[at])
      ? SKIPPED
      : clear().poly((drawn = [...points]));
  Object.assign(mask, { clear: () => ({ poly }) });
}
