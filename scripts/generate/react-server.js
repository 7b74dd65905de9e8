// Part of `dist/react.js`. @lit/react sets props as properties, which a server has no way to write.
import { createElement, forwardRef } from 'react';

/** Props that a load must not start without, and that only hydration can give. */
const NEEDED_TO_LOAD = ['engine', 'resolveUrl', 'onSpineLoad', 'onSpineError', 'onSpineWarning'];

/** A typed value as its attribute spells it. */
function textOf(key, value) {
  if (typeof value !== 'object' || value instanceof URL) return value === true ? '' : String(value);
  if (key === 'pin')
    return Object.entries(value)
      .map((pair) => pair.join(':'))
      .join(' ');
  const isWords = Array.isArray(value) && value.every((item) => typeof item !== 'object');
  return isWords ? value.join(' ') : JSON.stringify(value);
}

/**
 * A component that writes its props as the tag's attributes. `fields` gives each property's attribute, if it has one,
 * and `flags` are those that are off unless they are there.
 */
export function createServerComponent({ tagName, displayName, fields, flags }) {
  const component = forwardRef((props, ref) => {
    const written = { ref };
    for (const [key, value] of Object.entries(props)) {
      if (!Object.hasOwn(fields, key)) written[key === 'className' ? 'class' : key] = value;
      else if (fields[key] && value != null && (value || !flags.includes(key)))
        written[fields[key]] = textOf(key, value);
    }
    // For `elements.css`, which not every browser lets read the attributes.
    for (const side of ['width', 'height'].filter((side) => fields[side] && written[side]))
      written.style = { ...written.style, [`--spine-box-${side}`]: written[side] };
    // @lit/react takes this attribute off once it has set the props.
    if (NEEDED_TO_LOAD.some((key) => props[key])) written['defer-hydration'] = '';
    return createElement(tagName, written);
  });
  return Object.assign(component, { displayName });
}
