// prettier-ignore
/** Our tags. Each has an entry of its own, `spine-stage/elements/<tag>`. */
export const TAGS = [
  'spine-anim', 'spine-asset', 'spine-blend', 'spine-bone', 'spine-camera', 'spine-constraint', 'spine-group',
  'spine-html', 'spine-instance', 'spine-layout', 'spine-particles', 'spine-slot', 'spine-stage', 'spine-state',
  'spine-text', 'spine-track', 'sprite-anim',
];

/** Whether an element has one of our tags, whose entry has not been imported so far. */
export function isUnimported({ localName }: Element): boolean {
  return TAGS.includes(localName) && !customElements.get(localName);
}
