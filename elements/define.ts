import { BaseElement } from './base/base-element.js';

/** Registers tags. Does nothing on a server, or for a tag that another entry or copy has registered. */
export function define(...classes: (CustomElementConstructor & { tag: string })[]): void {
  if (typeof customElements === 'undefined') return;
  const others = new Set<string>();
  for (const constructor of classes) {
    const { tag } = constructor;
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
