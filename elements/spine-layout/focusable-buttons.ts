import type { LayoutActor } from '../../src/layout/actor/layout-actor.js';
import type { LayoutButton } from '../../src/layout/host.js';
import { intersection, mapRect } from '../../src/shared/rects.js';
import type { Actor } from '../../src/stage/actor.js';
import { lineage, withinMasks } from '../../src/stage/collisions.js';
import { toScreen } from '../../src/stage/spaces.js';
import type { Point, Rect } from '../../src/ports/index.js';
import { buttonName } from './button-name.js';
import { FocusKeeper, type ButtonName } from './focus-keeper.js';

/** Nobody sees a button that has no focus, so in a moving scene it is measured only this often. */
const UNFOCUSED_INTERVAL_MS = 200;
/** Artists hide a thing by scaling it to nothing, or nearly. */
const SMALLEST_SIDE_PX = 3;

/** The part of a rectangle in an actor's units that shows on screen, if it is large enough to be seen. */
function shownPart(actor: Actor, rect: Rect | undefined): Rect | undefined {
  if (lineage(actor).some(({ alpha }) => alpha === 0)) return undefined;
  const { width = 0, height = 0 } = actor.stage?.view ?? {};
  const mapOf = (from: Actor) => (point: Point) => toScreen(from, point);
  const inBox = intersection(rect && mapRect(rect, mapOf(actor)), { x: 0, y: 0, width, height });
  const part = withinMasks(actor, inBox, mapOf);
  return part && Math.min(part.width, part.height) >= SMALLEST_SIDE_PX ? part : undefined;
}

function createElement(button: LayoutButton): HTMLButtonElement {
  const element = Object.assign(document.createElement('button'), { type: 'button', name: button.key });
  element.part.add('button');
  element.addEventListener('blur', () => {
    button.up(false);
    button.hover(false);
  });
  element.addEventListener('keydown', (event) => {
    if (event.key === ' ') button.down();
    else if (event.key === 'Enter' && event.repeat) event.preventDefault();
  });
  // Enter, the release of Space and assistive technology all end here.
  element.addEventListener('click', () => {
    button.down();
    button.up();
  });
  return element;
}

const nameOf = ({ spineId, key }: LayoutButton): ButtonName => `${spineId}/${key}`;

interface LayoutElement {
  readonly actor: LayoutActor;
  readonly buttonLabels: Readonly<Record<string, string>>;
}

/** Keeps a real `<button>` over each of a layout's, for the keyboard and for screen readers. */
export class FocusableButtons {
  readonly #owner: LayoutElement;
  readonly #holder: HTMLElement;
  readonly #focus: FocusKeeper;
  readonly #elements = new Map<LayoutButton, { element: HTMLButtonElement; style?: string }>();
  #measuredMs = -Infinity;
  #owed = false;
  #movesFocus = false;

  constructor(owner: LayoutElement, holder: HTMLElement) {
    this.#owner = owner;
    this.#holder = holder;
    this.#focus = new FocusKeeper(holder, () => this.#usable());
    holder.addEventListener('focusin', () => this.#movesFocus || this.refresh());
  }

  /** Call it after each step of the stage. */
  update(): void {
    const { layout, stage } = this.#owner.actor;
    const buttons = layout?.driver.buttons() ?? [];
    const isSame =
      buttons.length === this.#elements.size && buttons.every((each) => this.#elements.has(each));
    if (!isSame) return this.#replace(buttons);
    this.#owed ||= stage?.dirty ?? false;
    if (!this.#owed || !buttons.length) return;
    const isDue = !stage?.moving || performance.now() - this.#measuredMs > UNFOCUSED_INTERVAL_MS;
    if (isDue || this.#focus.waits || this.#holder.matches(':focus-within')) this.refresh();
  }

  /** Brings every button up to date, now. */
  refresh(): void {
    const { layout } = this.#owner.actor;
    this.#measuredMs = performance.now();
    this.#owed = false;
    for (const [button, shown] of this.#elements) this.#show(button, shown);
    if (!layout) return;
    this.#movesFocus = true;
    this.#focus.update(layout.scene.modal ?? '');
    this.#movesFocus = false;
  }

  #replace(buttons: readonly LayoutButton[]): void {
    for (const [button, { element }] of this.#elements) {
      if (buttons.includes(button)) continue;
      this.#elements.delete(button);
      this.#focus.release(element, nameOf(button));
      element.remove();
    }
    for (const button of buttons) {
      if (this.#elements.has(button)) continue;
      const element = this.#holder.appendChild(createElement(button));
      // The focus that we move after a click of the mouse shows no ring, and so is no hover.
      element.addEventListener('focus', () =>
        button.hover(!this.#movesFocus || element.matches(':focus-visible')),
      );
      this.#elements.set(button, { element });
    }
    this.refresh();
  }

  #show(button: LayoutButton, shown: { element: HTMLButtonElement; style?: string }): void {
    const { actor, buttonLabels } = this.#owner;
    const { element } = shown;
    const { key, spineId, disabled, takesInput } = button;
    const box = shownPart(actor, button.bounds());
    const style = box && `left: ${box.x}px; top: ${box.y}px; width: ${box.width}px; height: ${box.height}px`;
    if (style && style !== shown.style) element.style.cssText = shown.style = style;
    if (!box || !takesInput) this.#focus.release(element, takesInput ? undefined : nameOf(button));
    element.toggleAttribute('hidden', !box);
    element.toggleAttribute('disabled', disabled);
    element.toggleAttribute('inert', !takesInput && !disabled);
    if (!box) return;
    const text = button.text() || actor.layout?.texts.getVal(`${spineId}_${key}`)?.trim();
    const name = buttonName(button, buttonLabels, text ?? '');
    if (name !== element.getAttribute('aria-label')) element.setAttribute('aria-label', name);
  }

  #usable(): Map<ButtonName, HTMLElement> {
    const usable = [...this.#elements].filter(
      ([button, { element }]) => button.takesInput && !element.hidden,
    );
    return new Map(usable.map(([button, { element }]) => [nameOf(button), element]));
  }
}
