/**
 * A key is `[time, …values, curve?]`. The curve leads to the next key: linear when absent, else `stepped`,
 * an easing from curves.js or four Bézier handles. Bone values are relative to the setup pose.
 *
 *   bones: { arm: { rotate: [[0, degrees]], translate: [[0, x, y]], scale: [[0, x, y?]], shear: [[0, x, y]] } }
 *   slots: { arm: { color: [[0, 'ff000080']], alpha: [[0, 0.5]], twoColor: [[0, light, dark]],
 *                   attachment: [[0, name or null]], deform: [[0, [[dx, dy] for each point]]] } }
 *   ik: { reach: [[0, mix]] }
 *   drawOrder: [[0, { slot: places to move forward }], [1, {}]]
 *   events: [[0.5, name, { int, float, string }?]]
 *   duration: 2 // holds the first timeline's last key until then
 */
import { curveJson, splitLongTurns } from './curves.js';
import { compact, mapValues, rgb, rgba, round } from './values.js';
import { isBefore } from './versions.js';

const channelsOf = (hex) => hex.match(/../g).map((byte) => parseInt(byte, 16) / 255);

// Each of these turns the rest of a key into its JSON fields, its numeric channels and its curve.
const single = (field) => (value, curve) => ({ fields: { [field]: round(value) }, channels: [value], curve });
const pair = (x, y, curve) =>
  typeof y === 'number' ? { fields: { x: round(x), y: round(y) }, channels: [x, y], curve } : pair(x, x, y);
const color = (value, curve) => ({
  fields: { color: rgba(value) },
  channels: channelsOf(rgba(value)),
  curve,
});
const twoColor = (light, dark, curve) => ({
  fields: { light: rgba(light), dark: rgb(dark) },
  channels: channelsOf(rgba(light) + rgb(dark)),
  curve,
});
const ikMix = (bendPositive) => (mix, curve) => ({
  fields: { mix, bendPositive },
  channels: [mix, 0],
  curve,
});
const named = (name, values) => ({ fields: { name, ...values } });

function timeline(keys, read, minor) {
  const parsed = keys.map(([time, ...rest]) => ({ time, ...read(...rest) }));
  return parsed.map((key, index) => ({
    time: round(key.time),
    ...key.fields,
    ...curveJson(key, parsed[index + 1], minor),
  }));
}

function boneJson(timelines, minor) {
  return mapValues(timelines, (keys, kind) => {
    if (kind !== 'rotate') return timeline(keys, pair, minor);
    return isBefore(minor, '4.0')
      ? timeline(splitLongTurns(keys), single('angle'), minor)
      : timeline(keys, single('value'), minor);
  });
}

function slotJson(timelines, slot, minor) {
  const isSpine3 = isBefore(minor, '4.0');
  // Keyed as a whole colour on every minor, because Spine 3 has no alpha timeline.
  const alpha = (value, curve) => {
    const byte = Math.round(value * 255).toString(16);
    return color(rgb(slot.color ?? 'ffffff') + byte.padStart(2, '0'), curve);
  };
  const write = (keys, read) => keys && timeline(keys, read, minor);
  return compact({
    [isSpine3 ? 'color' : 'rgba']: write(timelines.color, color) ?? write(timelines.alpha, alpha),
    [isSpine3 ? 'twoColor' : 'rgba2']: write(timelines.twoColor, twoColor),
    attachment: write(timelines.attachment, named),
  });
}

/** Deforms the slot's setup attachment, in the default skin. */
function deformJson(keys, slot, minor) {
  const { weights } = slot.attachments[slot.shown];
  // A weighted point has an offset for each of its bones.
  const perBone = (offset, index) => (weights ? Object.keys(weights[index]).flatMap(() => offset) : offset);
  const parsed = keys.map(([time, offsets, curve]) => ({ time, offsets, curve }));
  const deform = parsed.map((key, index) => ({
    time: round(key.time),
    ...compact({ vertices: key.offsets?.flatMap(perBone).map(round) }),
    // The curve of a deform runs from 0 to 1 between each pair of keys.
    ...curveJson(
      { ...key, channels: [0] },
      parsed[index + 1] && { ...parsed[index + 1], channels: [1] },
      minor,
    ),
  }));
  return { [slot.shown]: isBefore(minor, '4.1') ? deform : { deform } };
}

function drawOrderJson(keys, slotNames) {
  return keys?.map(([time, moves = {}]) => {
    const moved = slotNames.filter((slot) => Object.hasOwn(moves, slot));
    return compact({ time, offsets: moved.map((slot) => ({ slot, offset: moves[slot] })) });
  });
}

function holdUntil(duration, { bones = {}, slots = {} }) {
  const [keys] = [...Object.values(bones), ...Object.values(slots)].flatMap(Object.values);
  if (!keys) throw new Error('An animation with a duration needs a bone or slot timeline to hold.');
  if (keys.at(-1).time < duration) keys.push({ ...keys.at(-1), time: duration });
}

export function animationJson(animation, { slots, ik }, minor) {
  function slotNamed(name) {
    if (!Object.hasOwn(slots, name)) throw new Error(`An animation keys the unknown slot "${name}".`);
    return slots[name];
  }
  const deforms = compact(
    mapValues(animation.slots, ({ deform }, name) => deform && deformJson(deform, slotNamed(name), minor)),
  );
  const json = compact({
    slots: compact(mapValues(animation.slots, (keyed, name) => slotJson(keyed, slotNamed(name), minor))),
    bones: mapValues(animation.bones, (keyed) => boneJson(keyed, minor)),
    ik: mapValues(animation.ik, (keys, name) => timeline(keys, ikMix(ik[name].bendPositive ?? true), minor)),
    [isBefore(minor, '4.1') ? 'deform' : 'attachments']: compact({ default: deforms }),
    drawOrder: drawOrderJson(animation.drawOrder, Object.keys(slots)),
    events: timeline(animation.events ?? [], named, minor),
  });
  if (animation.duration) holdUntil(animation.duration, json);
  return json;
}
