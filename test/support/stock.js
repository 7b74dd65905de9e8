import { mount } from './elements.js';
import { drawnBox, pixelsOf } from './pixels.js';

/** The least difference in a channel, of 255, that counts as visible. */
const VISIBLE = 32;
const MOMENTS = [0.137, 0.311, 0.403];

/** The share of the drawn pixels that differ visibly. */
export function differingShare({ data: a }, { data: b }, visible = VISIBLE) {
  let [drawn, differing] = [0, 0];
  for (let i = 0; i < a.length; i += 4) {
    if (a[i + 3] || b[i + 3]) drawn++;
    const shade = (data, channel) => (channel === 3 ? data[i + 3] : (data[i + channel] * data[i + 3]) / 255);
    if ([0, 1, 2, 3].some((channel) => Math.abs(shade(a, channel) - shade(b, channel)) > visible))
      differing++;
  }
  return differing / (drawn || 1);
}

/** Whether Pixi's last instructions for a `<spine-anim>` draw it from a bake. */
export function isBaked({ actor: { content } }) {
  const { instructions, instructionSize } = content.parentRenderGroup.instructionSet;
  return instructions
    .slice(0, instructionSize)
    .some(({ spines }) => spines?.some(({ view }) => view === content));
}

/**
 * Plays each animation of an export 100 px tall, three ways, and gives the worst share of pixels by which
 * `live` and `baked` differ from the runtime's own drawing. With `bakes`, how many animations were baked.
 */
export async function compareWithStock(attributes) {
  const tag = (more) =>
    `<spine-anim ${attributes} ${more} pixi="8" paused mix="0" bounds="current" style="width: 160px; height: 100px"></spine-anim>`;
  const all = [...mount(`<div>${tag('')}${tag('')}${tag('baked')}</div>`).children];
  await Promise.all(all.map(({ ready }) => ready));
  const [stock, , baked] = all;
  // A spine with a child is left to the runtime.
  stock.actor.content.addChild(new stock.engine.display.Container());

  const worst = { live: 0, baked: 0, bakes: 0 };
  let isDrawn = false;
  for (const animation of stock.animations) {
    for (const anim of all) anim.animation = animation;
    for (const share of MOMENTS) {
      const [expected, ...fast] = all.map((anim) => {
        anim.advance(0);
        anim.advance(share * anim.duration);
        return pixelsOf(anim.shadowRoot.querySelector('canvas'));
      });
      isDrawn ||= drawnBox(expected) !== undefined;
      worst.live = Math.max(worst.live, differingShare(expected, fast[0], 4));
      worst.baked = Math.max(worst.baked, differingShare(expected, fast[1]));
    }
    if (isBaked(baked)) worst.bakes++;
  }
  if (!isDrawn) throw new Error('The export drew nothing to compare.');
  return worst;
}
