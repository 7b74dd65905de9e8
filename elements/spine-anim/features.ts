import { Feature } from '../base/feature.js';
import type { AnimOwner } from './owner.js';

/** What a `<spine-anim>` downloads only when an attribute asks for it. */
export const FEATURES: readonly (readonly [isWanted: (owner: AnimOwner) => unknown, Feature<AnimOwner>])[] = [
  [(owner) => owner.hoverAnimation, new Feature('hover-animation', () => import('./hover.js'))],
  [(owner) => owner.clickAnimation, new Feature('click-animation', () => import('./click.js'))],
  [(owner) => owner.scrub === 'scroll', new Feature('scrub', () => import('./scroll-scrub.js'))],
  [(owner) => owner.scrub === 'pointer', new Feature('scrub', () => import('./pointer-scrub.js'))],
  [(owner) => owner.controls, new Feature('controls', () => import('./controls.js'))],
  [(owner) => owner.sounds !== undefined, new Feature('sounds', () => import('./sounds.js'))],
];
