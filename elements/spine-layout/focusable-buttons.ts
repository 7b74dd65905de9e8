import type { LayoutActor } from '../../src/layout/actor/layout-actor.js';
import type { Button } from '../../src/layout/buttons/button.js';
import { intersection, mapRect } from '../../src/shared/rects.js';
import type { Actor } from '../../src/stage/actor.js';
import { lineage, withinMasks } from '../../src/stage/drawn-bounds.js';
import { toScreen } from '../../src/stage/spaces.js';
import type { Point, Rect } from '../../src/ports/index.js';
import { buttonName } from './button-name.js';
import { focusedElement, FocusKeeper, type TabStops } from './focus-keeper.js';

/** An unfocused button is invisible, so in a moving scene it is measured only this often. */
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

function createElement(button: Button): HTMLButtonElement {
  const element = Object.assign(document.createElement('button'), { type: 'button', name: button.key });
  element.part.add('button');
  element.addEventListener('blur', () => {
    button.up(false);
    button.hover(false);
    // The element keeps the focus while its whole window is without it.
    if (focusedElement(element) !== element) element.disabled = button.disabled;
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

interface LayoutElement extends HTMLElement {
  readonly actor: LayoutActor;
  readonly buttonLabels: Readonly<Record<string, string>>;
}

const buttonsOf = new WeakMap<Actor, FocusableButtons>();

/** The buttons of the layouts that an actor holds, at any depth, in the order of their elements. */
function buttonsWithin(actor: Actor): FocusableButtons[] {
  return [...actor.children]
    .sort((a, b) => a.order - b.order)
    .flatMap((child) => [buttonsOf.get(child) ?? [], buttonsWithin(child)].flat());
}

/** Keeps a real `<button>` over each of a layout's, for the keyboard and for screen readers. */
export class FocusableButtons {
  readonly #owner: LayoutElement;
  readonly #holder: HTMLElement;
  readonly #focus: FocusKeeper;
  readonly #elements = new Map<Button, { element: HTMLButtonElement; style?: string }>();
  #measuredMs = -Infinity;
  #isDirty = false;
  #movesFocus = false;

  constructor(owner: LayoutElement, holder: HTMLElement) {
    this.#owner = owner;
    this.#holder = holder;
    this.#focus = new FocusKeeper(owner, () => this.#tabStops());
    buttonsOf.set(owner.actor, this);
    holder.addEventListener('focusin', () => this.#movesFocus || this.refresh());
  }

  /** Call after each step of the stage. */
  update(): void {
    const { stage } = this.#owner.actor;
    this.#isDirty ||= stage?.dirty ?? false;
    const isDue = () =>
      !stage?.moving ||
      performance.now() - this.#measuredMs > UNFOCUSED_INTERVAL_MS ||
      this.#holder.matches(':focus-within');
    if (this.#matchButtons() || this.#focus.isEnteringModal || (this.#isDirty && isDue())) this.refresh();
  }

  /** Brings every button up to date, now. */
  refresh(): void {
    const { actor } = this.#owner;
    this.#showAll();
    if (!actor.layout) return;
    this.#movesFocus = true;
    this.#focus.update(actor.layout.scene.modal ?? '');
    this.#movesFocus = false;
    const outer = this.#withOuter()[1];
    if (outer && outer.#focus.isEnteringModal) outer.refresh();
  }

  /** Makes and removes elements until there is one for each button. Says whether it changed any. */
  #matchButtons(): boolean {
    const buttons = this.#owner.actor.layout?.driver.buttons.all ?? [];
    const elements = this.#elements;
    if (buttons.length === elements.size && buttons.every((button) => elements.has(button))) return false;
    for (const [button, { element }] of elements) {
      if (buttons.includes(button)) continue;
      elements.delete(button);
      this.#takeFocusFrom(element, button.path);
      element.remove();
    }
    for (const button of buttons) {
      if (elements.has(button)) continue;
      const element = this.#holder.appendChild(createElement(button));
      // Focus that is moved by script after a mouse click shows no ring, and so does not count as a hover.
      element.addEventListener('focus', () => {
        const isMoved = this.#withOuter().some((each) => each.#movesFocus);
        button.hover(!isMoved || element.matches(':focus-visible'));
      });
      elements.set(button, { element });
    }
    return true;
  }

  #showAll(): void {
    this.#measuredMs = performance.now();
    this.#isDirty = false;
    for (const [button, shown] of this.#elements) this.#show(button, shown);
  }

  #show(button: Button, shown: { element: HTMLButtonElement; style?: string }): void {
    const { actor, buttonLabels } = this.#owner;
    const { element } = shown;
    const { key, spineId, disabled, isOutsideModal, takesInput } = button;
    const box = shownPart(actor, button.bounds());
    const style = box && `left: ${box.x}px; top: ${box.y}px; width: ${box.width}px; height: ${box.height}px`;
    if (style && style !== shown.style) element.style.cssText = shown.style = style;
    if (!box || isOutsideModal) this.#takeFocusFrom(element, takesInput ? undefined : button.path);
    element.toggleAttribute('hidden', !box);
    element.toggleAttribute('inert', isOutsideModal);
    // `disabled` would drop the focus, and the user's place with it, so it waits until the user has moved on.
    element.toggleAttribute('disabled', disabled && focusedElement(element) !== element);
    if (disabled) element.setAttribute('aria-disabled', 'true');
    else element.removeAttribute('aria-disabled');
    if (!box) return;
    const text = button.text() || actor.layout?.texts.getVal(`${spineId}_${key}`)?.trim();
    const name = buttonName(button, buttonLabels, text ?? '');
    if (name !== element.getAttribute('aria-label')) element.setAttribute('aria-label', name);
  }

  #takeFocusFrom(element: HTMLElement, path: string | undefined): void {
    if (focusedElement(element) !== element) return;
    for (const each of this.#withOuter()) each.#focus.noteLoss(each === this ? path : undefined);
    element.blur();
  }

  /** This layout's buttons, then those of each layout that holds it, innermost first. */
  #withOuter(): FocusableButtons[] {
    return lineage(this.#owner.actor).flatMap((actor) => buttonsOf.get(actor) ?? []);
  }

  #tabStops(): TabStops {
    const inner = buttonsWithin(this.#owner.actor);
    for (const each of inner) {
      each.#matchButtons();
      each.#showAll();
    }
    return new Map(
      [this, ...inner].flatMap((each) =>
        [...each.#elements]
          .filter(
            ([, { element }]) => !element.matches('[hidden], [disabled], [inert]') && !each.#owner.inert,
          )
          .map(([button, { element }]) => [each === this ? button.path : element, element] as const),
      ),
    );
  }
}
