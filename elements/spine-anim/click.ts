import { css } from '@lit/reactive-element';
import { mapRect } from '../../src/shared/rects.js';
import { toScreen } from '../../src/stage/spaces.js';
import { pathOf } from '../base/tree.js';
import { showUntil, styleUntil, until } from '../features/until.js';
import { buttonStyles } from '../spine-layout/button-styles.js';
import type { AnimOwner } from './owner.js';

/** Inside one of these, the element is that control's picture, and does not become a button itself. */
const CONTROLS = 'a[href], button, summary';

const pointerStyles = css`
  :host {
    cursor: pointer;
  }
`;

/** Plays `click-animation` for each click, and makes the element a button. */
export function start(owner: AnimOwner, signal: AbortSignal): (() => void) | undefined {
  const isAlone = !owner.stageParent;
  const control = isAlone ? pathOf(owner).find((element) => element.matches(CONTROLS)) : undefined;
  (control ?? owner).addEventListener('click', () => void owner.play(owner.clickAnimation), { signal });
  if (control) return undefined;
  if (isAlone) styleUntil(signal, owner, pointerStyles);

  let button: { isInner: boolean; ending: AbortController; name: (name: string) => void } | undefined;
  until(signal, () => button?.ending.abort());
  return () => {
    // In a stage an element has no box to take the focus, and a button may hold no controls.
    const isInner = !isAlone || owner.controls;
    if (isInner !== button?.isInner) {
      button?.ending.abort();
      const ending = new AbortController();
      button = { isInner, ending, name: (isInner ? addButton : actAsButton)(owner, ending.signal) };
    }
    button.name(owner.alt || owner.clickAnimation);
  };
}

/** Leaves alone each attribute that the page has set. Returns a setter for the button's label. */
function actAsButton(owner: AnimOwner, signal: AbortSignal): (name: string) => void {
  const written = new Map<string, string>();
  const isOurs = (name: string) => owner.getAttribute(name) === (written.get(name) ?? null);
  const write = (name: string, value: string) => {
    if (isOurs(name)) owner.setAttribute(name, written.set(name, value).get(name) as string);
  };
  write('tabindex', '0');
  write('role', 'button');
  until(signal, () => written.forEach((_, name) => isOurs(name) && owner.removeAttribute(name)));

  // As on a <button>, Enter acts when it is pressed, and Space when it is released.
  const onKey = (event: KeyboardEvent) => {
    const { key, type, repeat } = event;
    const isFocused = event.target === owner && !owner.shadowRoot?.activeElement;
    if (!isFocused || (key !== ' ' && key !== 'Enter')) return;
    event.preventDefault();
    if (!repeat && (key === 'Enter') === (type === 'keydown')) owner.click();
  };
  owner.addEventListener('keydown', onKey, { signal });
  owner.addEventListener('keyup', onKey, { signal });
  return (name) => write('aria-label', name);
}

/** Lays a real button over the element. Returns a setter for its label. */
function addButton(owner: AnimOwner, signal: AbortSignal): (name: string) => void {
  const button = Object.assign(document.createElement('button'), { type: 'button' });
  button.part.add('button');
  const place = () => {
    const { actor } = owner;
    const bounds = actor.bounds();
    const box = bounds && mapRect(bounds, (corner) => toScreen(actor, corner));
    if (!box) return;
    const { x, y, width, height } = box;
    button.style.cssText = `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
  };
  // The button is invisible without the focus, so it follows the art only while focused.
  button.addEventListener('focus', place);
  const placeIfSeen = () => (!button.style.width || button.matches(':focus')) && place();
  until(signal, owner.host.stage.stepped.add(placeIfSeen));
  styleUntil(signal, owner, buttonStyles);
  showUntil(signal, owner, button);
  return (name) => button.setAttribute('aria-label', name);
}
