import type { Rig, SkeletonData, SkeletonInfo, SpinePort } from '../ports/index.js';
import type { Problem } from '../shared/errors.js';
import { slotTexture } from '../spine/slot-texture.js';
import { SampledBounds, hasArea } from './sampled-bounds.js';

const MAX_SKINS_TRIED = 16;

/** The warning for a skeleton that has images, and shows none in its present skins whatever it plays. */
export function whyNothingDraws(spine: SpinePort, { data, info, skins }: Rig, file: string): Problem {
  const others = info.skins.filter((skin) => !skins.includes(skin)).slice(0, MAX_SKINS_TRIED);
  const skin = others.find((name) => SampledBounds.of(spine, data, [name]).drawsIn(info.animations.keys()));
  const cause =
    skin === undefined
      ? causeInPose(spine, data, skins)
      : `the skin that it wears shows no image. Set "skin" to one that does, such as "${skin}".`;
  return { code: 'nothing-drawn', message: `${file} draws nothing in any animation: ${cause}` };
}

/** The warning for a lone skeleton that shows its images only in animations, and is asked to play none. */
export function emptySetupPose({ animations }: SkeletonInfo, file: string): Problem {
  const names = Array.from(animations.keys(), (name) => `"${name}"`).join(', ');
  const message = `${file} draws nothing in its setup pose. Set "animation" to one of ${names}.`;
  return { code: 'nothing-drawn', message };
}

/** Follows the slots that show an image, in the setup pose and midway through each animation, to what hides them. */
function causeInPose(spine: SpinePort, data: SkeletonData, skins: readonly string[]): string {
  const rig = spine.createRig(data);
  rig.setSkins(skins);
  const shown = [undefined, ...rig.info.animations].flatMap((animation) => {
    rig.toSetup();
    if (animation) rig.play(0, animation[0]);
    rig.advance((animation?.[1] ?? 0) / 2);
    const slots = rig.drawOrder().filter(({ name }) => slotTexture(rig, name));
    return slots.map((slot) => ({ name: slot.name, alpha: slot.alpha, box: slot.bounds() }));
  });
  rig.destroy();

  const opaque = shown.filter(({ alpha }) => alpha > 0);
  const sized = opaque.filter(({ box }) => hasArea(box));
  const example = ([slot]: typeof shown) => `as in the slot "${slot?.name}"`;
  if (!shown.length)
    return 'no slot shows an image. In Spine, make one visible in the setup pose, or key one.';
  if (!opaque.length)
    return `its images are in slots with an alpha of 0, ${example(shown)}. Raise that in Spine.`;
  if (!sized.length)
    return `its images have no size or are clipped away, ${example(opaque)}. Check the scale of its bones in Spine.`;
  return `its images are fully transparent, ${example(sized)}. Check that the atlas and its pages are of this export.`;
}
