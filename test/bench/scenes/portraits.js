import '/dist/spine-anim.js';
import { castOf, outfitOf } from './cast.js';
import { element } from './crowd.js';

/** Lone skeletons in rows, each in a square box of its own. */
export async function mount(options) {
  const { cast, count, side, paused } = options;
  const { files, animation } = castOf(options);
  const style = `float: left; width: ${side}px; height: ${side}px`;
  const shared = { src: files.skeleton, atlas: files.atlas, animation, style, ...(paused && { paused: '' }) };
  const anims = Array.from({ length: count }, (_, index) => {
    const skin = cast === 'outfits' ? outfitOf(index).join() : '';
    return element('spine-anim', { ...shared, skin }, document.body);
  });
  await Promise.all(anims.map((anim) => anim.ready));
}
