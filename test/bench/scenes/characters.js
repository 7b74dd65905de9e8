import { FADE_SECONDS, aimOf, castOf, outfitOf, paceOf, tintOf, turnOf } from './cast.js';
import { element, places } from './crowd.js';
import { fillStage } from './stage.js';

export async function mount(options) {
  const { blends, aims, fades, tinted, cast } = options;
  const { files, animation, scale } = castOf(options);
  const anims = await fillStage(options, 'spine-anim', (_, index) => ({
    src: files.skeleton,
    atlas: files.atlas,
    scale,
    animation: aims ? `${animation}, aim` : animation,
    ...(fades && { mix: FADE_SECONDS }),
    ...(cast === 'outfits' && { skin: outfitOf(index).join() }),
  }));
  const stage = anims[0].parentElement;
  const children = anims.map((anim, index) => {
    if (aims) return element('spine-bone', { name: 'crosshair' }, anim);
    if (tinted) return element('spine-slot', { name: tinted, tint: `#${tintOf(index).toString(16)}` }, anim);
    if (!blends) return undefined;
    Object.assign(anim, { animation: 'move', mix: 0 });
    return element('spine-blend', { name: 'move', stops: 'walk 0, run 1' }, anim);
  });
  await stage.ready;
  places(options).forEach(({ phase }, index) => (anims[index].time = phase * anims[index].duration));
  if (blends) stage.addTickCallback(() => children.forEach((blend, index) => (blend.value = paceOf(index))));
  if (fades)
    stage.addTickCallback(() =>
      anims.forEach((anim, index) => turnOf(index) && (anim.animation = turnOf(index))),
    );
  if (aims) stage.addTickCallback(() => children.forEach((bone, index) => Object.assign(bone, aimOf(index))));
}
