import type { CSSResult } from 'lit';

// What a feature does to the page, each undone when its signal aborts.

export function until(signal: AbortSignal, undo: () => void): void {
  signal.addEventListener('abort', undo);
}

export function styleUntil(signal: AbortSignal, { renderRoot }: Styled, { styleSheet }: CSSResult): void {
  const root = renderRoot as ShadowRoot;
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, styleSheet as CSSStyleSheet];
  until(signal, () => (root.adoptedStyleSheets = root.adoptedStyleSheets.filter((at) => at !== styleSheet)));
}

/** It goes first, since Lit clears whatever follows its own content. */
export function showUntil(signal: AbortSignal, { renderRoot }: Styled, node: Element): void {
  renderRoot.prepend(node);
  until(signal, () => node.remove());
}

interface Styled {
  readonly renderRoot: HTMLElement | DocumentFragment;
}
