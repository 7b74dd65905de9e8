import { BaseElement } from './base/base-element.js';

/** Registers tags. It does nothing on a server, and leaves them to a copy of the script that came first. */
export function define(classes: Record<string, CustomElementConstructor>): void {
  if (typeof customElements === 'undefined') return;
  const others = new Set<string>();
  for (const [tag, constructor] of Object.entries(classes)) {
    const taken = customElements.get(tag) as { version?: string } | undefined;
    if (!taken) customElements.define(tag, constructor);
    else if (taken.version !== BaseElement.version) others.add(taken.version ?? `another <${tag}>`);
  }
  if (others.size) {
    const first = [...others].join(' and ');
    console.warn(
      `spine-stage: version ${BaseElement.version} loaded after ${first}, which stays in use. Load one.`,
    );
  }
}
