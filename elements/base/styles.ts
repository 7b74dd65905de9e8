// A constructed style sheet works only in the document that made it, and an element may move to another: an iframe's,
// or a Picture-in-Picture window's.
import type { CSSResult } from '@lit/reactive-element';
import { cached } from '../../src/shared/memo.js';

export type Styles = Pick<CSSResult, 'cssText'>;

const sheets = new WeakMap<Document, Map<Styles, CSSStyleSheet>>();

/** The window that an element is in now. */
export function windowOf({ ownerDocument }: Element): typeof window {
  return ownerDocument.defaultView ?? window;
}

/** Adds a sheet to an element's shadow root, unless the root has it or its document is never shown. */
export function adoptSheet({ shadowRoot, ownerDocument }: Element, sheet: CSSStyleSheet): void {
  const adopted = ownerDocument.defaultView ? shadowRoot?.adoptedStyleSheets : undefined;
  if (!adopted?.includes(sheet)) adopted?.push(sheet);
}

/** The one sheet of some styles that an element's whole document shares. */
export function sheetOf(element: Element, styles: Styles): CSSStyleSheet {
  const byStyles = cached(sheets, element.ownerDocument, () => new Map());
  return cached(byStyles, styles, () => {
    const sheet = new (windowOf(element).CSSStyleSheet)();
    sheet.replaceSync(styles.cssText);
    return sheet;
  });
}

/** Adds some styles to an element's shadow root, and returns their sheet. */
export function adoptStyles(element: Element, styles: Styles): CSSStyleSheet {
  const sheet = sheetOf(element, styles);
  adoptSheet(element, sheet);
  return sheet;
}
