// Part of `dist/react.js` and `dist/angular.js`. Both set properties, which a server has no way to write.

/** Properties that a load must not start without, and that only hydration can give. */
export const NEEDED_TO_LOAD = ['engine', 'resolveUrl'];

/** A typed value as its attribute spells it. Nothing for one that leaves the attribute off. */
export function attributeText(key, value, flags) {
  if (value == null || (value === false && flags.includes(key))) return undefined;
  if (typeof value !== 'object' || value instanceof URL) return value === true ? '' : String(value);
  if (key === 'pin')
    return Object.entries(value)
      .map((pair) => pair.join(':'))
      .join(' ');
  const isWords = Array.isArray(value) && value.every((item) => typeof item !== 'object');
  return isWords ? value.join(' ') : JSON.stringify(value);
}
