import { mount } from './elements.js';
import { differingShare, drawnBox, pixelsOf } from './pixels.js';

const MOMENTS = [0.137, 0.311, 0.403];

/** Whether a `<spine-anim>` on Pixi 8 shows a bake. */
export const isBaked = ({ actor }) => actor.content.drawing.baked(actor.content.groupTransform) !== undefined;

/**
 * Plays each animation of an export 100 px tall, and gives the worst share of pixels by which baked differs
 * from live. With `bakes`, how many animations were baked.
 */
export async function compareBakedWithLive(attributes) {
  const tag = (more) =>
    `<spine-anim ${attributes} ${more} pixi="8" paused mix="0" bounds="current" style="width: 160px; height: 100px"></spine-anim>`;
  const both = [...mount(`<div>${tag('')}${tag('baked')}</div>`).children];
  await Promise.all(both.map(({ ready }) => ready));

  const result = { worst: 0, bakes: 0 };
  let isDrawn = false;
  for (const animation of both[0].animations) {
    for (const anim of both) anim.animation = animation;
    for (const share of MOMENTS) {
      const [live, baked] = both.map((anim) => {
        anim.advance(0);
        anim.advance(share * anim.duration);
        return pixelsOf(anim.shadowRoot.querySelector('canvas'));
      });
      isDrawn ||= drawnBox(live) !== undefined;
      result.worst = Math.max(result.worst, differingShare(live, baked));
    }
    if (isBaked(both[1])) result.bakes++;
  }
  if (!isDrawn) throw new Error('The export drew nothing to compare.');
  return result;
}
