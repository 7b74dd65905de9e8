import { Feature } from '../base/feature.js';
import { until } from '../features/until.js';
import type { AnimOwner } from './owner.js';

const EXTRAS: readonly (readonly [isWanted: (owner: AnimOwner) => unknown, Feature<AnimOwner>])[] = [
  [(owner) => owner.hoverAnimation, new Feature('hover-animation', () => import('./hover.js'))],
  [(owner) => owner.clickAnimation, new Feature('click-animation', () => import('./click.js'))],
  [(owner) => owner.scrub === 'scroll', new Feature('scrub', () => import('./scroll-scrub.js'))],
  [(owner) => owner.scrub === 'pointer', new Feature('scrub', () => import('./pointer-scrub.js'))],
  [(owner) => owner.controls, new Feature('controls', () => import('./controls.js'))],
  [(owner) => owner.sounds !== undefined, new Feature('sounds', () => import('./sounds.js'))],
];

/** Keeps each of the things going that a `<spine-anim>` downloads only when an attribute asks for it. */
export function start(owner: AnimOwner, signal: AbortSignal): () => void {
  until(signal, () => EXTRAS.forEach(([, extra]) => void extra.keep(owner, undefined)));
  return () => {
    for (const [isWanted, extra] of EXTRAS)
      owner.waitFor(extra.keep(owner, isWanted(owner) ? signal : undefined));
  };
}
