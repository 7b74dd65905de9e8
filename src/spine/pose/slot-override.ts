import type { AtlasPage, AtlasRegion, Rig, Texture } from '../../ports/index.js';
import { packColor } from '../../shared/color.js';
import { cached } from '../../shared/memo.js';
import { derived } from '../../shared/derived.js';
import type { Core } from '../core.js';
import type { LocalSlotPose } from '../dialects/dialect.js';
import type { SlotRun } from '../geometry/skeleton-geometry.js';
import type * as spine from '../spine-ts.js';
import { contextOf, type RigContext } from './rig-context.js';
import type { Recolor } from './skeleton-display.js';

/** What a slot shows in place of what is animated. An omitted field stays as animated. */
export interface SlotLook {
  /** `0xRRGGBB` */
  tint?: number;
  /** `0xRRGGBB`: the colour that black texels become. */
  darkTint?: number;
  alpha?: number;
  hidden?: boolean;
  /** Whether what hangs on the slot is drawn in place of the slot's image. */
  hasStandIn?: boolean;
  /** One of `attachmentNames`, or one from `ForeignAttachments`. */
  attachment?: string | spine.Attachment;
  /** Replaces the attachment's image, and is stretched as that image was before packing. */
  texture?: Texture;
}

/** The fields that hold an attachment's image, and what a game's runtime works out from that. */
interface Pictured extends spine.Attachment {
  sequence?: object | null;
  uvs?: number[];
  offset?: number[];
  /** 4.1 and 4.2 */
  updateRegion?(): void;
  /** 4.3 */
  updateSequence?(): void;
}

/** A whole texture as the one region of a page. */
function regionOf(core: Core, texture: Texture): spine.Region {
  const { width, height } = texture;
  const filter = ['Linear', 'Linear'] as const;
  const page: AtlasPage = { name: '', width, height, pma: false, filter, regions: [], ownTexture: texture };
  const place = { x: 0, y: 0, width, height, degrees: 0, offsetX: 0, offsetY: 0, index: -1 };
  const region: AtlasRegion = { name: '', page, ...place, originalWidth: width, originalHeight: height };
  return core.createRegion?.(region, texture) ?? region;
}

/** The same shape with another image. The attachment itself is shared by every skeleton of its export. */
function withRegion(core: Core, attachment: Pictured, region: spine.Region): spine.Attachment {
  const { sequence, uvs, offset } = attachment;
  const copy = attachment.updateSequence
    ? derived(attachment, { sequence: derived(sequence as object, { regions: [region] }) })
    : derived(attachment, { region, sequence: null, uvs: uvs?.slice(), offset: offset?.slice() });
  // Our own geometry goes by the region alone.
  if (core.createRegion) (copy.updateSequence ?? copy.updateRegion)?.call(copy);
  return copy;
}

const ALPHA_BITS = 0xff000000;
const scratch: spine.Color = { r: 0, g: 0, b: 0, a: 1 };

function setRgb(color: spine.Color, rgb: number): spine.Color {
  color.r = (rgb >> 16) / 255;
  color.g = ((rgb >> 8) & 255) / 255;
  color.b = (rgb & 255) / 255;
  return color;
}

/** Overrides one slot of a rig, over whatever plays. */
export class SlotOverride {
  readonly #context: RigContext;
  readonly #slot: spine.Slot;
  readonly #pose: LocalSlotPose;
  readonly #stop: () => void;
  #look: SlotLook = {};
  #hasImage: boolean | undefined;
  #pictured = new WeakMap<spine.Attachment, spine.Attachment>();
  /** While an attachment is forced: the forced attachment, and the last animated one. */
  #swap: { forced: spine.Attachment; animated: spine.Attachment | null } | undefined;

  /** The rig has a slot of that name. */
  constructor(rig: Rig, name: string) {
    const { core, display } = (this.#context = contextOf(rig));
    this.#slot = display.skeleton.slots.find(({ data }) => data.name === name) as spine.Slot;
    this.#pose = core.dialect.localSlotPose(this.#slot);
    this.#stop = rig.addPoseCallback(() => this.#apply());
    this.#context.pose.beforeApply.add(this.#forceAttachment);
  }

  /** In any skin. */
  get attachmentNames(): string[] {
    return [...new Set(this.#bySkin().flatMap((attachments) => Object.keys(attachments)))];
  }

  /** Whether any of them has an image to replace. */
  get hasImage(): boolean {
    return this.#bySkin().some((attachments) =>
      Object.values(attachments).some((each) => this.#isImage(each)),
    );
  }

  /** Shows in the next pose. */
  set look(look: SlotLook) {
    if (look.attachment !== this.#look.attachment) this.#giveAttachmentBack();
    if (look.texture !== this.#look.texture) this.#pictured = new WeakMap();
    this.#look = look;
    const isTintOnly =
      look.alpha === undefined && !(look.hidden || look.hasStandIn || look.attachment || look.texture);
    this.#context.pose.recolors[isTintOnly ? 'add' : 'delete'](this.#recolor);
  }

  destroy(): void {
    this.look = {};
    this.#stop();
    this.#context.pose.recolors.delete(this.#recolor);
    this.#context.pose.beforeApply.delete(this.#forceAttachment);
  }

  #apply(): void {
    const { tint, darkTint, alpha, hidden, hasStandIn, texture } = this.#look;
    const pose = this.#pose;
    this.#forceAttachment();

    // The override is reverted before the animations are next applied, so that crossfades and deforms never see it.
    const { attachment, color, darkColor } = pose;
    const { r, g, b, a } = color;
    this.#context.pose.undos.push(() => {
      pose.attachment = attachment;
      pose.darkColor = darkColor;
      color.r = r;
      color.g = g;
      color.b = b;
      color.a = a;
    });
    if (tint !== undefined) setRgb(color, tint);
    if (darkTint !== undefined) pose.darkColor = setRgb(derived(color, { a: 1 }), darkTint);
    // A stand-in shows when the slot's own image would.
    const isEmptied = hasStandIn && !attachment && (this.#hasImage ??= this.hasImage);
    color.a = hidden || isEmptied ? 0 : (alpha ?? a);
    if (hidden || (hasStandIn && this.#isImage(attachment))) pose.attachment = null;
    else if (texture && this.#isImage(attachment)) {
      const { core } = this.#context;
      pose.attachment = cached(this.#pictured, attachment, () =>
        withRegion(core, attachment, regionOf(core, texture)),
      );
    }
  }

  /** A tint needs no pose of its own, so a tinted skeleton stays in its crowd. */
  readonly #recolor: Recolor = (runs) => {
    const { tint, darkTint } = this.#look;
    const { data } = this.#slot;
    const run = (runs as readonly SlotRun[]).find(({ slot }) => slot.data === data);
    if (!run) return;
    if (tint !== undefined) {
      const [{ r, g, b }, own] = [setRgb(scratch, tint), run.attachment.color];
      run.light = (run.light & ALPHA_BITS) | packColor(r * own.r, g * own.g, b * own.b, 0);
    }
    if (darkTint !== undefined) {
      const { r, g, b } = setRgb(scratch, darkTint);
      run.dark = packColor(r, g, b, 0);
    }
  };

  /** Also runs before the tracks are applied, so that the attachment's own deform and sequence keys apply. */
  readonly #forceAttachment = (): void => {
    const wanted = this.#look.attachment;
    const forced = typeof wanted === 'object' ? wanted : this.#find(wanted);
    const { attachment } = this.#pose;
    if (!forced) return;
    this.#swap = { forced, animated: attachment === this.#swap?.forced ? this.#swap.animated : attachment };
    this.#pose.setAttachment(forced);
  };

  #giveAttachmentBack(): void {
    const swap = this.#swap;
    this.#swap = undefined;
    this.#context.pose.undo();
    // If the forced attachment is the setup one, a reset to the setup pose cannot be detected, so it stays.
    const isSetup = swap?.forced === this.#find(this.#slot.data.attachmentName);
    if (swap?.forced === this.#pose.attachment && !isSetup) this.#pose.setAttachment(swap.animated);
  }

  #find(name: string | null | undefined): spine.Attachment | undefined {
    return name ? this.#bySkin().find((attachments) => Object.hasOwn(attachments, name))?.[name] : undefined;
  }

  /** The slot's attachments in the skin that is worn, in the default one, and then in the rest. */
  #bySkin(): Record<string, spine.Attachment>[] {
    const { skin, data } = this.#context.display.skeleton;
    return [skin, data.defaultSkin, ...data.skins].map(
      (each) => each?.attachments[this.#slot.data.index] ?? {},
    );
  }

  #isImage(attachment: spine.Attachment | null): attachment is spine.Attachment {
    const { RegionAttachment, MeshAttachment } = this.#context.core.classes;
    return attachment instanceof RegionAttachment || attachment instanceof MeshAttachment;
  }
}
