import { css } from '@lit/reactive-element';
import type { StageHost } from '../host/stage-host.js';
import { BaseElement } from './base-element.js';
import { scene } from './drawable-element.js';
import type { StageElement } from './stage-element.js';
import { isUnimported } from './tags.js';
import { parentOf, pathOf } from './tree.js';

/** An element that draws nothing itself, and acts on its parent element: its owner. */
export abstract class CompanionElement<Owner extends StageElement> extends BaseElement {
  static override styles = [
    css`
      :host {
        display: none;
      }
    `,
  ];

  #owner: Owner | undefined;
  #host: StageHost | undefined;
  #document: Document | undefined;
  #leave: (() => void) | undefined;

  /** Where the element belongs, to follow "Put it in" in a warning. */
  protected abstract readonly belongsIn: string;

  /** A slot, a bone or an instance gives where its part is drawn. @internal */
  override getBoundingClientRect(): DOMRect {
    return scene.module?.clientRect(this.#owner, this) ?? super.getBoundingClientRect();
  }

  /** @internal */
  waitFor(task: Promise<void> | undefined): void {
    this.#owner?.waitFor(task);
  }

  protected get owner(): Owner | undefined {
    return this.#owner;
  }

  /** Picks its owner, given the nearest of our elements above it. */
  protected abstract ownerFrom(parent: BaseElement): Owner | undefined;

  /** Starts to act on the owner. Returns the function that stops. */
  protected abstract join(owner: Owner): (() => void) | undefined;

  /** Leaves its owner and joins it again. */
  protected rejoin(): void {
    this.#leave?.();
    this.#leave = this.#owner && this.join(this.#owner);
  }

  protected relocate(): void {
    const parent = this.isLive ? parentOf(this) : undefined;
    parent?.catchUp();
    const owner = parent && this.ownerFrom(parent);
    if (owner !== this.#owner || owner?.host !== this.#host || this.ownerDocument !== this.#document) {
      this.#owner = owner;
      this.#host = owner?.host;
      this.#document = this.ownerDocument;
      this.rejoin();
    }
    // The stage warns of an owner that was never imported.
    if (this.isLive && !this.#owner && !pathOf(this).some(isUnimported)) {
      const message = `<${this.localName}> does nothing where it is. Put it in ${this.belongsIn}.`;
      this.warn({ code: 'misplaced', message });
    }
  }
}
