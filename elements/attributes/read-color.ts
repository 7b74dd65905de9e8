const TRANSPARENT = 'rgba(0, 0, 0, 0)';

/** Gives a probe element a colour, and returns what CSS computes for it there, if CSS can resolve it. */
export function readColor(probe: HTMLElement, css: string): string | undefined {
  // Forced-colours mode does not recolour a canvas, so it must not recolour the probe.
  probe.style.setProperty('forced-color-adjust', 'none');
  probe.style.color = probe.style.backgroundColor = css;
  const { color, backgroundColor } = getComputedStyle(probe);
  // An unresolved value leaves `color` inherited, and the background transparent.
  const isUnresolved = backgroundColor === TRANSPARENT && color !== TRANSPARENT && css !== 'inherit';
  return isUnresolved || !color ? undefined : color;
}

/** What CSS makes of a colour on an element now. */
export function computedColor(element: Element, css: string): string | undefined {
  const probe = document.createElement('span');
  element.shadowRoot?.prepend(probe);
  const color = readColor(probe, css);
  probe.remove();
  return color;
}
