import type { PropertyDeclaration } from '@lit/reactive-element';
import { isSpineStageError } from '../../src/shared/errors.js';
import type { BaseElement } from '../base/base-element.js';
import type { Kind } from './kinds.js';

interface AttributeOptions<Element, Value> {
  /** Where the attribute's name is not the property's in kebab case. `false` is a property alone. */
  name?: string | false;
  /** For a property that reads live state, such as a playhead. Setting one always counts as a change. */
  read?: (element: Element) => Value;
}

/** An attribute that stands without a value. */
const BARE = Symbol('bare');

function isDeepEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  const [first, second] = [Object.entries(a), Object.entries(b)];
  return (
    first.length === second.length &&
    first.every(([key, value], index) => key === second[index]?.[0] && isDeepEqual(value, second[index][1]))
  );
}

function quoted(input: unknown): string {
  try {
    return (typeof input === 'number' ? String(input) : JSON.stringify(input)).slice(0, 200);
  } catch {
    return 'that value';
  }
}

/**
 * Makes a declared field a live attribute. Its setter takes text or a typed value, restores the default
 * on `null` or `undefined`, ignores an equal value, and answers a bad one with a warning.
 */
export function attribute<Value, Element extends BaseElement = BaseElement>(
  kind: Kind<Value>,
  fallback?: NoInfer<Value>,
  { name: givenName, read }: AttributeOptions<Element, NoInfer<Value> | undefined> = {},
) {
  return (prototype: Element, key: string): void => {
    const name = givenName ?? key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    (prototype.constructor as typeof BaseElement).createProperty(key, {
      attribute: name,
      noAccessor: true,
      converter: (text: string | null) => (text === '' ? BARE : text),
      hasChanged: () => true,
      // For `inspect`, which writes values back as text.
      kind,
      fallback,
    } as PropertyDeclaration);
    Object.defineProperty(prototype, key, {
      configurable: true,
      enumerable: true,
      get(this: Element) {
        return read ? read(this) : (this.given[key] ?? fallback);
      },
      set(this: Element, input: unknown) {
        if (this.isMirroring) return;
        const isEmpty = input === '' || input === BARE;
        // React writes '' for a bare attribute, and Preact writes it over a value to unset that. A repeated '' changes nothing.
        if (input === '' && this.emptied?.has(key)) return;
        if (isEmpty) (this.emptied ??= new Set()).add(key);
        else this.emptied?.delete(key);
        const isUnset = input == null || (input === '' && this.given[key] !== undefined);
        let value: Value | undefined;
        try {
          value = isUnset ? undefined : kind.parse(isEmpty ? '' : input);
        } catch (error) {
          if (isSpineStageError(error)) return this.warn(error);
        }
        if (value === undefined && !isUnset && !isEmpty) {
          const message = `<${this.localName}> cannot take ${quoted(input)} as its ${name || key}. Use ${kind.expects}.`;
          return this.warn({ code: 'bad-attribute', message });
        }
        this.tweenStops?.get(key)?.();
        const before = this.given[key] ?? fallback;
        const isSame = !read && isDeepEqual(before, value ?? fallback);
        if (isSame && typeof value === 'object') return;
        this.given[key] = value;
        if (!isSame) this.changed(key, before);
      },
    });
  };
}
