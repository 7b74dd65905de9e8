import type { ReactiveController } from 'lit';
import type { BaseElement } from './base-element.js';
import { descendantsOf, parentOf } from './tree.js';
import { flushUpdates } from './updates.js';

/** What is used here of a `StageHost`, whose module imports this one. */
interface Host {
  readonly loads: { status: string };
  readonly stage: { resize(width: number, height: number): void };
  readonly runner: { release(): void };
  leavePage(): void;
}

type Root = BaseElement & { readonly host?: Host };

/** The browser tells of nothing in a tree that is out of the page, so this does, until the tree is put in. */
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

  /** The program may drop it without a word, so it holds no observer, listener or renderer. */
  hostUpdated(): void {
    const host = parentOf(this.#root) ? undefined : this.#root.host;
    host?.leavePage();
    host?.stage.resize(0, 0);
    // After `spine-load`, which tells of the renderer.
    queueMicrotask(
      () => this.#root.isConnected || host?.loads.status === 'loading' || host?.runner.release(),
    );
  }

  hostConnected(): void {
    this.#mutations.disconnect();
    this.#root.removeController(this);
    // Those that were taken out just now, and so have not come along.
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

/** Sets the whole tree to work that an element out of the page is in. */
export function workDetached(element: BaseElement): void {
  const parent = parentOf(element);
  if (parent) workDetached(parent);
  else if (!element.isLive) new DetachedTree(element);
  flushUpdates();
}
