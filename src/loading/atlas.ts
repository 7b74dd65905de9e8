import type { AtlasPage, AtlasRegion } from '../ports/atlas.js';
import type { TextureOptions } from '../ports/display.js';
import { headOf, isImage } from './content.js';
import type { FoundFile, LoadedFile } from './load-file.js';

/** An atlas file. With `pages`, these are loose images, and `file` is the skeleton. */
export interface FoundAtlas extends FoundFile {
  pages?: AtlasPage[];
  /** Whether the atlas was found by guessing its name, and not given. */
  isGuess?: boolean;
  /** The atlas to load instead, once this one has failed as stale. */
  replacement?: FoundFile;
}

type NumberPair = [number, number];

/** A name, and the `key: value, value` lines under it. */
interface Block {
  name: string;
  line: number;
  fields: Map<string, string[]>;
}

/**
 * A name may hold a colon too, as in `C:\a.png` or `mod:sword`. So an unknown key counts only before a space or a
 * number.
 */
const FIELD =
  /^(size|format|filter|repeat|pma|rotate|xy|orig|offsets?|bounds|index|\w+(?=\s*:(?:\s|[-\d.,\s]*$)))\s*:(.*)$/i;
const REGION_FIELDS = ['bounds', 'xy', 'rotate'];
const REMEDY = 'Export it again.';

function blocksOf(text: string): Block[] {
  const blocks: Block[] = [];
  text.split(/\r\n?|\n/).forEach((untrimmed, index) => {
    const line = untrimmed.trim();
    const [, key, values] = FIELD.exec(line) ?? [];
    if (key && values !== undefined)
      blocks.at(-1)?.fields.set(key.toLowerCase(), values.trim().split(/\s*,\s*/));
    else if (line) blocks.push({ name: line, line: index + 1, fields: new Map() });
  });
  return blocks;
}

/** Reads the atlas of any Spine version, and throws for a file that is no atlas. */
export function parseAtlas(file: LoadedFile): AtlasPage[] {
  const fault = (flaw: string) => file.error('bad-atlas', flaw);
  const isOther = isImage(file.bytes) || /^[{[]\s*["{]/.test(headOf(file.bytes));
  const blocks = isOther ? [] : blocksOf(file.text('bad-atlas'));
  if (blocks.some(isRegion)) return pagesOf(blocks, fault);
  throw fault(
    'is not a Spine atlas, or is cut off: it lists no regions. Use the .atlas file that Spine exports.',
  );
}

/** `fault` makes the error for a flaw, which is the rest of a sentence about the atlas. */
export function parseAtlasText(text: string, fault: ErrorMaker): AtlasPage[] {
  return pagesOf(blocksOf(text), fault);
}

/** Pages are told from regions by their fields, so blank lines that an editor added or dropped do no harm. */
function pagesOf(blocks: readonly Block[], atlasFault: ErrorMaker): AtlasPage[] {
  const pages: AtlasPage[] = [];
  for (const block of blocks) {
    const fault = (flaw: string) =>
      atlasFault(`is damaged at line ${block.line}: "${block.name.slice(0, 80)}" ${flaw}. ${REMEDY}`);
    const page = pages.at(-1);
    if (isRegion(block)) {
      if (!page) throw fault('comes before any page');
      page.regions.push(readRegion(block, page, fault));
    } else if (block.fields.size || /\.\w+$/.test(block.name)) {
      pages.push(readPage(block, fault));
    } else throw fault('has no bounds, as if the file were cut off');
  }
  return pages.filter((page) => page.regions.length);
}

function isRegion({ fields }: Block): boolean {
  return REGION_FIELDS.some((key) => fields.has(key));
}

type ErrorMaker = (flaw: string) => Error;

function numbersOf({ fields }: Block, key: string, count: number, fault: ErrorMaker): number[] | undefined {
  const numbers = fields.get(key)?.map((value) => (value ? Math.trunc(Number(value)) : NaN));
  if (numbers && (numbers.length !== count || !numbers.every(Number.isSafeInteger))) {
    throw fault(`needs ${count === 1 ? 'a number' : `${count} numbers`} for "${key}"`);
  }
  return numbers;
}

function readPage(block: Block, fault: ErrorMaker): AtlasPage {
  const word = (key: string) => block.fields.get(key)?.[0]?.toLowerCase();
  const size = numbersOf(block, 'size', 2, fault);
  const [width = 0, height = 0] = size?.every((side) => side > 0) ? size : [];
  // Packers leave the line out for Nearest. Unity calls that `Point`, and every other filter smooths.
  const [min = 'Nearest', mag = min] =
    block.fields.get('filter')?.map((name) => (/^(nearest|point)$/i.test(name) ? 'Nearest' : 'Linear')) ?? [];
  return {
    name: block.name,
    width,
    height,
    pma: block.fields.has('pma') ? word('pma') === 'true' : undefined,
    filter: [min, mag],
    repeat: word('repeat')?.match(/^[xy]+$/)?.[0],
    regions: [],
  };
}

export function samplingOf({ filter }: AtlasPage): TextureOptions {
  return { mipmaps: filter?.[0] !== 'Nearest', pixelated: filter?.[1] === 'Nearest' };
}

function readRegion(block: Block, page: AtlasPage, fault: ErrorMaker): AtlasRegion {
  const pair = (key: string) => numbersOf(block, key, 2, fault) as NumberPair | undefined;
  const pairs = (key: string) => {
    const numbers = numbersOf(block, key, 4, fault);
    return numbers && ([numbers.slice(0, 2), numbers.slice(2)] as [NumberPair, NumberPair]);
  };
  const [xy, size] = pairs('bounds') ?? [pair('xy'), pair('size')];
  if (!xy || !size) throw fault('has no bounds, as if the file were cut off');
  const [offset, orig] = pairs('offsets') ?? [pair('offset'), pair('orig')];

  const rotate = block.fields.get('rotate')?.[0]?.toLowerCase() ?? 'false';
  const [degrees = 0] =
    rotate === 'true' ? [90] : rotate === 'false' ? [] : (numbersOf(block, 'rotate', 1, fault) ?? []);
  const [index = -1] = numbersOf(block, 'index', 1, fault) ?? [];
  const [x, y] = xy;
  const [width, height] = size;
  const [offsetX, offsetY] = offset ?? [0, 0];
  const [originalWidth, originalHeight] = orig?.some(Boolean) ? orig : size;
  const { name } = block;
  return { name, page, x, y, width, height, degrees, offsetX, offsetY, originalWidth, originalHeight, index };
}
