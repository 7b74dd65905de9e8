// Facts that are read from an export's keys, without playing them.
import type { AtlasRegion } from '../ports/index.js';
import type * as spine from './spine-ts.js';

interface BoneData {
  parent?: BoneData | null;
  skinRequired?: boolean;
}

export function isEventTimeline(
  timeline: spine.Timeline,
): timeline is spine.Timeline & { events: readonly spine.Event[] } {
  return 'events' in timeline;
}

/** Each time at which an animation has a key, in order, with its start and its end. */
export function keyTimes({ timelines, duration }: Omit<spine.Animation, 'name'>): number[] {
  const times = new Set([0, duration]);
  for (const timeline of timelines) {
    const { frames } = timeline;
    const stride = frames.length / timeline.getFrameCount();
    for (let at = 0; at < frames.length; at += stride) times.add(frames[at] as number);
  }
  return [...times].sort((a, b) => a - b);
}

/** For each slot, the names of the attachments that show during an animation, or by default in the setup pose. */
export function shownNames({ slots }: spine.SkeletonData, animation?: spine.Animation): (string | null)[][] {
  const names = slots.map(({ attachmentName }) => [attachmentName]);
  const isVisible = slots.map((slot) => (slot.setupPose ?? slot).color.a > 0);
  for (const timeline of animation?.timelines ?? []) {
    const { slotIndex: slot, attachmentNames, attachment, frames } = timeline;
    if (slot === undefined || attachment) continue;
    if (attachmentNames) names[slot] = [...attachmentNames, ...((frames[0] ? names[slot] : []) ?? [])];
    else isVisible[slot] = true;
  }
  return names.map((shown, slot) => (isVisible[slot] ? shown : []));
}

/** Whether a slot's bone moves while a skin is worn. A skin bone does only if the skin lists it, or a descendant. */
export function isActiveIn(skin: spine.Skin | null, slot: spine.SlotData): boolean {
  const bone = slot.boneData as BoneData;
  const leadsToBone = (other?: BoneData | null): boolean =>
    other === bone || (Boolean(other) && leadsToBone(other?.parent));
  return !bone.skinRequired || Boolean((skin as { bones?: BoneData[] } | null)?.bones?.some(leadsToBone));
}

/** Whether an image has anything to see. A region of a game's own runtime cannot be checked, and counts as visible. */
export function hasArt(attachment: spine.Attachment): boolean {
  const { color, region, sequence } = attachment as spine.MeshAttachment & {
    region?: AtlasRegion;
    sequence?: { regions: (AtlasRegion | undefined)[] } | null;
  };
  return color.a > 0 && (sequence?.regions ?? [region]).some((each) => !each?.page?.isBlank?.(each));
}
