import { css } from '@lit/reactive-element';
import type { DisplayNode, Point, Rect, Size } from '../../src/ports/index.js';
import type { Actor } from '../../src/stage/actor.js';
import { toScreen } from '../../src/stage/spaces.js';
import type { BaseElement } from '../base/base-element.js';
import { adoptSheet, adoptStyles, windowOf } from '../base/styles.js';
import { artRect } from '../scene/art-rects.js';

/** Boxes lie under the HTML in a stage, which is at 0 or above, and over the picture. */
export const LOWEST_Z = -1_000_000;

/** A page's rules for its lone elements, such as a border or a size, must not start to show on those in a stage. */
const styles = css`
  :host {
    position: absolute !important;
    right: auto !important;
    bottom: auto !important;
    min-width: 0 !important;
    min-height: 0 !important;
    max-width: none !important;
    max-height: none !important;
    margin: 0 !important;
    padding: 0 !important;
    border: 0 !important;
    background: none !important;
    box-shadow: none !important;
    transform: none !important;
    translate: none !important;
    rotate: none !important;
    scale: none !important;
    opacity: 1 !important;
    filter: none !important;
    overflow: visible !important;
    contain: size !important;
    transition: none !important;
  }
`;

/** As specific as the rule that gives an element in a stage `display: contents`. */
const SHOWN = ":host(:not(:is(:state(hidden),[data-spine-state~='hidden'])))";

/** A drag that starts on a selected box would carry the selection, and cancel the pointer. */
const UNSELECTABLE = '-webkit-user-select:none;user-select:none';

/** What the rules of every box take from their stage. */
export interface Surroundings extends Size {
  /** The declarations that a box overrides for itself, and must hand on to what it holds. */
  readonly inherited: string;
}

/** Gives `before` again, unless the stage has changed. */
export function surroundingsOf(stage: Element, { width, height }: Size, before?: Surroundings): Surroundings {
  const style = getComputedStyle(stage);
  const selects = (style.userSelect || style.getPropertyValue('-webkit-user-select')).replace('auto', 'text');
  const inherited = `pointer-events:${style.pointerEvents};user-select:${selects};-webkit-user-select:${selects}`;
  const isSame = before?.inherited === inherited && before.width === width && before.height === height;
  return isSame ? before : { width, height, inherited };
}

const isNear = (a: Rect, b: Rect, slack: number) =>
  Math.max(
    Math.abs(a.x - b.x),
    Math.abs(a.y - b.y),
    Math.abs(a.width - b.width),
    Math.abs(a.height - b.height),
  ) <= slack;

const px = (...lengths: number[]) => lengths.map((length) => `${length.toFixed(2)}px`).join(' ');

/** An element that moves from one stage to another may get its new box before it loses the old one. */
const latestBoxes = new WeakMap<Element, Box>();

/**
 * Gives one element a CSS box over its art. The rules are adopted by its shadow root, so its `style` attribute stays
 * the page's own.
 */
export class Box {
  /** Back to front. */
  children: Box[] = [];
  /** The HTML that the element holds, which no other box may keep from the pointer. */
  html: Element[] = [];
  /** On screen: its own art as last measured, and that together with its children's. */
  art: Rect | undefined;
  rect: Rect | undefined;
  /** Its place among its siblings, from the back. */
  depth = 0;

  readonly #shared: CSSStyleSheet;
  readonly #sheet: CSSStyleSheet;
  readonly #style: CSSStyleDeclaration;
  /** On screen, the element's origin and the step from there to 1, 1. */
  readonly #origin: Point = { x: 0, y: 0 };
  readonly #diagonal: Point = { x: 0, y: 0 };
  #placed: { rect: Rect; form: number; surroundings: Surroundings } | undefined;
  /** The actor's content at the last measurement, and `null` before the first. */
  #content: DisplayNode | undefined | null = null;

  /** `actor` is the element's own, or for a slot, a bone or an instance, its parent's. */
  constructor(
    readonly element: BaseElement,
    readonly actor: Actor,
    readonly isPart: boolean,
  ) {
    latestBoxes.get(element)?.destroy();
    latestBoxes.set(element, this);
    this.#style = getComputedStyle(element);
    this.#shared = adoptStyles(element, styles);
    this.#sheet = new (windowOf(element).CSSStyleSheet)();
    adoptSheet(element, this.#sheet);
  }

  /** Whether the box, or the source that its element shows, has never been measured. */
  get isNew(): boolean {
    return this.#content !== this.actor.content;
  }

  /** Whether the page has made it an anchor, and so shows where the box is. */
  get isAnchor(): boolean {
    return this.#style.getPropertyValue('anchor-name').startsWith('--');
  }

  measure(): void {
    this.art = artRect(this.actor, this.isPart ? this.element : undefined);
    this.#content = this.actor.content;
    this.#locate();
  }

  /** Moves `art` as far as the element has moved, which poses nothing. Says whether that was all: no turn and no scaling. */
  slide(): boolean {
    const [{ x, y }, { x: across, y: down }] = [this.#origin, this.#diagonal];
    this.#locate();
    const [origin, diagonal] = [this.#origin, this.#diagonal];
    if (this.art) {
      this.art.x += origin.x - x;
      this.art.y += origin.y - y;
    }
    return Math.abs(diagonal.x - across) + Math.abs(diagonal.y - down) < 1e-6;
  }

  /** Puts the box at a rectangle of the screen, or with none takes the box away. Says whether the page had to change. */
  place(rect: Rect | undefined, surroundings: Surroundings, slack: number): boolean {
    const placed = this.#placed;
    // What else the rules depend on, as one number.
    const form = this.depth * 4 + (this.art ? 2 : 0) + (this.#holdsAny ? 1 : 0);
    const isSame = placed?.form === form && placed.surroundings === surroundings;
    if (rect && placed ? isSame && isNear(rect, placed.rect, slack) : !rect && !placed) return false;
    this.#placed = rect && { rect: { ...rect }, form, surroundings };
    this.#sheet.replaceSync(rect ? this.#rulesAt(rect, surroundings) : '');
    return true;
  }

  destroy(): void {
    if (latestBoxes.get(this.element) !== this) return;
    latestBoxes.delete(this.element);
    const root = this.element.shadowRoot as ShadowRoot;
    root.adoptedStyleSheets = root.adoptedStyleSheets.filter(
      (at) => at !== this.#shared && at !== this.#sheet,
    );
  }

  /** Whether the element has children, or parts of its own such as buttons. */
  get #holdsAny(): boolean {
    return this.element.childElementCount > 0 || this.element.shadowRoot?.childElementCount !== 1;
  }

  #locate(): void {
    const [origin, diagonal] = [this.#origin, this.#diagonal];
    origin.x = origin.y = 0;
    diagonal.x = diagonal.y = 1;
    toScreen(this.actor, origin);
    toScreen(this.actor, diagonal);
    diagonal.x -= origin.x;
    diagonal.y -= origin.y;
  }

  #rulesAt({ x, y, width, height }: Rect, { inherited, ...screen }: Surroundings): string {
    // The gaps in a group belong to what is behind the group.
    const gaps = this.art ? '' : 'pointer-events:none!important';
    const size = `width:${px(width)}!important;height:${px(height)}!important`;
    const place = `left:${px(x)}!important;top:${px(y)}!important;z-index:${LOWEST_Z + this.depth}!important`;
    const own = `${SHOWN}{display:block!important;${place};${size};${UNSELECTABLE};${gaps}}`;
    if (!this.#holdsAny) return own;
    // What the element holds is placed in the stage's box. These margins widen its own box to that.
    const margin = px(-y, x + width - screen.width, y + height - screen.height, -x);
    return `${own}slot{display:block;position:absolute;inset:0 0 auto;${inherited}}slot,[part]{margin:${margin}!important}`;
  }
}
