import type { Rect } from '../ports/index.js';
import { SpineStageError } from '../shared/errors.js';
import { cached } from '../shared/memo.js';

/** A character of a `.fnt` file, in its pixels. */
export interface FontChar {
  page: number;
  area: Rect;
  x: number;
  y: number;
  advance: number;
}

/** The contents of a `.fnt` file. */
export interface FontFile {
  face: string;
  size: number;
  /** 0 where the file does not say. */
  lineHeight: number;
  /** The size that the pages had when the font was made, where the file says. */
  pageWidth: number;
  pageHeight: number;
  /** File names, by page id. */
  pages: ReadonlyMap<number, string>;
  chars: ReadonlyMap<string, FontChar>;
  /** By the two characters, joined. */
  kernings: ReadonlyMap<string, number>;
  /** For a font whose pages hold distances and not pictures: how many pixels their values span. */
  distanceRange: number | undefined;
}

type Attributes = Map<string, string>;

const TAGS = 'info|common|page|char|kerning|distanceField';
const QUOTED = `"[^"\\r\\n]*"|'[^'\\r\\n]*'`;
// A `>` may stand inside quotes, as in `letter=">"`, and some tools write `letter="""`.
const XML_TAG = new RegExp(`<(${TAGS})\\s((?:"""|${QUOTED}|[^<>"'])*)`, 'g');
const TEXT_TAG = new RegExp(`^[ \\t]*(${TAGS})[ \\t](.*)`, 'gm');
const ATTRIBUTE = new RegExp(`\\b(\\w+)(?:\\s*=\\s*("""|${QUOTED})|=(\\S*))`, 'g');
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };
const MAX_CODE_POINT = 0x10ffff;

/**
 * Reads BMFont's text or XML format. The XML goes through the same patterns as the text, since font tools
 * often write XML that no parser accepts. `name` is how messages call the file.
 */
export function parseFont(source: string, name = 'The font', url?: string): FontFile {
  const fail = (cause: string, remedy = 'Export the font again, in BMFont’s text or XML format.'): never => {
    throw new SpineStageError('bad-settings', `${name} ${cause}. ${remedy}`, { url });
  };
  if (source.startsWith('BMF')) fail('is a binary .fnt file');
  const tags = tagsOf(source.trimStart());
  const all = (tag: string) => tags.get(tag) ?? [];
  const number = (tag: Attributes | undefined, key: string, fallback?: number): number => {
    const text = tag?.get(key)?.trim();
    const value = text ? Number(text) : fallback;
    if (value !== undefined && Number.isFinite(value)) return value;
    const id = tag?.get('id');
    return fail(`has no number for "${key}"${id ? ` in the entry with id ${id}` : ''}`);
  };
  if (!all('char').length) fail('is not a bitmap font: it lists no characters');

  const pages = new Map(all('page').map((page) => [number(page, 'id', 0), page.get('file') ?? '']));
  const chars = new Map<string, FontChar>();
  for (const tag of all('char')) {
    const char = charOf(number(tag, 'id'));
    const [x, y, width, height] = ['x', 'y', 'width', 'height'].map((key) => number(tag, key));
    const area = { x, y, width, height } as Rect;
    const page = number(tag, 'page', 0);
    if (area.width > 0 && area.height > 0 && !pages.get(page)) fail(`names no image for its page ${page}`);
    const place = { x: number(tag, 'xoffset', 0), y: number(tag, 'yoffset', 0) };
    if (char) chars.set(char, { page, area, ...place, advance: number(tag, 'xadvance', area.width) });
  }

  const kernings = new Map<string, number>();
  for (const tag of all('kerning')) {
    kernings.set(charOf(number(tag, 'first')) + charOf(number(tag, 'second')), number(tag, 'amount', 0));
  }

  const [[info], [common], [field]] = [all('info'), all('common'), all('distanceField')];
  const lineHeight = number(common, 'lineHeight', 0);
  const tallest = () => [...chars.values()].reduce((height, { area }) => Math.max(height, area.height), 1);
  return {
    face: info?.get('face') ?? '',
    // BMFont writes a negative size for one that means the characters' height.
    size: Math.abs(number(info, 'size', 0) || lineHeight) || tallest(),
    lineHeight,
    pageWidth: number(common, 'scaleW', 0),
    pageHeight: number(common, 'scaleH', 0),
    pages,
    chars,
    kernings,
    distanceRange: field && field.get('fieldType') !== 'none' ? number(field, 'distanceRange', 4) : undefined,
  };
}

function tagsOf(source: string): Map<string, Attributes[]> {
  const xml = source.startsWith('<');
  const text = xml ? source.replace(/<!--.*?(?:-->|$)/gs, '') : source;
  const tags = new Map<string, Attributes[]>();
  for (const [, tag = '', body = ''] of text.matchAll(xml ? XML_TAG : TEXT_TAG)) {
    const attributes: Attributes = new Map();
    for (const [, key = '', quoted, bare = ''] of body.matchAll(ATTRIBUTE)) {
      const value = quoted?.slice(1, -1) ?? bare;
      attributes.set(key, xml ? unescapeXml(value) : value);
    }
    cached(tags, tag, () => []).push(attributes);
  }
  return tags;
}

function unescapeXml(text: string): string {
  return text.replace(/&(?:(amp|lt|gt|quot|apos)|#(x[\da-f]+|\d+));/gi, (_, name?: string, code?: string) =>
    name ? (ENTITIES[name.toLowerCase()] ?? '') : charOf(Number(`0${code}`)),
  );
}

/** Empty for what is no character, such as BMFont's -1 for its "missing" box. */
function charOf(code: number): string {
  return Number.isInteger(code) && code >= 0 && code <= MAX_CODE_POINT ? String.fromCodePoint(code) : '';
}
