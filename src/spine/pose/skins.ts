import { findNamed } from '../describe.js';
import type * as spine from '../spine-ts.js';

/** The skin to wear for some names, later ones over earlier. */
export function skinOf(
  classes: spine.SpineClasses,
  data: spine.SkeletonData,
  names: readonly string[],
): spine.Skin | null {
  const skins = names.map((name) => findNamed(data.skins, 'skin', name));
  if (skins.length < 2) return skins[0] ?? null;

  const combined = new classes.Skin(names.join('+'));
  for (const skin of skins) {
    if (combined.addSkin) combined.addSkin(skin);
    else addAttachments(combined, skin);
  }
  return combined;
}

/** In Spine 3.7 a skin holds nothing else. */
function addAttachments({ attachments }: spine.Skin, skin: spine.Skin): void {
  skin.attachments.forEach((byName, slot) => {
    // With no prototype, an attachment may be called `constructor`.
    attachments[slot] = Object.assign(Object.create(null) as object, attachments[slot], byName);
  });
}
