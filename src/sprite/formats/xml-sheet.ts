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

/** Game engines' parsers let pass what a browser's refuses, so that is mended first. Lines keep their numbers. */
function parseXml(url: string, text: string): Element {
  const mended = text
    .replace(IGNORED, (ignored) => ignored.replace(/.+/g, ''))
    .replace(BARE_AMPERSAND, '&amp;');
  const parsed = new DOMParser().parseFromString(mended, 'application/xml');
  const fault = parsed.querySelector('parsererror');
  if (!fault) return parsed.documentElement;
  const line = /line\D{1,9}(\d+)/i.exec(fault.textContent)?.[1];
  throw badSheet(url, `is not valid XML${line ? ` at line ${line}` : ''}. Correct it, or export it again.`);
}

/** Reads a sheet of Starling, Sparrow or Cocos. */
export function readXmlSheet(url: string, file: LoadedFile): PackedFile {
  if (headOf(file.bytes).startsWith('bplist')) {
    throw badSheet(
      url,
      'is a binary plist. Use the one that the packer wrote, or run "plutil -convert xml1" on it.',
    );
  }
  const root = parseXml(url, textOf(file));
  if (root.localName === 'plist') return readPlist(url, root);
  const atlases = [root, ...root.children].filter(({ localName }) => /^(texture)?atlas$/i.test(localName));
  if (atlases.length) return { url, pages: atlases.map((atlas) => readSparrow(url, atlas)) };
  throw badSheet(
    url,
    `is XML, but no sprite sheet: it holds a <${root.localName}>. Use one with a <TextureAtlas> or a <plist>.`,
  );
}
