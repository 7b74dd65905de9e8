import type { DeclaredSpine, DeclaredText } from '../../src/layout/actor/declaration.js';

/** What the `<spine-instance>` and `<spine-text>` children of a layout declare, and the skeletons that they need. */
export class DeclaredChildren {
  readonly spines = new Map<Element, DeclaredSpine>();
  readonly texts = new Map<Element, DeclaredText>();
  /** Whether either has changed since the layout last applied them. */
  isDirty = false;
  /** Counts the skeletons that were named too late for a load, and so needed another. */
  lateSkeletons = 0;
  /** Whether the present load has taken its list of skeletons. */
  isListTaken = false;
  /** The skeletons that instances have named with `of`, for as long as `src` stays. */
  skeletons = new Set<string>();

  /** `undefined` removes a child's declaration. Says whether there is a change to apply. */
  set<Part>(parts: Map<Element, Part>, child: Element, part: Part | undefined): boolean {
    if (part) parts.set(child, part);
    else if (!parts.delete(child)) return false;
    return (this.isDirty = true);
  }

  need(skeleton: string, isLoaded: boolean | undefined): void {
    if (this.isListTaken && !isLoaded && !this.skeletons.has(skeleton)) this.lateSkeletons++;
    this.skeletons.add(skeleton);
  }

  forgetUnusedSkeletons(): void {
    this.skeletons = new Set([...this.spines.values()].flatMap(({ of }) => of ?? []));
  }
}
