import type { BoneDriver } from '../../src/playback/bone-driver.js';
import { BoneEasing } from '../../src/playback/bone-easing.js';
import type { Pair } from '../attributes/kinds.js';
import type { BaseElement } from '../base/base-element.js';
import { until } from '../features/until.js';

export interface Eased extends BaseElement {
  readonly limit: Pair | undefined;
  readonly smoothing: number;
}

/** Applies the `limit` and the `smoothing` of a `<spine-bone>`. */
export function start(element: Eased, signal: AbortSignal, driver: BoneDriver): () => void {
  const { actor } = driver;
  const easing = new BoneEasing(actor);
  driver.adjust = easing.adjust;
  until(signal, () => {
    driver.adjust = undefined;
    easing.destroy();
  });
  return () => {
    easing.limit = element.limit;
    easing.smoothing = element.smoothing;
    actor.repose();
  };
}
