import { css, type ReactiveController } from '@lit/reactive-element';
import { cached } from '../../src/shared/memo.js';
import type { BaseElement } from '../base/base-element.js';
import { adoptStyles } from '../base/styles.js';
import { readColor } from './read-color.js';

/**
 * The only event for a change of computed colour is the start of a transition, so the probe has one that ends at once.
 * No transition runs under `display: none`, so an animation reports when the probe is rendered again.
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

/** A hidden element in a shadow root. It is given a CSS colour, so that the browser computes the colour there. */
class ColorProbe implements ReactiveController {
  /** `undefined` outside the page, or if the colour names a custom property that is not set. */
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
    adoptStyles(this.#element, styles);
    this.#element.shadowRoot?.prepend(this.#node);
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

/** Computes a CSS colour on an element, and tells the element of each later change. With no colour, stops doing so. */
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
