import type { Rect } from '../src/ports/index.js';
import { attribute } from './attributes/attribute.js';
import * as kinds from './attributes/kinds.js';
import { EVERYTHING, type BaseElement, type Changes } from './base/base-element.js';
import { CompanionElement } from './base/companion-element.js';
import { scene } from './base/drawable-element.js';
import { withCode } from './base/feature.js';
import { StageElement } from './base/stage-element.js';
import { flushUpdates } from './base/updates.js';
import { supportsCss } from './base/simulated-dom.js';
import type { CameraControl } from './scene/camera-control.js';

const selector: kinds.Kind<string> = {
  expects: 'a CSS selector, as in "#hero"',
  parse(input) {
    const text = kinds.text.parse(input)?.trim();
    return !text || supportsCss(`selector(${text})`) ? text : undefined;
  },
};

/** A framework may put a new camera in before it takes the old one out. */
const camerasOf = new WeakMap<StageElement, Set<SpineCameraElement>>();

/**
 * What its stage looks at. A stage with a camera no longer frames its content.
 *
 * @tag spine-camera
 */
export class SpineCameraElement extends CompanionElement<StageElement> {
  /** @internal */
  static override readonly tag = 'spine-camera';

  /** The world point in the centre, across. */
  @attribute(kinds.number, 0) declare x: number;
  /** The world point in the centre, down. */
  @attribute(kinds.number, 0) declare y: number;
  /** How much the world is magnified. The `ui` layer is not. */
  @attribute(kinds.positive, 1) declare zoom: number;
  /** A selector for the drawable element to keep in the centre. */
  @attribute(selector, '') declare follow: string;
  /** World units added to each side of the stage's `viewport`. */
  @attribute(kinds.number, 100) declare padding: number;
  /** The part of the world that the view never leaves, as `x y width height`. */
  @attribute(kinds.rect) declare limits: Rect | undefined;
  /** The seconds in which it glides 95% of the way to where it should look. */
  @attribute(kinds.notNegative, 0) declare smoothing: number;

  protected readonly belongsIn = 'a <spine-stage>';
  #control: CameraControl | undefined;

  /** Shakes the world by up to `amount` of its units, dying away over `seconds`. The `ui` layer stays still. */
  shake(amount = 10, seconds = 0.4): void {
    if (!Number.isFinite(amount + seconds) || seconds < 0) {
      throw new RangeError(`shake() takes an amount and seconds, and was given ${amount} and ${seconds}.`);
    }
    flushUpdates();
    if (!this.owner?.host.stage.reducedMotion)
      this.#withControl(({ motion }) => motion.shake(amount, seconds));
  }

  protected ownerFrom(parent: BaseElement): StageElement | undefined {
    return parent instanceof StageElement ? (parent.host.element as StageElement) : undefined;
  }

  protected join(owner: StageElement): () => void {
    const { host } = owner;
    const cameras = camerasOf.get(owner) ?? new Set();
    camerasOf.set(owner, cameras.add(this));
    this.apply(EVERYTHING);
    return () => {
      this.#dropControl();
      cameras.delete(this);
      host.stage.camera.reset();
      for (const other of cameras) {
        other.#dropControl();
        other.apply(EVERYTHING);
      }
    };
  }

  protected apply(changes: Changes<this>): void {
    const camera = this.owner?.host.stage.camera;
    if (!camera) return;
    if (changes.has('x', 'y')) camera.lookAt(this.x, this.y);
    if (changes.has('zoom')) camera.zoom = this.zoom;
    if (changes.has('padding')) camera.padding = this.padding;
    this.#withControl((control) => control.apply(changes));
  }

  #withControl(use: (control: CameraControl) => void): void {
    withCode(this, scene, ({ CameraControl }) => {
      if (this.owner) use((this.#control ??= new CameraControl(this, this.owner.host)));
    });
  }

  #dropControl(): void {
    this.#control?.destroy();
    this.#control = undefined;
  }
}
