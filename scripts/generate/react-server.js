// Part of `dist/react.js`. In a browser props are set as properties, which a server has no way to write.
import { createElement, forwardRef } from 'react';
import { attributeText, NEEDED_TO_LOAD } from './server-attributes.js';

/** These would miss their event if the load began before hydration. */
const LOAD_LISTENERS = ['onSpineLoad', 'onSpineError', 'onSpineWarning'];

/**
 * A component that writes its props as the tag's attributes. `fields` gives each property's attribute, if it has one,
 * and `flags` are those that are off unless they are there.
 */
export function createServerComponent({ tagName, displayName, fields, flags }) {
  const component = forwardRef((props, ref) => {
    const written = { ref };
    for (const [key, value] of Object.entries(props)) {
      if (!Object.hasOwn(fields, key)) written[key === 'className' ? 'class' : key] = value;
      else if (fields[key]) written[fields[key]] = attributeText(key, value, flags);
    }
    // For `elements.css`, which not every browser lets read the attributes.
    for (const side of ['width', 'height'].filter((side) => fields[side] && written[side]))
      written.style = { ...written.style, [`--spine-box-${side}`]: written[side] };
    // The browser's component takes this attribute off once it has set the props.
    if ([...NEEDED_TO_LOAD, ...LOAD_LISTENERS].some((key) => props[key])) written['defer-hydration'] = '';
    return createElement(tagName, written);
  });
  return Object.assign(component, { displayName });
}
