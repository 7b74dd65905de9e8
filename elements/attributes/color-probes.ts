import { css, type ReactiveController } from 'lit';
import { cached } from '../../src/shared/memo.js';
import type { BaseElement } from '../base/base-element.js';
import { readColor } from './read-color.js';

/**
 * No event tells of a new computed colour, but for the start of a transition. This one is at its end at once. There is
 * none under `display: none`, so an animation tells when that is over.
 */
const styles = css`
  .color-probe {
    position: absolute;
    transition: 1ms step-start;
    transition-property: color, background-color;
    animation: color-probe 1ms;
  }
  @keyframes color-probe {
  }
`;

const byElement = new WeakMap<BaseElement, Map<string, ColorProbe>>();
const inPage = new Set<ColorProbe>();

/** An unseen element in another's shadow root, which is given a colour so that CSS resolves it there. */
class ColorProbe implements ReactiveController {
  /** Nothing while it is out of the page, or names a custom property that is not set. */
  value: string | undefined;

  readonly #element: BaseElement;
  readonly #key: string;
  readonly #node = document.createElement('span');
  #color = '';

  constructor(element: BaseElement, key: string) {
    this.#element = element;
    this.#key = key;
    this.#node.className = 'color-probe';
    for (const type of ['transitionrun', 'animationstart'])
      this.#node.addEventListener(type, () => this.refresh());
    element.addController(this);
  }

  set color(color: string) {
    if (color === this.#color) return;
    this.#color = color;
    this.value = readColor(this.#node, color);
  }

  refresh(): void {
    const before = this.value;
    this.value = readColor(this.#node, this.#color);
    if (this.value !== before) this.#element.changed(this.#key, before);
  }

  hostConnected(): void {
    const [root, sheet] = [this.#element.shadowRoot as ShadowRoot, styles.styleSheet as CSSStyleSheet];
    if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets.push(sheet);
    // Lit owns what comes after its marker.
    root.prepend(this.#node);
    inPage.add(this);
  }

  hostDisconnected(): void {
    inPage.delete(this);
    this.#node.remove();
  }

  destroy(): void {
    this.hostDisconnected();
    this.#element.removeController(this);
  }
}

/** What CSS makes of a colour on an element, which hears of each change from then on. With no colour, ends that. */
export function resolve(element: BaseElement, key: string, color: string | undefined): string | undefined {
  if (color === undefined) {
    const probes = byElement.get(element);
    probes?.get(key)?.destroy();
    probes?.delete(key);
    return undefined;
  }
  const probes = cached(byElement, element, () => new Map());
  const probe = cached(probes, key, () => new ColorProbe(element, key));
  probe.color = color;
  return probe.value;
}

export function refreshAll(): void {
  for (const probe of inPage) probe.refresh();
}
