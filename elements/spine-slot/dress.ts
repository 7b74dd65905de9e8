import { css } from '@lit/reactive-element';
import type { LoadedExport } from '../../src/loading/load-export.js';
import { loadImage, type LoadedImage } from '../../src/loading/load-image.js';
import type { Dressing } from '../../src/playback/sampled-bounds.js';
import { SkeletonActor } from '../../src/playback/skeleton-actor.js';
import type { Texture } from '../../src/ports/index.js';
import { parseColor } from '../../src/shared/color.js';
import { isSpineStageError, messageOf, unknownName, type Problem } from '../../src/shared/errors.js';
import { lazy } from '../../src/shared/lazy.js';
import { SlotOverride, type SlotLook } from '../../src/spine/pose/slot-override.js';
import { unknownPart } from '../../src/stage/rig-parts.js';
import { colorOf } from '../attributes/colors.js';
import type { BaseElement } from '../base/base-element.js';
import { DrawableElement } from '../base/drawable-element.js';
import { reportProblem } from '../base/report.js';
import { childrenOf } from '../base/tree.js';
import { showUntil, styleUntil, until } from '../features/until.js';
import { HeldFile } from './held-file.js';
import { matchSlots, type MatchedSlot } from './slot-patterns.js';

/** A `tint` that depends on CSS follows a change of theme only in an element that is rendered. */
const renderedStyles = css`
  :host {
    display: contents;
  }
`;

const donorCode = lazy('attachments of other exports', () => import('./donor.js'));

export interface SlotDeclaration extends BaseElement {
  readonly name: string;
  readonly alpha: number | undefined;
  readonly attachment: string;
  readonly from: string;
  readonly image: string;
}

interface Target extends MatchedSlot {
  readonly override: SlotOverride;
  /** The last attachment that was found for the slot. */
  attachment?: SlotLook['attachment'];
}

const dressingOf = (slot: string, key: string, look: SlotLook): Dressing => ({
  key: JSON.stringify([slot, key, look.alpha]),
  dress(rig) {
    if (rig.slot(slot)) new SlotOverride(rig, slot).look = look;
  },
});

/** Keeps the slots that a `<spine-slot>` names overridden, on whichever rigs its owner has. */
class Dresser {
  readonly #element: SlotDeclaration;
  readonly #owner: DrawableElement;
  readonly #image: HeldFile<LoadedImage>;
  readonly #donor: HeldFile<LoadedExport>;
  #targets: Target[] = [];
  /** The name, content and rigs that `#targets` were last found for. */
  #boundTo: readonly unknown[] = [];
  /** The attachment name and donor that the targets' attachments were last found for. */
  #askedFor: readonly unknown[] = [];
  #preparedFor: readonly unknown[] = [];
  #standIns: readonly DrawableElement[] = [];
  #colors: Pick<SlotLook, 'tint' | 'darkTint'> = {};
  #isStale = true;

  constructor(element: SlotDeclaration, owner: DrawableElement) {
    this.#element = element;
    this.#owner = owner;
    const access = (signal: AbortSignal) => ({
      crossOrigin: owner.crossOrigin ?? owner.host.element.crossOrigin,
      resolveUrl: owner.resolveUrl ?? owner.host.element.resolveUrl,
      signal,
    });
    const listener = (code: string) => ({
      changed: () => this.#invalidate(),
      failed: (error: unknown) =>
        reportProblem(element, isSpineStageError(error) ? error : { code, message: messageOf(error) }),
    });
    this.#image = new HeldFile((url, signal) => loadImage(url, access(signal)), listener('bad-image'));
    this.#donor = new HeldFile(
      async (url, signal) => (await donorCode.load()).loadDonor(owner.host, url, access(signal)),
      listener('bad-skeleton'),
    );
  }

  update(): void {
    const [element, owner] = [this.#element, this.#owner];
    const rgbOf = (name: string) => parseColor(colorOf(element, name))?.rgb;
    this.#colors = { tint: rgbOf('tint'), darkTint: rgbOf('darkTint') };
    owner.waitFor(this.#image.follow(element.image));
    owner.waitFor(this.#donor.follow(element.from));
    this.#invalidate();
    owner.catchUp();
    if (owner.status === 'ready') this.bind();
  }

  /** Before each step. */
  bind(): void {
    const { actor } = this.#owner;
    const { name, firstElementChild } = this.#element;
    const rigs = /[*,]/.test(name) ? Array.from(actor.rigs(), ([, rig]) => rig) : [actor.rigPart(name)?.rig];
    const source = [name, actor.content, ...rigs];
    if (!isSame(source, this.#boundTo)) {
      this.#boundTo = source;
      this.#findTargets();
    }
    if (firstElementChild || this.#standIns.length) this.#hangStandIns([...childrenOf(this.#element)]);
    if (this.#isStale) this.#dress();
  }

  destroy(): void {
    this.#release();
    this.#hangStandIns([]);
    void this.#image.follow('');
    void this.#donor.follow('');
    this.#invalidate();
  }

  #findTargets(): void {
    const { actor } = this.#owner;
    const { slots, unmatched } = matchSlots(actor, this.#element.name);
    this.#release();
    this.#targets = slots.map((slot) => ({ ...slot, override: new SlotOverride(slot.rig, slot.name) }));
    this.#askedFor = [];
    this.#invalidate();
    for (const pattern of unmatched) this.#warn(unknownPart(actor, 'slot', pattern));
  }

  #release(): void {
    for (const { override, path } of this.#targets) {
      override.destroy();
      this.#frame(path, undefined);
    }
  }

  /** Drawable children hang on the first of the slots, unless they name another with `attach`. */
  #hangStandIns(children: readonly BaseElement[]): void {
    const standIns = children
      .filter((child) => child instanceof DrawableElement)
      .filter(({ attach }) => !attach);
    const path = this.#targets[0]?.path ?? '';
    for (const child of this.#standIns) if (!standIns.includes(child)) child.actor.attach = child.attach;
    for (const { actor } of standIns) if (actor.attach !== path) actor.attach = path;
    if (standIns.length !== this.#standIns.length) this.#invalidate();
    this.#standIns = standIns;
  }

  /** While a new source is on its way, the names are meant for that source. */
  #warn(problem: Problem): void {
    if (!this.#owner.awaitsSource) this.#element.warn(problem);
  }

  #invalidate(): void {
    this.#isStale = true;
    this.#owner.actor.repose();
  }

  #dress(): void {
    const { alpha, hidden, from, attachment: name } = this.#element;
    this.#isStale = false;
    if (!this.#targets.length) return;
    this.#findAttachments();
    const shared = { ...this.#colors, alpha, hidden: Boolean(hidden), hasStandIn: this.#standIns.length > 0 };
    const texture = this.#findTexture();
    for (const { override, path, attachment } of this.#targets) {
      override.look = { ...shared, attachment, texture };
      const key = typeof attachment === 'string' ? attachment : `${from} ${name}`;
      const framed = attachment && !hidden ? { attachment, alpha: alpha && 1 } : undefined;
      this.#frame(path, framed && dressingOf(path, key, framed));
    }
  }

  /** Adds the attachment to the skeleton's framing, since it may lie beyond all that the animations show. */
  #frame(slot: string, dressing: Dressing | undefined): void {
    const { actor } = this.#owner;
    if (actor instanceof SkeletonActor) actor.session?.frameDressed(slot, dressing);
  }

  /** Each slot that has the attachment shows it. If none has, they all stay as they were. */
  #findAttachments(): void {
    const { attachment: name, from } = this.#element;
    const [donor, { engine }] = [this.#donor.value, this.#owner.actor];
    const asked = [name, from, donor];
    if (this.#donor.isLoading || isSame(asked, this.#askedFor)) return;
    // Another engine may have yet to load the donor's runtime.
    const preparing = donor && engine?.spine.prepare([donor]);
    if (preparing && !isSame([engine, donor], this.#preparedFor)) {
      this.#preparedFor = [engine, donor];
      return this.#owner.waitFor(preparing.then(() => this.#invalidate()));
    }
    this.#askedFor = asked;
    let found: SlotLook['attachment'][] = [];
    try {
      const foreign = donor && engine && donorCode.module?.attachmentsOf(donor, engine);
      if (name && foreign) found = this.#targets.map((slot) => foreign.adopt(slot.rig, slot.name, name));
      if (name && !from)
        found = this.#targets.map(({ override }) => override.attachmentNames.find((own) => own === name));
      if (name && (foreign || !from) && !found.some(Boolean)) {
        const names =
          foreign?.names ?? new Set(this.#targets.flatMap(({ override }) => override.attachmentNames));
        const holder = donor?.name ?? `The slot "${this.#element.name}"`;
        return this.#warn(unknownName('attachment', name, names, holder));
      }
    } catch (error) {
      const message = `"${name}" of ${donor?.name} cannot be shown: ${messageOf(error)}.`;
      if (isSpineStageError(error)) this.#donor.fail(error);
      else this.#warn({ code: 'bad-attribute', message });
    }
    this.#targets.forEach((target, at) => (target.attachment = found[at]));
  }

  #findTexture(): Texture | undefined {
    const [image, display] = [this.#image.value, this.#owner.actor.engine?.display];
    if (!image || !display) return undefined;
    if (!this.#targets.some(({ override, attachment }) => override.hasImage || attachment)) {
      const message = `The slot "${this.#element.name}" has no image to replace. Put a <sprite-anim> in the <spine-slot>.`;
      this.#warn({ code: 'bad-attribute', message });
    }
    try {
      return image.textureFor(display, { mipmaps: true });
    } catch (error) {
      return void this.#image.fail(error);
    }
  }
}

const isSame = (a: readonly unknown[], b: readonly unknown[]) =>
  a.length === b.length && a.every((each, at) => each === b[at]);

export function start(element: SlotDeclaration, signal: AbortSignal, owner: DrawableElement): () => void {
  styleUntil(signal, element, renderedStyles);
  showUntil(signal, element, document.createElement('slot'));
  const dresser = new Dresser(element, owner);
  const drivers = (owner.actor.drivers ??= new Set()).add(dresser);
  until(signal, () => {
    drivers.delete(dresser);
    dresser.destroy();
  });
  return () => dresser.update();
}
