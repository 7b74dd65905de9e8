import { lazy } from '../../src/shared/lazy.js';
import type { DrawableElement } from '../base/drawable-element.js';
import { Feature } from '../base/feature.js';

export interface InertiaOwner extends DrawableElement {
  readonly inertia: number;
}

const INERTIA = new Feature<InertiaOwner>(lazy('inertia', () => import('./shake-physics.js')));

/** Only a skeleton with physics constraints downloads the code that shakes them. */
export function keepInertia(owner: InertiaOwner): void {
  const isWanted =
    [...owner.actor.rigs()].some(([, rig]) => rig.info.hasPhysics) && owner.isConnected && owner.inertia;
  INERTIA.keep(owner, isWanted ? owner.host : undefined);
}
