import { animationJson } from './animation.js';
import { attachmentJson, drawnPoints } from './attachments.js';
import { setupPose } from './setup-pose.js';
import { compact, extent, mapValues, rgb, rgba, round } from './values.js';
import { isBefore, releaseOf } from './versions.js';

const isAttachment = (value) => typeof value?.type === 'string';

/** A lone attachment is named after its slot. */
const byName = (attachments, slotName) =>
  isAttachment(attachments) ? { [slotName]: attachments } : attachments;

function bonesJson({ root = {}, ...others } = {}, minor) {
  return Object.entries({ root, ...others }).map(([name, { parent = 'root', scale, inherit, ...rest }]) =>
    compact({
      name,
      parent: name === 'root' ? undefined : parent,
      scaleX: scale,
      scaleY: scale,
      [isBefore(minor, '4.2') ? 'transform' : 'inherit']: inherit,
      ...rest,
    }),
  );
}

/** Expands the short forms of a slot. */
function readSlot(written, name, { bones = {}, skins = {} }) {
  let slot = written;
  if (typeof written === 'string') slot = { bone: written };
  else if (isAttachment(written)) slot = { attachment: written };
  const attachments = byName(slot.attachment ?? slot.attachments ?? {}, name);
  const skinned = Object.values(skins).map((skin) => byName(skin[name] ?? {}, name));
  const [first] = [attachments, ...skinned].flatMap(Object.keys);
  return { bone: Object.hasOwn(bones, name) ? name : 'root', shown: first, ...slot, attachments };
}

function skinsJson(skins, slots, pose, minor) {
  const defaults = compact(mapValues(slots, (slot) => slot.attachments));
  const written = mapValues({ ...compact({ default: defaults }), ...skins }, (skin) =>
    mapValues(skin, (attachments, name) =>
      mapValues(byName(attachments, name), (attachment) =>
        attachmentJson(attachment, slots[name].bone, pose),
      ),
    ),
  );
  if (minor === '3.7') return written;
  return Object.entries(written).map(([name, attachments]) => ({ name, attachments }));
}

function constraintsJson({ ik = {}, physics = {} }, minor) {
  const list = (constraints) => Object.entries(constraints).map(([name, options]) => ({ name, ...options }));
  const kinds = { ik: list(ik), physics: isBefore(minor, '4.2') ? [] : list(physics) };
  let order = 0;
  if (isBefore(minor, '4.3'))
    return mapValues(kinds, (all) => all.map((one) => ({ ...one, order: order++ })));
  return {
    constraints: Object.entries(kinds).flatMap(([type, all]) => all.map((one) => ({ type, ...one }))),
  };
}

function boundsJson(bounds, slots, pose, minor) {
  const corners = Object.values(slots).flatMap(({ bone, attachments, shown }) =>
    drawnPoints(attachments[shown]).map((corner) => pose.toWorld(bone, corner)),
  );
  const [x, y, width, height] = (bounds ?? Object.values(extent(corners.length ? corners : [[0, 0]]))).map(
    round,
  );
  return minor === '3.7' ? { width, height } : { x, y, width, height };
}

function eventsJson({ events, animations = {} }) {
  const keyed = Object.values(animations).flatMap((animation) => animation.events ?? []);
  return { ...Object.fromEntries(keyed.map(([, name]) => [name, {}])), ...events };
}

/** The JSON that the editor of a Spine `minor`, such as `'4.2'`, would export for a description. */
export function skeletonJson(description, minor) {
  const spine = releaseOf(minor);
  const bones = bonesJson(description.bones, minor);
  const pose = setupPose(bones);
  const slots = mapValues(description.slots, (slot, name) => readSlot(slot, name, description));
  return compact({
    skeleton: { spine, ...boundsJson(description.bounds, slots, pose, minor) },
    bones,
    slots: Object.entries(slots).map(([name, { bone, color, dark, blend, shown }]) =>
      compact({ name, bone, color: rgba(color), dark: rgb(dark), blend, attachment: shown }),
    ),
    ...constraintsJson(description, minor),
    skins: skinsJson(description.skins, slots, pose, minor),
    events: eventsJson(description),
    animations: mapValues(description.animations, (animation) =>
      animationJson(animation, { slots, ik: description.ik }, minor),
    ),
  });
}
