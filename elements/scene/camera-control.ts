import type { Rect } from '../../src/ports/index.js';
import type { Actor } from '../../src/stage/actor.js';
import { CameraMotion } from '../../src/stage/camera-motion.js';
import type { BaseElement, Changes } from '../base/base-element.js';
import { descendantsOf } from '../base/tree.js';
import { afterFlush } from '../base/updates.js';
import type { StageHost } from '../host/stage-host.js';

interface CameraElement extends BaseElement {
  readonly x: number;
  readonly y: number;
  readonly follow: string;
  readonly limits: Rect | undefined;
  readonly smoothing: number;
}

type Target = Element & { readonly actor: Actor };

/** Makes a stage's camera follow, glide, shake and keep within limits, as a `<spine-camera>` says. */
export class CameraControl {
  readonly motion: CameraMotion;
  readonly #element: CameraElement;
  readonly #host: StageHost;
  readonly #stopWatching: () => void;
  #target: Target | undefined;
  #missed = '';
  #isDestroyed = false;

  constructor(element: CameraElement, host: StageHost) {
    const { stage } = host;
    this.#element = element;
    this.#host = host;
    stage.camera.motion ??= new CameraMotion(stage.camera, () => stage.invalidateView());
    this.motion = stage.camera.motion as CameraMotion;
    this.#stopWatching = host.drawablesChanged.add(this.#find);
  }

  apply(changes: Changes<CameraElement>): void {
    const { limits, smoothing } = this.#element;
    if (changes.has('limits')) this.motion.limitTo(limits);
    if (changes.has('smoothing')) this.motion.smoothing = smoothing;
    if (changes.has('follow')) afterFlush(this.#find);
  }

  destroy(): void {
    this.#isDestroyed = true;
    this.#stopWatching();
  }

  /** The target may arrive after the camera, or be replaced by another that matches. */
  readonly #find = (): void => {
    const { follow } = this.#element;
    const { element: owner, stage } = this.#host;
    const matches = (element: Partial<Target> | undefined): element is Target =>
      element?.actor?.stage === stage && (element as Target).matches(follow);
    if (this.#isDestroyed || (follow && matches(this.#target))) return;

    const target = follow ? [owner as Element, ...descendantsOf(owner)].find(matches) : undefined;
    if (target !== this.#target) this.#aim(target?.actor);
    // A target that was found once and then removed gives no warning.
    if (follow && !target && follow !== this.#missed) {
      const message = `<spine-camera> has nothing to follow: no drawable element in its stage matches "${follow}".`;
      this.#element.warn({ code: 'unknown-target', message });
    }
    this.#missed = follow;
    this.#target = target;
  };

  #aim(actor: Actor | undefined): void {
    const { camera } = this.#host.stage;
    const { follow, given, x, y } = this.#element;
    if (actor) return camera.follow(actor);
    camera.stopFollowing();
    if (!follow && (given.x ?? given.y) !== undefined) camera.lookAt(x, y);
  }
}
