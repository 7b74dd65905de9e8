import type { LayoutActor } from '../../src/layout/actor/layout-actor.js';
import type { LayoutButton } from '../../src/layout/host.js';
import { mapRect } from '../../src/shared/rects.js';
import { toScreen } from '../../src/stage/spaces.js';
import type { Rect, Size } from '../../src/ports/index.js';

/** Nobody sees a button that has no focus, so in a moving scene it is measured only this often. */
const UNFOCUSED_INTERVAL_MS = 200;

/** The part of a rectangle that is inside the box, if any is. */
function within({ width, height }: Size, rect: Rect | undefined): Rect | undefined {
  if (!rect) return undefined;
  const [x, y] = [Math.max(rect.x, 0), Math.max(rect.y, 0)];
  const [right, bottom] = [Math.min(rect.x + rect.width, width), Math.min(rect.y + rect.height, height)];
  return right > x && bottom > y ? { x, y, width: right - x, height: bottom - y } : undefined;
}

function createElement(button: LayoutButton): HTMLButtonElement {
  const element = Object.assign(document.createElement('button'), { type: 'button', name: button.key });
  element.part.add('button');
  element.addEventListener('focus', () => button.hover(true));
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

/** Keeps a real `<button>` over each of a layout's, for the keyboard and for screen readers. */
export class FocusableButtons {
  readonly #holder: HTMLElement;
  readonly #actor: LayoutActor;
  readonly #elements = new Map<LayoutButton, { element: HTMLButtonElement; style?: string }>();
  #measuredMs = -Infinity;
  #owed = false;
  /** The button that had the focus when the scene was taken down. */
  #hadFocus: Pick<LayoutButton, 'spineId' | 'key'> | undefined;

  constructor(actor: LayoutActor, holder: HTMLElement) {
    this.#holder = holder;
    this.#actor = actor;
    this.#holder.addEventListener('focusin', () => this.#measure());
  }

  /** Call it after each step of the stage. */
  update(): void {
    const { layout, stage } = this.#actor;
    const buttons = layout?.driver.buttons() ?? [];
    const isSame =
      buttons.length === this.#elements.size && buttons.every((each) => this.#elements.has(each));
    if (!isSame) return this.#replace(buttons);
    this.#owed ||= stage?.dirty ?? false;
    if (!this.#owed || !buttons.length) return;
    const isDue = !stage?.moving || performance.now() - this.#measuredMs > UNFOCUSED_INTERVAL_MS;
    if (isDue || this.#holder.matches(':focus-within')) this.#measure();
  }

  #replace(buttons: readonly LayoutButton[]): void {
    for (const [button, { element }] of this.#elements) {
      if (buttons.includes(button)) continue;
      if (element.matches(':focus')) this.#hadFocus = { spineId: button.spineId, key: button.key };
      this.#elements.delete(button);
      element.remove();
    }
    for (const button of buttons) {
      if (this.#elements.has(button)) continue;
      this.#elements.set(button, { element: this.#holder.appendChild(createElement(button)) });
    }
    this.#measure();
    if (buttons.length) this.#returnFocus();
  }

  #returnFocus(): void {
    const had = this.#hadFocus;
    this.#hadFocus = undefined;
    // The user may have gone elsewhere while the scene was down.
    if (!had || document.activeElement !== document.body) return;
    for (const [{ spineId, key }, { element }] of this.#elements)
      if (spineId === had.spineId && key === had.key) element.focus({ preventScroll: true });
  }

  #measure(): void {
    const actor = this.#actor;
    const view = actor.stage?.view;
    this.#measuredMs = performance.now();
    this.#owed = false;
    for (const [button, shown] of this.#elements) {
      const { element } = shown;
      const bounds = button.bounds();
      const box = view && within(view, bounds && mapRect(bounds, (corner) => toScreen(actor, corner)));
      const style =
        box && `left: ${box.x}px; top: ${box.y}px; width: ${box.width}px; height: ${box.height}px`;
      if (style && style !== shown.style) element.style.cssText = shown.style = style;
      if (element.hidden === Boolean(box)) element.hidden = !box;
      if (!box) element.blur();
      const name = box && this.#nameOf(button);
      if (name && name !== element.getAttribute('aria-label')) element.setAttribute('aria-label', name);
    }
  }

  #nameOf(button: LayoutButton): string {
    const { key, spineId } = button;
    const texts = this.#actor.layout?.texts;
    return button.text() || texts?.getVal(`${spineId}_${key}`)?.trim() || key;
  }
}
