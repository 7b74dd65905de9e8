import { parseXml, XmlElement, type XmlError } from '@rgrove/parse-xml';
import { headOf } from '../../loading/content.js';
import type { LoadedFile } from '../../loading/load-file.js';
import { badSheet } from '../frames.js';
import type { PackedFile } from '../packed-page.js';
import { readPlist } from './plist.js';
import { readSparrow } from './sparrow.js';

/** Comments and declarations, which hand edits leave malformed or out of place, and no sheet needs. */
const IGNORED = /<!--[^]*?(?:-->|$)|<\?[^]*?(?:\?>|$)|<!DOCTYPE[^>]*(?:>|$)/gi;
const BARE_AMPERSAND = /&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)/g;

/** UTF-8 wins over a declared encoding, as an editor that converts a file leaves its declaration be. */
function textOf(file: LoadedFile): string {
  try {
    return file.text('bad-sheet');
  } catch (error) {
    const declared = /^<\?xml[^>]*encoding=["']([\w-]+)/.exec(headOf(file.bytes))?.[1];
    try {
      return new TextDecoder(declared, { fatal: true }).decode(file.bytes);
    } catch {
      throw error;
    }
  }
}

/** Game engines' parsers let pass what a strict one refuses, so that is mended first. Lines keep their numbers. */
function rootOf(url: string, text: string): XmlElement {
  const mended = text
    .replace(IGNORED, (ignored) => ignored.replace(/.+/g, ''))
    .replace(BARE_AMPERSAND, '&amp;');
  try {
    // Not `DOMParser`, which a page that requires Trusted Types refuses.
    return parseXml(mended).root as XmlElement;
  } catch (error) {
    const { line } = error as Partial<XmlError>;
    throw badSheet(url, `is not valid XML${line ? ` at line ${line}` : ''}. Correct it, or export it again.`);
  }
}

const elementsIn = ({ children }: XmlElement) => children.filter((child) => child instanceof XmlElement);

const descendantsOf = (element: XmlElement): XmlElement[] =>
  elementsIn(element).flatMap((child) => [child, ...descendantsOf(child)]);

/** A `<dict>` gives a `Map`, which keeps the order of any keys. */
function plistValueOf(element: XmlElement | undefined): unknown {
  if (!element) return undefined;
  const { name } = element;
  const children = elementsIn(element);
  if (name === 'array') return children.map(plistValueOf);
  if (name !== 'dict') return name === 'true' || element.text;
  return new Map(
    children.flatMap((key, at) => (key.name === 'key' ? [[key.text, plistValueOf(children[at + 1])]] : [])),
  );
}

/** Reads a sheet of Starling, Sparrow or Cocos. */
export function readXmlSheet(url: string, file: LoadedFile): PackedFile {
  const root = rootOf(url, textOf(file));
  if (root.name === 'plist') return readPlist(url, plistValueOf(elementsIn(root)[0]));
  const atlases = [root, ...elementsIn(root)].filter(({ name }) => /^(texture)?atlas$/i.test(name));
  if (atlases.length)
    return { url, pages: atlases.map((atlas) => readSparrow(url, atlas, descendantsOf(atlas))) };
  throw badSheet(
    url,
    `is XML, but no sprite sheet: it holds a <${root.name}>. Use one with a <TextureAtlas> or a <plist>.`,
  );
}
