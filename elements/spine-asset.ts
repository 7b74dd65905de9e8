import type { Lease } from '../src/loading/lease.js';
import { lazy } from '../src/shared/lazy.js';
import { Actor } from '../src/stage/actor.js';
import { attribute } from './attributes/attribute.js';
import * as kinds from './attributes/kinds.js';
import type { BaseElement } from './base/base-element.js';
import { CompanionElement } from './base/companion-element.js';
import type { Info, Status } from './base/events.js';
import type { LoadRequest } from './base/source-owner.js';
import { Source } from './base/source.js';
import { StageElement } from './base/stage-element.js';
import { flushUpdates } from './base/updates.js';

const preloading = lazy('<spine-asset>', () => import('./spine-asset/preload.js'));

/**
 * Loads a file ahead of its use, with the code that draws it, and keeps both while it is in its stage.
 *
 * @tag spine-asset
 * @fires spine-progress - More of its bytes have arrived.
 * @fires spine-load - It is loaded.
 * @fires spine-error - It failed. The message names the file, the cause and the remedy.
 */
export class SpineAssetElement extends CompanionElement<StageElement> {
  /** @internal */
  static override readonly tag = 'spine-asset';

  /** A skeleton, a sheet, a layout, an emitter, a bitmap font or a sound. */
  @attribute(kinds.url, '') declare src: string;
  /** A skeleton's atlas, where it is not found beside the skeleton by its name. */
  @attribute(kinds.url, '') declare atlas: string;

  /** A placeholder, which is never put on a stage. @internal */
  readonly actor = new Actor();

  protected readonly belongsIn = 'a <spine-stage>';
  readonly #source = new Source<unknown>(this);

  /** `empty`, `loading`, `ready` or `error`. CSS matches it as `:state(ready)` and so on. */
  get status(): Status {
    flushUpdates();
    return this.#source.loadStatus.status;
  }

  /** Resolves when it is loaded, or rejects with its error. */
  get ready(): Promise<void> {
    flushUpdates();
    return this.#source.ready();
  }

  /** @internal */
  get info(): Info {
    return this.owner?.host.info ?? {};
  }

  /** @internal */
  get sourceKey(): readonly unknown[] | undefined {
    return this.src ? [this.src, this.atlas] : undefined;
  }

  /** @internal */
  async load(request: LoadRequest): Promise<Lease<unknown>> {
    const { src, atlas } = this;
    const { host } = this.owner as StageElement;
    return (await preloading.load()).preload({ src, atlas }, request, host);
  }

  protected ownerFrom(parent: BaseElement): StageElement | undefined {
    return parent instanceof StageElement ? parent : undefined;
  }

  protected join({ host, childWork }: StageElement): undefined {
    this.#source.moveTo(host, childWork);
  }

  protected apply(): void {
    if (!this.owner) this.#source.moveTo(undefined);
    this.#source.update();
  }
}
