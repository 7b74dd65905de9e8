import { css } from '@lit/reactive-element';
import { lazy } from '../src/shared/lazy.js';
import { attribute } from './attributes/attribute.js';
import * as kinds from './attributes/kinds.js';
import type { BaseElement } from './base/base-element.js';
import { CompanionElement } from './base/companion-element.js';
import { Feature } from './base/feature.js';
import { StageElement } from './base/stage-element.js';
import type { Placed } from './spine-html/place.js';

const PLACE = new Feature<Placed, StageElement>(lazy('<spine-html>', () => import('./spine-html/place.js')));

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

  protected ownerFrom(parent: BaseElement): StageElement | undefined {
    return parent instanceof StageElement ? parent : undefined;
  }

  protected join(): () => void {
    return () => PLACE.keep(this, undefined);
  }

  protected apply(): void {
    PLACE.keep(this, this.owner);
  }

  protected override firstUpdated(): void {
    this.renderRoot.append(document.createElement('slot'));
  }
}
