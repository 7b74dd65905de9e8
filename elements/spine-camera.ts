import type { Rect } from '../src/ports/index.js';
import type { Actor } from '../src/stage/actor.js';
import type { CameraMotion } from '../src/stage/camera-motion.js';
import { attribute } from './attributes/attribute.js';
import * as kinds from './attributes/kinds.js';
import { EVERYTHING, type BaseElement, type Changes } from './base/base-element.js';
import { CompanionElement } from './base/companion-element.js';
import { DrawableElement, scene } from './base/drawable-element.js';
import { withCode } from './base/feature.js';
import { StageElement } from './base/stage-element.js';
import { descendantsOf } from './base/tree.js';
import { afterFlush, flushUpdates } from './base/updates.js';
import { supportsCss } from './base/simulated-dom.js';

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
  #target: DrawableElement | undefined;
  #missed = '';

  /** Shakes the world by up to `amount` of its units, dying away over `seconds`. The `ui` layer stays still. */
  shake(amount = 10, seconds = 0.4): void {
    if (!Number.isFinite(amount + seconds) || seconds < 0) {
      throw new RangeError(`shake() takes an amount and seconds, and was given ${amount} and ${seconds}.`);
    }
    flushUpdates();
    if (!this.owner?.host.stage.reducedMotion) this.#withMotion((motion) => motion.shake(amount, seconds));
  }

  protected ownerFrom(parent: BaseElement): StageElement | undefined {
    return parent instanceof StageElement ? (parent.host.element as StageElement) : undefined;
  }

  protected join(owner: StageElement): () => void {
    const { host } = owner;
    const cameras = camerasOf.get(owner) ?? new Set();
    camerasOf.set(owner, cameras.add(this));
    const stopWatching = host.drawablesChanged.add(this.#find);
    this.apply(EVERYTHING);
    return () => {
      stopWatching();
      this.#target = undefined;
      cameras.delete(this);
      host.stage.camera.reset();
      for (const other of cameras) {
        other.#target = undefined;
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
    if (changes.has('limits')) this.#withMotion((motion) => motion.limitTo(this.limits));
    if (changes.has('smoothing')) this.#withMotion((motion) => (motion.smoothing = this.smoothing));
    if (changes.has('follow')) afterFlush(this.#find);
  }

  /** The target may arrive after the camera, or be replaced by another that matches. */
  #withMotion(use: (motion: CameraMotion) => void): void {
    withCode(this, scene, ({ motionOf }) => this.owner && use(motionOf(this.owner.host.stage)));
  }

  readonly #find = (): void => {
    const { owner, follow } = this;
    const matches = (element: Element | undefined): element is DrawableElement =>
      element instanceof DrawableElement &&
      element.actor.stage === owner?.host.stage &&
      element.matches(follow);
    if (!owner || (follow && matches(this.#target))) return;

    const target = follow ? [owner as Element, ...descendantsOf(owner)].find(matches) : undefined;
    if (target !== this.#target) this.#aim(owner, target?.actor);
    // A target that was found once and then removed gives no warning.
    if (follow && !target && follow !== this.#missed) {
      const message = `<spine-camera> has nothing to follow: no drawable element in its stage matches "${follow}".`;
      this.warn({ code: 'unknown-target', message });
    }
    this.#missed = follow;
    this.#target = target;
  };

  #aim({ host: { stage } }: StageElement, actor: Actor | undefined): void {
    if (actor) return stage.camera.follow(actor);
    stage.camera.stopFollowing();
    if (!this.follow && (this.given.x ?? this.given.y) !== undefined) stage.camera.lookAt(this.x, this.y);
  }
}
