// Object literals here list their keys in the order of the file, as each value is read in turn.
import type { OldSkelReader } from './old-skel-reader.js';

const ATTACHMENT_TYPES = [
  'region',
  'boundingbox',
  'mesh',
  'linkedmesh',
  'path',
  'point',
  'clipping',
] as const;
/** Before 3.3. The last is a weighted linked mesh, which is stored like any linked mesh. */
const EARLY_TYPES = ['region', 'boundingbox', 'mesh', 'weightedmesh', 'linkedmesh', 'linkedmesh'] as const;

type AttachmentType = (typeof ATTACHMENT_TYPES | typeof EARLY_TYPES)[number];

/** A default skin with no slots is not there, and takes no index. */
export function readSkins(input: OldSkelReader): object {
  const skin = () =>
    input.recordBy(input.slots, () => input.record(() => [input.name(), readAttachment(input)]));
  const defaultSkin = skin();
  const hasDefault = Object.keys(defaultSkin).length > 0;
  if (hasDefault) input.skins.push('default');
  return {
    ...(hasDefault && { default: defaultSkin }),
    ...input.record(() => [input.name(input.skins), skin()]),
  };
}

function readAttachment(input: OldSkelReader): object {
  const name = input.text();
  const type = input.oneOf<AttachmentType>(input.since('3.3') ? ATTACHMENT_TYPES : EARLY_TYPES);
  return { name, type, ...readAttachmentFields(input, type) };
}

function readAttachmentFields(input: OldSkelReader, type: AttachmentType): object {
  const editorSize = () => (input.forEditor ? input.floats('width', 'height') : {});
  switch (type) {
    case 'region':
      return {
        path: input.text(),
        ...input.placement(),
        ...input.floats('width', 'height'),
        color: input.color(),
      };
    case 'mesh':
    case 'weightedmesh':
      return {
        path: input.text(),
        ...readMeshFields(input, type === 'weightedmesh'),
        hull: input.count(),
        ...(input.forEditor && {
          edges: input.list(() => (input.since('3.1') ? input.short() : input.count())),
        }),
        ...editorSize(),
      };
    case 'linkedmesh':
      return {
        path: input.text(),
        color: input.color(),
        skin: input.text(),
        parent: input.text(),
        deform: input.flag(),
        ...editorSize(),
      };
    case 'path': {
      const path = { closed: input.flag(), constantSpeed: input.flag(), ...readVertices(input) };
      return { ...path, lengths: input.floatList(path.vertexCount / 3), ...input.editorColor() };
    }
    case 'point':
      return { ...input.floats('rotation', 'x', 'y'), ...input.editorColor() };
    case 'boundingbox':
      if (input.since('3.3')) return { ...readVertices(input), ...input.editorColor() };
      return { vertices: input.floatList(input.count() * (input.since('3.1') ? 2 : 1)) };
    case 'clipping':
      return { end: input.oneOf(input.slots), ...readVertices(input), ...input.editorColor() };
  }
}

/** `isWeighted` counts only before 3.3, where the attachment's type says so. */
function readMeshFields(input: OldSkelReader, isWeighted: boolean): object {
  const triangles = () => input.list(() => input.short());
  if (!input.since('3.1'))
    return {
      uvs: input.floatList(),
      triangles: triangles(),
      vertices: input.floatList(),
      color: input.color(),
    };
  const mesh = { color: input.color(), uvs: input.floatList(input.count() * 2), triangles: triangles() };
  return {
    ...mesh,
    ...readVertices(input, mesh.uvs.length / 2, input.since('3.3') ? input.flag() : isWeighted),
  };
}

/** A weighted vertex is its number of bones, then each one's index, x, y and weight. Before 3.3, all are floats. */
function readVertices(
  input: OldSkelReader,
  vertexCount = input.count(),
  isWeighted = input.flag(),
): { vertexCount: number; vertices: number[] } {
  const integer = (below?: number) => (input.since('3.3') ? input.count(below) : input.float());
  const weighted = () => {
    const weights = input.list(() => [integer(input.bones.length), ...input.floatList(3)], integer());
    return [weights.length, ...weights.flat()];
  };
  const vertices = isWeighted ? input.list(weighted, vertexCount).flat() : input.floatList(vertexCount * 2);
  return { vertexCount, vertices };
}
