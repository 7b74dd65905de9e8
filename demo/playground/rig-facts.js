// What the playground shows of a rig and no element tells. It reads the Spine core's parsed data, since a
// skeleton that code has taken hold of is no longer baked.

const dataOf = (rig) => rig.data.data;

/** Spine's own is 30, and an export states it only along with its nonessential data. */
export const fpsOf = (rig) => (rig && dataOf(rig).fps) || 30;

/** The `time` and `name` of each event that is keyed in an animation. */
export function eventsIn(rig, animation) {
  const { timelines = [] } = dataOf(rig).animations.find(({ name }) => name === animation) ?? {};
  return timelines.flatMap(({ events = [] }) => events.map(({ time, data: { name } }) => ({ time, name })));
}

/** Of the images that it has on now. A region has four. */
export function verticesOf(rig) {
  const { slots, skins, defaultSkin } = dataOf(rig);
  const worn = [defaultSkin, ...rig.skins.map((name) => skins.find((skin) => skin.name === name))];
  return slots.reduce((total, { name, index }) => {
    const shown = rig.slot(name).attachment;
    const { triangles, worldVerticesLength, width } =
      worn
        .flatMap((skin) => Object.values(skin?.attachments[index] ?? {}))
        .findLast(({ name }) => name === shown) ?? {};
    return total + (triangles ? worldVerticesLength / 2 : width ? 4 : 0);
  }, 0);
}
