import type { AtlasRegion, Drawing, Rig, Texture } from '../ports/index.js';
import { cached } from '../shared/memo.js';
import { cutRegion } from './page-textures.js';
import { contextOf } from './pose/rig-context.js';

/** By page texture, then by region. */
const regionTextures = new WeakMap<Texture, Map<AtlasRegion, Texture>>();

/** The region or mesh image that a slot shows now, clipped away or not. */
export function slotTexture(rig: Rig, name: string): Texture | null {
  const { core, display, pose } = contextOf(rig);
  const { classes, dialect } = core;
  pose.settleWorld();
  const slot = display.skeleton.slots.find(({ data }) => data.name === name);
  if (!slot || slot.bone.active === false) return null;
  const { attachment } = dialect.slotPose(slot);
  const isImage =
    attachment instanceof classes.RegionAttachment || attachment instanceof classes.MeshAttachment;
  const native = isImage && dialect.region(slot, attachment);
  if (!native) return null;
  if (display.regionTexture) return display.regionTexture(native);

  const region = native as AtlasRegion;
  const page = (display as unknown as Drawing).textureOf(region.page) as Texture;
  const byRegion = cached(regionTextures, page, () => new Map());
  return cached(byRegion, region, () => cutRegion(page, region));
}
