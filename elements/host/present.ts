import { refreshColors } from '../attributes/colors.js';

export interface Presentable {
  /** Reads the layout. */
  measure(): void;
  /** Applies pending changes. */
  refresh(): void;
  paint(): void;
}

const waiting = new Set<Presentable>();
let presenting: Promise<void> | undefined;

/** Draws a stage without waiting for a frame. Stages that ask in the same microtask share one layout and one render. */
export function present(stage: Presentable): Promise<void> {
  waiting.add(stage);
  return (presenting ??= Promise.resolve().then(() => {
    const stages = [...waiting];
    waiting.clear();
    presenting = undefined;
    refreshColors();
    for (const stage of stages) stage.measure();
    for (const stage of stages) stage.refresh();
    for (const stage of stages) stage.paint();
  }));
}
