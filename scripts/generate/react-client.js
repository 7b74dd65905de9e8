// Part of `dist/react.js`. Not @lit/react, which sets every prop again in each render: that would repeat the seek of
// `time`, and undo what a tween or root motion has done to `x`.
import { createElement, forwardRef, useImperativeHandle, useLayoutEffect, useRef } from 'react';

const REACTS_OWN = ['children', 'className', 'style'];

function setProperty(element, key, value) {
  element[key] = value;
  // `id` and its like would keep the text "undefined".
  if (value == null && key in globalThis.HTMLElement.prototype) element.removeAttribute(key);
}

/** A component that sets its props as the element's properties. `events` gives the event of each listener's prop. */
export function createClientComponent({ tagName, displayName, elementClass, events }) {
  const isOurs = (key) =>
    Object.hasOwn(events, key) || (key in elementClass.prototype && !REACTS_OWN.includes(key));
  const component = forwardRef((props, ref) => {
    const element = useRef(null);
    const applied = useRef({});
    const listeners = useRef({});
    const [ours, rest] = [{}, { ref: element, suppressHydrationWarning: true }];
    for (const key in props) (isOurs(key) ? ours : rest)[key === 'className' ? 'class' : key] = props[key];

    useLayoutEffect(() => {
      const before = applied.current;
      // A seek belongs to one source, so a new source takes every prop again.
      const hasNewSource = ours.src !== before.src;
      for (const key in { ...ours, ...before }) {
        if (!hasNewSource && ours[key] === before[key]) continue;
        if (!events[key]) setProperty(element.current, key, ours[key]);
        else
          element.current.addEventListener(
            events[key],
            (listeners.current[key] ??= (event) => applied.current[key]?.(event)),
          );
      }
      applied.current = ours;
    });
    useLayoutEffect(() => element.current.removeAttribute('defer-hydration'), []);
    useImperativeHandle(ref, () => element.current, []);
    return createElement(tagName, rest);
  });
  return Object.assign(component, { displayName });
}
