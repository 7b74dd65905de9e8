import { isSpineStageError, type Problem } from '../../src/shared/errors.js';
import type { SpriteAnimation, SpriteAnimationOptions } from '../../src/sprite/sprite-animation.js';
import type { SpriteSheet } from '../../src/sprite/sprite-sheet.js';

/**
 * Gives back the options without the clips that do not fit the sheet, so that one mistake costs one clip.
 * Throws when the sheet cannot be cut that way, or when `anim` is showing this sheet and would lose a clip.
 */
export function fitSheet(
  sheet: SpriteSheet,
  options: SpriteAnimationOptions,
  anim: SpriteAnimation,
  warn: (problem: Problem) => void,
): SpriteAnimationOptions {
  const frames = sheet.cut(options);
  const faultIn = (clips: SpriteAnimationOptions['clips']) => {
    try {
      frames.compile({ ...options, clips });
      return undefined;
    } catch (error) {
      if (isSpineStageError(error)) return error;
      throw error;
    }
  };
  if (!faultIn(options.clips)) return options;

  const present = anim.sheet === sheet ? anim.clipNames : [];
  const fitting = Object.entries(options.clips ?? {}).filter(([name, clip]) => {
    const fault = faultIn({ [name]: clip });
    if (fault && present.includes(name)) throw fault;
    if (fault) warn(fault);
    return !fault;
  });
  return { ...options, clips: Object.fromEntries(fitting) };
}
