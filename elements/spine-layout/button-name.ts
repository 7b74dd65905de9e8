import type { Button } from '../../src/layout/buttons/button.js';

/** A currency or a unit, as in `100 EUR` or `1.5K`, is no longer than this. */
const LONGEST_UNIT = 3;

/** Whether a text says what a button does. `100`, `x2` and `+` do not. */
function isWorded(text: string): boolean {
  const letters = text.match(/\p{L}/gu)?.length ?? 0;
  return letters > (/\p{N}/u.test(text) ? LONGEST_UNIT : 0);
}

/** What a screen reader calls a button, given the page's labels and the text that the button shows. */
export function buttonName(
  { key, path }: Button,
  labels: Readonly<Record<string, string>>,
  text: string,
): string {
  const labelled = [path, key].find((name) => Object.hasOwn(labels, name) && labels[name]?.trim());
  if (labelled) return labels[labelled] as string;
  return isWorded(text) || text.toLowerCase().includes(key.toLowerCase()) ? text : `${key} ${text}`.trim();
}
