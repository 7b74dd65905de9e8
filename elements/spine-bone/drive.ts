import type { Point } from '../../src/ports/index.js';
import { lazy } from '../../src/shared/lazy.js';
import { BoneDriver, type BoneGoal } from '../../src/playback/bone-driver.js';
import { RADIANS_PER_DEGREE, type DrawableElement } from '../base/drawable-element.js';
import { Feature } from '../base/feature.js';
import { followPointer } from '../features/follow-pointer.js';
import { until } from '../features/until.js';
import type { Draggable, Pull } from './drag.js';
import type { Eased } from './ease.js';

const DRAG = new Feature<Draggable, Pull>(lazy('dragging', () => import('./drag.js')));
const EASE = new Feature<Eased, BoneDriver>(lazy('limit and smoothing', () => import('./ease.js')));

export interface BoneDeclaration extends Draggable, Eased {
  readonly x: number | undefined;
  readonly y: number | undefined;
  readonly rotation: number | undefined;
  readonly follow: 'pointer' | 'drag' | '';
  readonly strength: number;
}

/** Holds the bone that a `<spine-bone>` names where its attributes, or the pointer, put it. */
export function start(element: BoneDeclaration, signal: AbortSignal, owner: DrawableElement): () => void {
  const driver = new BoneDriver(owner.actor, element.name);
  let pulled: Pick<BoneGoal, 'screen' | 'pull'> | undefined;

  function setGoal(): void {
    const { x, y, rotation, strength } = element;
    driver.goal = { x, y, rotation: rotation && rotation * RADIANS_PER_DEGREE, strength, ...pulled };
  }

  function pullTo(screen: Point | undefined, pull?: number): void {
    pulled = { screen, pull };
    setGoal();
  }

  driver.onWarning = (problem) => element.warn(problem);
  if (element.follow === 'pointer') until(signal, followPointer(owner.host, pullTo));
  if (element.follow === 'drag') DRAG.keep(element, { owner, pullTo });
  until(signal, () => {
    DRAG.keep(element, undefined);
    EASE.keep(element, undefined);
    driver.destroy();
  });
  return () => {
    EASE.keep(element, element.limit || element.smoothing ? driver : undefined);
    setGoal();
  };
}
