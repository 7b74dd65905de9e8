import type { Stage } from '../../src/stage/stage.js';
import type { Point, Size } from '../../src/ports/index.js';
import type { StageAttributes } from '../base/stage-attributes.js';

const length = (pixels: number | undefined) => (pixels === undefined ? 'auto' : `${pixels}px`);

/** The CSS for one box. It goes in the shadow root, so any rule of the page overrides it, as with an `<img>`'s size. */
export function boxRules(
  { width, height, fit, position }: StageAttributes,
  stage: Stage,
  padding: string,
): string {
  const natural = stage.subject && (stage.contentBounds ?? stage.framed);
  const [across, down] = natural ? [natural.width, natural.height] : [width, height];
  const host = [
    (width ?? height) !== undefined && `width:${length(width)};height:${length(height)}`,
    across && down && `aspect-ratio:auto ${across}/${down}`,
    natural && `contain-intrinsic-size:${across}px ${down}px`,
  ];
  const picture = `object-fit:${fit};object-position:${position}`;
  // The parts beside the box are the controls, and the button of `click-animation`.
  const insets = `.box{inset:${padding}}:host>[part]{margin:${padding}}`;
  return `:host{${host.filter(Boolean).join(';')}}${insets}.picture,[part=poster],::slotted(img[slot=poster]){${picture}}`;
}

/** Works out the `object-position` that CSS has computed for an element, where `spare` is 100%. */
export function offsetOf(element: Element, spare: Size): Point {
  // Two lengths, each perhaps a calc(), whose own spaces are beside an operator or a comma.
  const parts = (getComputedStyle(element).objectPosition || '50% 50%').split(/(?<=[%x)]) (?![-+*/] )/);
  const [x, y] = [spare.width, spare.height].map((whole, axis) =>
    parts[axis]?.replace(/-?[\d.]+%/g, (percent) => `${(parseFloat(percent) * whole) / 100}px`),
  );
  const { e, f } = new DOMMatrix(`translate(${x},${y})`);
  return { x: e, y: f };
}
