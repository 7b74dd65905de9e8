import type { SkeletonInfo } from '../ports/index.js';
import { cached } from '../shared/memo.js';

const choices = new WeakMap<SkeletonInfo, Map<string, string | undefined>>();

/**
 * The skin to wear when none is named: the one that shows the most slots in these animations, or else in the setup pose.
 * Returns `undefined` if the default skin is complete and the others only add accessories. The `worn` skin
 * stays unless another shows over twice as much, so that a change of animation is seldom a change of outfit.
 */
export function chooseSkin(
  info: SkeletonInfo,
  animations: readonly string[],
  worn?: string,
): string | undefined {
  if (info.skins.every((skin) => skin === 'default')) return undefined;
  const byPose = cached(choices, info, () => new Map());
  return cached(byPose, JSON.stringify([animations, worn]), () => fullestSkin(info, animations, worn));
}

function fullestSkin(info: SkeletonInfo, animations: readonly string[], worn?: string): string | undefined {
  const count = (skin: string | undefined, readsPixels = true) =>
    info.countShown(skin, animations, readsPixels);
  const byDefault = count(undefined);
  let best: string | undefined;
  let most = byDefault * 1.5;
  // Reading pixels is slow, so only a skin that could still win is checked for blank images.
  const candidates = info.skins
    // A skin with no images of its own only switches on bones, which is an accessory.
    .filter((skin) => !byDefault || info.regionsOf(skin).length)
    .map((skin) => [skin, count(skin, false)] as const)
    .sort((a, b) => b[1] - a[1]);
  for (const [skin, atMost] of candidates) {
    const shown = atMost > most ? count(skin) : 0;
    if (shown > most) [best, most] = [skin, shown];
  }
  if (worn !== undefined && count(worn) * 2 >= most) return worn;
  if (most > 0 || new Set(animations).size === info.animations.size) return best;
  // No skin shows anything of this pose, so choose by all the animations.
  return chooseSkin(info, [...info.animations.keys()]);
}
