import {
  ReactiveElement,
  type CSSResult,
  type PropertyDeclaration,
  type PropertyValues,
} from '@lit/reactive-element';
import { version } from '../../package.json';
import type { Problem } from '../../src/shared/errors.js';
import { cached } from '../../src/shared/memo.js';
import { notNegative } from '../attributes/kinds.js';
import type { EventDetails, Status } from './events.js';
import { isDormant } from './simulated-dom.js';
import { stateSetterOf, type StateSetter } from './states.js';
import { sheetOf, type Styles } from './styles.js';
import { afterFlush, flushUpdates, isFlushing, markPending } from './updates.js';

/** The properties that changed in one batch. */
export interface Changes<Element> {
  has(...names: (keyof Element)[]): boolean;
}

export const EVERYTHING = { has: () => true };

/** Each class's styles as one text, since a shadow root adopts one sheet faster than three. */
const stylesByClass = new WeakMap<object, Styles>();

/** The class that the page has registered for each of our tags, under that name or another. */
export const definedClasses = new Map<string, typeof BaseElement>();

/** What all the elements share: live attributes, batched changes, a place in the tree, and reports. */
export abstract class BaseElement extends ReactiveElement {
  /** The release of spine-stage. */
  static readonly version: string = version;
  /** The name that `define` gives the class. @internal */
  declare static readonly tag: string;

  /** The browser reads this as the class is registered. @internal */
  static override get observedAttributes(): string[] {
    definedClasses.set(this.tag, this);
    return super.observedAttributes;
  }

  /** The attributes that have been given a value. A crowd leaves most at their defaults. @internal */
  readonly given: Record<string, unknown> = {};

  /** The attributes that were last set to nothing: bare, or as an empty string. @internal */
  emptied: Set<string> | undefined;

  /** For each attribute that a tween is moving, the function that stops the tween from moving it. @internal */
  tweenStops: Map<string, () => void> | undefined;

  /** Whether `inspect` is writing to an attribute the value that the element has already. @internal */
  declare isMirroring?: boolean;

  /** Whether the element loads and draws outside the page, because its `ready` was read there. @internal */
  worksDetached = false;

  /** Whether its children belong to the element that it is in, as if it were a plain wrapper. @internal */
  declare readonly passesChildren?: boolean;

  #moved = false;
  #updating = false;
  #setState: StateSetter | undefined;
  #shownStatus: Status | undefined;
  #unsent: Problem[] | undefined;
  #lastWarning: string | undefined;

  /** Whether the element should load and draw. @internal */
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

  /** The browser has dropped the style sheets of the document that the element left. @internal */
  adoptedCallback(): void {
    if (this.shadowRoot) this.#adoptStyles(this.shadowRoot);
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

  /** Makes the element look for its parent again in the next update, so that a move is never taken for a removal. @internal */
  relink(): void {
    this.#moved = true;
    this.requestUpdate();
  }

  /** Applies the pending changes now. @internal */
  catchUp(): void {
    if (this.#updating || isDormant()) return;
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

  /** A seek by the `time` property belongs to one source. The `time` attribute applies to every source. @internal */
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
    // Before the first update no listener has been added yet, and during an update no listener may run.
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

  /** Makes the first frame, and `ready`, wait for a task that never rejects. @internal */
  abstract waitFor(task: Promise<void> | undefined): void;

  /** The element has been added, moved or removed. */
  protected abstract relocate(): void;

  /** Hands a batch of changes to the core. */
  protected abstract apply(changes: Changes<this>): void;

  protected override createRenderRoot(): ShadowRoot {
    const root =
      this.shadowRoot ?? this.attachShadow((this.constructor as typeof BaseElement).shadowRootOptions);
    this.#adoptStyles(root);
    return root;
  }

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

  #adoptStyles(root: ShadowRoot): void {
    if (isDormant() || !this.ownerDocument.defaultView) return;
    const { elementStyles } = this.constructor as typeof BaseElement;
    const join = () => ({ cssText: elementStyles.map((styles) => (styles as CSSResult).cssText).join('') });
    // Reading the list to add to it would make a proxy, which is slow for a crowd.
    root.adoptedStyleSheets = [sheetOf(this, cached(stylesByClass, this.constructor, join))];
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
