import { css } from '@lit/reactive-element';
import type { Lease } from '../../src/loading/lease.js';
import { loadImage, type LoadedImage } from '../../src/loading/load-image.js';
import type { Dressing } from '../../src/playback/sampled-bounds.js';
import { SkeletonActor } from '../../src/playback/skeleton-actor.js';
import type { Rig, Texture } from '../../src/ports/index.js';
import { parseColor } from '../../src/shared/color.js';
import { isSpineStageError, messageOf, unknownName, type Problem } from '../../src/shared/errors.js';
import { SlotOverride, type SlotLook } from '../../src/spine/pose/slot-override.js';
import { unknownPart } from '../../src/stage/rig-parts.js';
import { colorOf } from '../attributes/colors.js';
import type { BaseElement } from '../base/base-element.js';
import type { DrawableElement } from '../base/drawable-element.js';
import { reportProblem } from '../base/report.js';
import { styleUntil, until } from '../features/until.js';

/** A `tint` that depends on CSS follows a change of theme only in an element that is rendered. */
const renderedStyles = css`
  :host {
    display: contents;
  }
`;

export interface SlotDeclaration extends BaseElement {
  readonly name: string;
  readonly alpha: number | undefined;
  readonly attachment: string;
  readonly image: string;
}

const dressingOf = (slot: string, look: SlotLook): Dressing => ({
  key: JSON.stringify([slot, look]),
  dress(rig) {
    if (rig.slot(slot)) new SlotOverride(rig, slot).look = look;
  },
});

/** Keeps the slot that a `<spine-slot>` names overridden, on whichever rigs its owner has. */
class Dresser {
  readonly #element: SlotDeclaration;
  readonly #owner: DrawableElement;
  #bound: { path: string; rig: Rig | undefined; content: unknown; override?: SlotOverride } | undefined;
  #isStale = true;
  /** The attachment that was last looked for, and the last that was found. */
  #attachment: { asked?: string; found?: string } = {};
  #tint: number | undefined;
  #url = '';
  #image: Lease<LoadedImage> | undefined;
  #loading: AbortController | undefined;

  constructor(element: SlotDeclaration, owner: DrawableElement) {
    this.#element = element;
    this.#owner = owner;
  }

  update(): void {
    this.#tint = parseColor(colorOf(this.#element, 'tint'))?.rgb;
    if (this.#element.image !== this.#url) this.#owner.waitFor(this.#load((this.#url = this.#element.image)));
    this.#refresh();
    this.#owner.catchUp();
    if (this.#owner.status === 'ready') this.bind();
  }

  /** Before each step. */
  bind(): void {
    const { actor } = this.#owner;
    const { name: path } = this.#element;
    const { rig, name = '' } = actor.rigPart(path) ?? {};
    const before = this.#bound;
    if (path !== before?.path || rig !== before.rig || actor.content !== before.content) {
      this.#release();
      const override = rig?.slot(name) && new SlotOverride(rig, name);
      this.#bound = { path, rig, content: actor.content, override };
      this.#attachment = {};
      this.#refresh();
      if (!override) this.#warn(unknownPart(actor, 'slot', path));
    }
    if (this.#isStale && this.#bound?.override) this.#dress(this.#bound.override);
  }

  destroy(): void {
    this.#release();
    this.#loading?.abort();
    this.#show(undefined);
  }

  #release(): void {
    this.#bound?.override?.destroy();
    this.#frame(undefined);
  }

  /** While a new source is on its way, the names are meant for that one. */
  #warn(problem: Problem): void {
    if (!this.#owner.awaitsSource) this.#element.warn(problem);
  }

  #refresh(): void {
    this.#isStale = true;
    this.#owner.actor.repose();
  }

  #dress(override: SlotOverride): void {
    const { alpha, hidden } = this.#element;
    this.#isStale = false;
    const [attachment, texture] = [this.#attachmentFor(override), this.#textureFor(override)];
    override.look = { tint: this.#tint, alpha, hidden: Boolean(hidden), attachment, texture };
    this.#frame(attachment && !hidden ? { attachment, alpha: alpha && 1 } : undefined);
  }

  /** An attachment may lie beyond all that the animations show. */
  #frame(look: SlotLook | undefined): void {
    const [{ actor }, slot] = [this.#owner, this.#bound?.path];
    if (slot && actor instanceof SkeletonActor)
      actor.session?.frameDressed(slot, look && dressingOf(slot, look));
  }

  #attachmentFor({ attachmentNames }: SlotOverride): string | undefined {
    const { attachment: asked, name } = this.#element;
    const before = this.#attachment;
    const isKnown = !asked || attachmentNames.includes(asked);
    this.#attachment = { asked, found: isKnown ? asked || undefined : before.found };
    if (!isKnown && asked !== before.asked)
      this.#warn(unknownName('attachment', asked, attachmentNames, `The slot "${name}"`));
    return this.#attachment.found;
  }

  #textureFor({ hasImage }: SlotOverride): Texture | undefined {
    const display = this.#owner.actor.engine?.display;
    if (!this.#image || !display) return undefined;
    if (!hasImage) {
      const message = `The slot "${this.#element.name}" has no image to replace. Hang a <sprite-anim> on it with attach.`;
      this.#warn({ code: 'bad-attribute', message });
    }
    try {
      return this.#image.value.textureFor(display, { mipmaps: true });
    } catch (error) {
      this.#fail(error);
      return undefined;
    }
  }

  /** The picture before shows until this one has come. */
  async #load(url: string): Promise<void> {
    this.#loading?.abort();
    if (!url) return this.#show(undefined);
    const { signal } = (this.#loading = new AbortController());
    const [own, stage] = [this.#owner, this.#owner.host.element];
    const access = {
      crossOrigin: own.crossOrigin ?? stage.crossOrigin,
      resolveUrl: own.resolveUrl ?? stage.resolveUrl,
    };
    try {
      const image = await loadImage(url, { ...access, signal });
      if (signal.aborted) image.release();
      else this.#show(image);
    } catch (error) {
      if (!signal.aborted) this.#fail(error);
    }
  }

  #fail(error: unknown): void {
    this.#show(undefined);
    reportProblem(
      this.#element,
      isSpineStageError(error) ? error : { code: 'bad-image', message: messageOf(error) },
    );
  }

  #show(image: Lease<LoadedImage> | undefined): void {
    this.#image?.release();
    this.#image = image;
    this.#refresh();
  }
}

export function start(element: SlotDeclaration, signal: AbortSignal, owner: DrawableElement): () => void {
  styleUntil(signal, element, renderedStyles);
  const dresser = new Dresser(element, owner);
  const drivers = (owner.actor.drivers ??= new Set()).add(dresser);
  until(signal, () => {
    drivers.delete(dresser);
    dresser.destroy();
  });
  return () => dresser.update();
}
