import type { Rig } from '../../ports/index.js';
import type * as spine from '../spine-ts.js';
import { contextOf } from './rig-context.js';

/** The fields of an image attachment that depend on its skeleton or on its Spine version. */
interface Image extends spine.Attachment {
  region?: spine.Region;
  sequence?: { regions: spine.Region[]; setupIndex: number } | null;
  /** For each weighted vertex, its number of bones and then their indexes. */
  bones?: ArrayLike<number> | null;
}

/** The images of another export, to show on a rig's slots. */
export class ForeignAttachments {
  readonly #data: spine.SkeletonData;
  readonly #classes: spine.SpineClasses;

  /** `donor` is a rig of the other export. It may be destroyed afterwards. */
  constructor(donor: Rig) {
    const { core, display } = contextOf(donor);
    this.#data = display.skeleton.data;
    this.#classes = core.classes;
  }

  /** Every name that `adopt` takes. */
  get names(): string[] {
    return [...new Set(this.#imagesOf(this.#data.slots).flatMap(([key, { name }]) => [key, name]))];
  }

  /**
   * A copy of an image for a slot of a rig. The donor's slot of that name is searched first, and then the others.
   * Throws if the rig cannot show the image.
   */
  adopt(rig: Rig, slot: string, name: string): spine.Attachment | undefined {
    const { core, display } = contextOf(rig);
    const { slots } = this.#data;
    const images = this.#imagesOf([...slots.filter((each) => each.name === slot), ...slots]);
    const [, image] = images.find(([key, each]) => key === name || each.name === name) ?? [];
    if (!image) return undefined;

    const bones = image.bones && this.#renumber(Array.from(image.bones), display.skeleton.data);
    const { RegionAttachment, MeshAttachment } = core.classes;
    const { prototype } = image instanceof this.#classes.MeshAttachment ? MeshAttachment : RegionAttachment;
    const copy = Object.assign(Object.create(prototype as object) as Image, image, { bones });
    if (image instanceof RegionAttachment || image instanceof MeshAttachment) return copy;
    if (core.createRegion)
      throw new Error("a game's own runtime shows only the attachments of its own Spine version");

    // Our geometry needs only the region, which Spine 4.3 keeps in a sequence.
    const { sequence, region = sequence?.regions[sequence.setupIndex] } = image;
    const regions = [region ?? sequence?.regions[0]];
    const still = { regions, resolveIndex: () => 0, apply: () => undefined };
    return Object.assign(copy, { region: regions[0], sequence: still, timelineSlots: [] });
  }

  #imagesOf(slots: readonly spine.SlotData[]): [key: string, Image][] {
    const { RegionAttachment, MeshAttachment } = this.#classes;
    return slots
      .flatMap(({ index }) =>
        this.#data.skins.flatMap(({ attachments }) => Object.entries(attachments[index] ?? {})),
      )
      .filter(([, each]) => each instanceof RegionAttachment || each instanceof MeshAttachment);
  }

  /** A weighted mesh names its bones by index, and the same bones have other indexes in another skeleton. */
  #renumber(bones: number[], { bones: own }: spine.SkeletonData): number[] {
    let left = 0;
    return bones.map((value) => {
      if (left-- === 0) return (left = value);
      const name = this.#data.bones[value]?.name;
      const index = own.findIndex((bone) => bone.name === name);
      if (index < 0) throw new Error(`it is weighted to the bone "${name}", which this skeleton lacks`);
      return index;
    });
  }
}
