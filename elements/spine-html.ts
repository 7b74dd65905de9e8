import { css } from '@lit/reactive-element';
import type { Actor } from '../src/stage/actor.js';
import { bonePosition, unknownPart } from '../src/stage/rig-parts.js';
import { toScreen } from '../src/stage/spaces.js';
import type { Point } from '../src/ports/index.js';
import { lazy } from '../src/shared/lazy.js';
import { attribute } from './attributes/attribute.js';
import * as kinds from './attributes/kinds.js';
import type { BaseElement } from './base/base-element.js';
import { CompanionElement } from './base/companion-element.js';
import { DrawableElement } from './base/drawable-element.js';
import { Feature } from './base/feature.js';
import { StageElement } from './base/stage-element.js';
import type { Follower } from './spine-html/follow.js';

const FOLLOW = new Feature<Follower, StageElement>(
  lazy('<spine-html follow>', () => import('./spine-html/follow.js')),
);

/**
 * Keeps ordinary HTML centred over a bone, or over the element that it is in. Its CSS `transform` sets which
 * point of it that is.
 *
 * @tag spine-html
 * @slot - Any HTML.
 */
export class SpineHtmlElement extends CompanionElement<StageElement> {
  /** @internal */
  static override readonly tag = 'spine-html';

  static override styles = [
    css`
      :host {
        position: absolute;
        top: 0;
        left: 0;
        width: max-content;
        transform: translate(-50%, -50%);
      }
      :host([hidden]) {
        display: none;
      }
      :host(:not(:is(:state(placed), [data-spine-state~='placed']))) {
        visibility: hidden;
      }
    `,
  ];

  /** The bone to stay over. In a layout, `spineId/bone`. */
  @attribute(kinds.text, '') declare bone: string;
  /** An offset across, in its parent's units. */
  @attribute(kinds.number, 0) declare x: number;
  /** An offset down, in its parent's units. */
  @attribute(kinds.number, 0) declare y: number;
  /** What else to copy from the bone, or from the parent element: any of `rotation scale`. */
  @attribute(kinds.anyOf('rotation', 'scale'), []) declare follow: readonly ('rotation' | 'scale')[];

  protected readonly belongsIn = 'a <spine-stage> or a drawable element';
  readonly #point: Point = { x: 0, y: 0 };
  readonly #shown: Point = { x: NaN, y: NaN };
  #missed: string | undefined;

  protected ownerFrom(parent: BaseElement): StageElement | undefined {
    return parent instanceof StageElement ? parent : undefined;
  }

  protected join(owner: StageElement): () => void {
    const stopPlacing = owner.host.stage.stepped.add(() => this.#place(owner));
    return () => {
      stopPlacing();
      FOLLOW.keep(this, undefined);
    };
  }

  protected apply(): void {
    const { owner } = this;
    FOLLOW.keep(this, this.follow.length ? owner : undefined);
    owner?.host.stage.invalidate();
  }

  protected override firstUpdated(): void {
    this.renderRoot.append(document.createElement('slot'));
  }

  #place(owner: StageElement): void {
    const { view } = owner.host.stage;
    const point = owner instanceof DrawableElement ? this.#over(owner) : view.worldToScreen(this.x, this.y);
    const shown = this.#shown;
    if (Number.isNaN(shown.x) === Boolean(point)) this.setState('placed', Boolean(point));
    if (point && (point.x !== shown.x || point.y !== shown.y))
      this.style.translate = `${point.x}px ${point.y}px`;
    shown.x = point?.x ?? NaN;
    shown.y = point?.y ?? NaN;
  }

  #over({ actor, given }: DrawableElement): Point | undefined {
    if (!actor.content && given.src) return undefined;
    const bone = this.bone ? this.#findBone(actor) : undefined;
    this.#point.x = (bone?.x ?? 0) + this.x;
    this.#point.y = (bone?.y ?? 0) + this.y;
    return toScreen(actor, this.#point);
  }

  #findBone(actor: Actor): Point | undefined {
    const position = bonePosition(actor, this.bone);
    if (!position && this.#missed !== this.bone) this.warn(unknownPart(actor, 'bone', this.bone));
    this.#missed = position ? undefined : this.bone;
    return position;
  }
}
