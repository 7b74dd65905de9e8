import { css } from 'lit';
import type { StageHost } from '../host/stage-host.js';
import { BaseElement } from './base-element.js';
import type { StageElement } from './stage-element.js';
import { parentOf } from './tree.js';

/** An element that draws nothing itself, and acts on the one that it is in. */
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
  #leave: (() => void) | undefined;

  /** Where it belongs, to follow "Put it in" in a warning. */
  protected abstract readonly belongsIn: string;

  protected get owner(): Owner | undefined {
    return this.#owner;
  }

  /** Picks its owner, given the nearest of our elements above it. */
  protected abstract ownerFrom(parent: BaseElement): Owner | undefined;

  /** Starts to act on its owner, and returns what undoes that. */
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
    if (owner !== this.#owner || owner?.host !== this.#host) {
      this.#owner = owner;
      this.#host = owner?.host;
      this.rejoin();
    }
    if (this.isLive && !this.#owner) {
      const message = `<${this.localName}> does nothing where it is. Put it in ${this.belongsIn}.`;
      this.warn({ code: 'misplaced', message });
    }
  }
}
