import { lazy } from '../../src/shared/lazy.js';
import type { BaseElement } from '../base/base-element.js';
import { withCode } from '../base/feature.js';

/** Custom properties, `currentColor`, `light-dark()` and the system colours. */
const DEPENDS_ON_PAGE = /--|current|light-|inherit|canvas|text|accent|button|field|highl|selected|mark/i;

const probes = lazy('colours that depend on CSS', () => import('./color-probes.js'));

export function dependsOnPage(color: unknown): color is string {
  return typeof color === 'string' && DEPENDS_ON_PAGE.test(color);
}

/** A colour attribute, computed with the element's CSS. A change in that CSS counts as a change of the attribute. */
export function colorOf(element: BaseElement, key: string): string | number | undefined {
  const given = element.given[key] as string | number | undefined;
  const css = dependsOnPage(given) ? given : undefined;
  const resolved = probes.module?.resolve(element, key, css);
  if (css && !probes.module) withCode(element, probes, () => element.changed(key, given));
  return css ? resolved : given;
}

/** Reads the colours that depend on CSS now, before the browser reports a change. */
export function refreshColors(): void {
  probes.module?.refreshAll();
}
