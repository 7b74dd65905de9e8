import { LitElement, type PropertyDeclaration, type PropertyValues } from 'lit';
import { version } from '../../package.json';
import type { Problem } from '../../src/shared/errors.js';
import { notNegative } from '../attributes/kinds.js';
import type { EventDetails, Status } from './events.js';
import { stateSetterOf, type StateSetter } from './states.js';
import { afterFlush, flushUpdates, isFlushing, markPending } from './updates.js';

/** The properties that changed in one batch. */
export interface Changes<Element> {
  has(...names: (keyof Element)[]): boolean;
}

export const EVERYTHING = { has: () => true };

/** What all the elements share: live attributes, batched changes, a place in the tree, and reports. */
export abstract class BaseElement extends LitElement {
  /** The release of spine-stage. */
  static readonly version: string = version;

  /** The attributes that have been given a value. A crowd leaves most at their defaults. @internal */
  readonly given: Record<string, unknown> = {};

  /** The attributes that were last set to nothing: bare, or as an empty string. @internal */
  emptied: Set<string> | undefined;

  /** For each attribute that a tween is moving, what takes it from the tween. @internal */
  tweenStops: Map<string, () => void> | undefined;

  /** Whether it works while out of the page, because its `ready` was asked for there. @internal */
  worksDetached = false;

  #moved = false;
  #updating = false;
  #setState: StateSetter | undefined;
  #shownStatus: Status | undefined;
  #unsent: Problem[] | undefined;
  #lastWarning: string | undefined;

  /** Whether it is to load and draw. @internal */
  get isLive(): boolean {
    return this.isConnected || this.worksDetached;
  }

  override connectedCallback(): void {
    this.worksDetached = false;
    // WebKit forgets a change to a shadow root's styles that was pending when it left the page, until they are read.
    void this.shadowRoot?.styleSheets.length;
    super.connectedCallback();
    this.relink();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.relink();
  }

  /** Vue unsets a number by writing 0 to the property and removing an attribute that was never there. @internal */
  override removeAttribute(name: string): void {
    if (this.hasAttribute(name)) super.removeAttribute(name);
    else this.attributeChangedCallback(name, null, null);
  }

  override requestUpdate(name?: PropertyKey, before?: unknown, options?: PropertyDeclaration): void {
    super.requestUpdate(name, before, options, true);
    if (this.renderRoot) markPending(this);
  }

  /** Has it look for its parent again. That waits for the next update, so a move is never a removal. @internal */
  relink(): void {
    this.#moved = true;
    this.requestUpdate();
  }

  /** @internal */
  catchUp(): void {
    if (this.#updating) return;
    this.#updating = true;
    try {
      this.performUpdate();
    } finally {
      this.#updating = false;
    }
  }

  /** An attribute has a new value. @internal */
  changed(name: string, before: unknown): void {
    this.requestUpdate(name, before);
  }

  /** A seek by the `time` property was for the source before. The attribute speaks for every source. @internal */
  forgetSeek(): void {
    this.given.time = notNegative.parse(this.getAttribute('time'));
  }

  /** Says whether no listener called `preventDefault`. @internal */
  emit<Type extends keyof EventDetails>(type: Type, detail: EventDetails[Type], cancelable = false): boolean {
    return this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true, cancelable }));
  }

  /** @internal */
  warn(problem: Problem): void {
    (this.#unsent ??= []).push(problem);
    // Before its first update nobody has had the chance to listen, and in mid-update nobody may meddle.
    if (isFlushing()) afterFlush(() => this.#sendWarnings());
    else if (this.hasUpdated) this.#sendWarnings();
  }

  /** Sets what CSS matches as `:state(name)`. @internal */
  setState(name: string, holds: boolean): void {
    (this.#setState ??= stateSetterOf(this))(name, holds);
  }

  /** Brings `:state()` in line with `status`. @internal */
  showStatus(status: Status): void {
    if (status === this.#shownStatus) return;
    if (this.#shownStatus) this.setState(this.#shownStatus, false);
    this.setState((this.#shownStatus = status), true);
  }

  /** It has been added, moved or removed. */
  protected abstract relocate(): void;

  /** Hands a batch of changes to the core. */
  protected abstract apply(changes: Changes<this>): void;

  protected override scheduleUpdate(): void {
    flushUpdates();
  }

  protected override willUpdate(changes: PropertyValues): void {
    if (this.#unsent) afterFlush(() => this.#sendWarnings());
    if (this.#moved) {
      this.#moved = false;
      this.relocate();
    }
    this.apply({ has: (...names) => names.some((name) => changes.has(name)) });
  }

  #sendWarnings(): void {
    const problems = this.#unsent ?? [];
    this.#unsent = undefined;
    for (const { code, message, url } of problems) {
      if (message !== this.#lastWarning) console.warn(`spine-stage: ${message}`);
      this.#lastWarning = message;
      this.emit('spine-warning', url ? { code, message, url } : { code, message });
    }
  }
}
