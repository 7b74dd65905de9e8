import type { PropertyDeclaration } from '@lit/reactive-element';
import { cached } from '../../src/shared/memo.js';
import type { Kind } from '../attributes/kinds.js';
import type { BaseElement } from '../base/base-element.js';
import { until } from '../features/until.js';
import { means, textOf } from './attribute-text.js';
import { playingOf } from './playing.js';

const PLAYING = 'data-spine-playing';

/** What `@attribute` declares. */
type Declaration = PropertyDeclaration & { kind?: Kind<unknown>; fallback?: unknown };

/** Sets an attribute, or with `null` removes it. The element keeps its value, and so its tweens and its precision. */
function write(element: BaseElement, name: string, text: string | null): void {
  if (text === element.getAttribute(name)) return;
  element.isMirroring = true;
  if (text === null) element.removeAttribute(name);
  else element.setAttribute(name, text);
  element.isMirroring = false;
}

function mirror(element: BaseElement, key: string, value: unknown): void {
  const { elementProperties } = element.constructor as typeof BaseElement;
  const { attribute: name, kind, fallback }: Declaration = elementProperties.get(key) ?? {};
  // As an attribute, `time` would also seek each later source.
  if (typeof name !== 'string' || !kind || key === 'time') return;
  const text = element.getAttribute(name);
  // What the author wrote stays as it was written, for as long as it is true.
  if (text === null ? value === fallback : means(text, kind, value)) return;
  const isUnset = value === undefined || (value === fallback && !value && value !== 0);
  write(element, name, isUnset ? null : (textOf(value, kind) ?? null));
}

/**
 * Shows in attributes what scripts have set as properties, and what plays. Returns the function that does so, which
 * counts the values that have changed since its last call.
 */
export function mirrorAttributes(signal: AbortSignal): (elements: readonly BaseElement[]) => number {
  const lastValues = new WeakMap<BaseElement, Record<string, unknown>>();
  let mirrored: readonly BaseElement[] = [];
  until(signal, () => mirrored.forEach((element) => element.removeAttribute(PLAYING)));

  return (elements) => {
    let changes = 0;
    mirrored = elements;
    for (const element of elements) {
      const { given } = element;
      // React would take the attributes for a mismatch with the server's.
      if (given.deferHydration) continue;
      const seen = cached(lastValues, element, (): Record<string, unknown> => ({}));
      for (const key in given) {
        if (key in seen && given[key] === seen[key]) continue;
        changes++;
        mirror(element, key, (seen[key] = given[key]));
      }
      const playing = playingOf(element) || null;
      if (playing !== seen[PLAYING]) write(element, PLAYING, (seen[PLAYING] = playing));
    }
    return changes;
  };
}
