import type { ReactiveController } from '@lit/reactive-element';
import type { BaseElement } from './base-element.js';
import { descendantsOf, parentOf } from './tree.js';
import { flushUpdates } from './updates.js';

/** What is used here of a `StageHost`, whose module imports this one. */
interface DetachedHost {
  readonly loads: { status: string };
  readonly stage: { resize(width: number, height: number): void };
  readonly runner: { release(): void };
  leavePage(): void;
}

type Root = BaseElement & { readonly host?: DetachedHost };

/** A tree outside the page gets no lifecycle callbacks. This stands in for them until the tree is put in the page. */
class DetachedTree implements ReactiveController {
  readonly #root: Root;
  readonly #mutations = new MutationObserver(() => this.#enlist());
  #members: BaseElement[] = [];

  constructor(root: Root) {
    this.#root = root;
    root.addController(this);
    this.#mutations.observe(root, { childList: true, subtree: true });
    this.#enlist();
  }

  /** A program may drop the tree at any time, so the tree holds no observer, listener or renderer. */
  hostUpdated(): void {
    const host = parentOf(this.#root) ? undefined : this.#root.host;
    host?.leavePage();
    host?.stage.resize(0, 0);
    // After `spine-load`, whose detail names the renderer.
    queueMicrotask(
      () => this.#root.isConnected || host?.loads.status === 'loading' || host?.runner.release(),
    );
  }

  hostConnected(): void {
    this.#mutations.disconnect();
    this.#root.removeController(this);
    // Members that were just taken out of the tree are still outside the page.
    for (const member of this.#members) if (!this.#root.contains(member)) this.#setWorking(member, false);
  }

  #enlist(): void {
    for (const member of this.#members) this.#setWorking(member, false);
    this.#members = [this.#root, ...descendantsOf(this.#root)];
    for (const member of this.#members) this.#setWorking(member, true);
    // Lit makes no update of its own accord before an element has first been in the page.
    for (const member of this.#members) member.catchUp();
    flushUpdates();
  }

  #setWorking(member: BaseElement, works: boolean): void {
    member.worksDetached = works && !member.isConnected;
    member.relink();
  }
}

/** Makes the whole tree around an element load and draw, though it is out of the page. */
export function workDetached(element: BaseElement): void {
  const parent = parentOf(element);
  if (parent) workDetached(parent);
  else if (!element.isLive) new DetachedTree(element);
}
