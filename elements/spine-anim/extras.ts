import { lazy } from '../../src/shared/lazy.js';
import { Feature } from '../base/feature.js';
import { until } from '../features/until.js';
import type { AnimOwner } from './owner.js';

const EXTRAS: readonly (readonly [isWanted: (owner: AnimOwner) => unknown, Feature<AnimOwner>])[] = [
  [(owner) => owner.hoverAnimation, new Feature(lazy('hover-animation', () => import('./hover.js')))],
  [(owner) => owner.clickAnimation, new Feature(lazy('click-animation', () => import('./click.js')))],
  [
    (owner) => owner.scrub === 'scroll',
    new Feature(lazy('scrub="scroll"', () => import('./scroll-scrub.js'))),
  ],
  [
    (owner) => owner.scrub === 'pointer',
    new Feature(lazy('scrub="pointer"', () => import('./pointer-scrub.js'))),
  ],
  [(owner) => owner.rootMotion, new Feature(lazy('root-motion', () => import('./root-motion.js')))],
  [(owner) => owner.controls, new Feature(lazy('controls', () => import('./controls.js')))],
  [(owner) => owner.sounds !== undefined, new Feature(lazy('sounds', () => import('./sounds.js')))],
];

/** Runs each feature of a `<spine-anim>` while an attribute asks for it. */
export function start(owner: AnimOwner, signal: AbortSignal): () => void {
  until(signal, () => EXTRAS.forEach(([, extra]) => extra.keep(owner, undefined)));
  return () => {
    for (const [isWanted, extra] of EXTRAS) extra.keep(owner, isWanted(owner) ? signal : undefined);
  };
}
