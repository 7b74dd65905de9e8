// Says what a file is, once it has turned out not to be what an element asked for.
import { isSpineStageError } from '../shared/errors.js';
import { decodeText, headOf, isImage, UNREADABLE } from './content.js';
import type { LoadedFile } from './load-file.js';

/** Other tools' files that lie beside Spine exports, or have the same extensions. */
const FOREIGN_FORMATS: [name: string, signature: RegExp][] = [
  ['a DragonBones skeleton', /^DBDT|"armature"\s*:\s*\[|<dragonBones[\s>]/],
  ['a DragonBones texture atlas', /"SubTexture"\s*:\s*\[/],
  ['a Cocos Studio armature', /"armature_data"\s*:|<skeleton\s[^]*<armatures>/],
  ['a Cocos Studio scene', /"(widgetTree|gameobjects|ObjectData)"\s*:|<Game(Project)?File[\s>]/],
  ['a Cocos Creator asset', /"__type__"\s*:\s*"(sp|cc|dragonBones)\./],
  ['a Defold atlas', /^\s*(images|animations)\s*\{[^]*\bimage\s*:\s*"/m],
  ['a Defold tile source', /^tile_width\s*:/m],
  ['a Defold Spine scene or model', /^spine_(json|scene)\s*:/m],
];

function foreignFormatOf({ name, bytes }: LoadedFile): string | undefined {
  if (/\.csb$/i.test(name)) return 'a Cocos Studio scene';
  const text = decodeText(bytes);
  return FOREIGN_FORMATS.find(([, signature]) => signature.test(text))?.[0];
}

/** The rest of a sentence that starts with the name of a file that is no skeleton. */
function whyNoSkeleton({ name, bytes }: LoadedFile): string {
  const text = decodeText(bytes);
  if (isImage(bytes)) return 'is an image, and not a skeleton';
  if (/^\s*[{[]/.test(text)) {
    if (/"frames"\s*:/.test(text)) return 'is a sprite sheet, for <sprite-anim>, and not a skeleton';
    if (/"bundles"\s*:/.test(text)) return 'is a manifest, for <spine-layout>, and not a skeleton';
    return 'is JSON, but not a skeleton: it has no "bones"';
  }
  if (/^\s*size\s*:/m.test(text)) return 'is an atlas, and not a skeleton';
  if (/\.spine$/i.test(name)) return "is the Spine editor's project, and not an export";
  const orTooOld = /\.skel\b/i.test(name) ? ', or it is a .skel from before Spine 2.1, whose JSON plays' : '';
  return `is not a Spine skeleton, or its start is damaged${orTooOld}`;
}

function whyUndecodable({ bytes }: LoadedFile): string {
  if (isImage(bytes))
    return 'is damaged or cut off, or this browser lacks its format. Export or upload it again.';
  if (headOf(bytes).includes('<svg')) return 'is an SVG, which has no pixels. Export it as PNG or WebP.';
  return 'is not an image that a browser reads. Export it as PNG or WebP.';
}

/** A more exact error than the `failure` to read a file as a `kind`, where its content allows one. */
export function explainFailure(file: LoadedFile, kind: string, failure: unknown): Error | undefined {
  if (!isSpineStageError(failure) || !failure.code.startsWith('bad-')) return undefined;
  const foreign = foreignFormatOf(file);
  const explain = (flaw: string) => file.error(failure.code, flaw, failure);
  if (foreign) return explain(`is ${foreign}, and not ${kind}. Export the art as ${kind}, and use that.`);
  if (!failure.message.endsWith(UNREADABLE)) return undefined;
  if (kind === 'an image') return explain(whyUndecodable(file));
  return explain(`${whyNoSkeleton(file)}. Use the .json or .skel that Spine writes with "Export".`);
}
