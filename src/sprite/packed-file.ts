import type { Point, Rect, Size } from '../shared/geometry.js';
import { badSheet, numberOf, checkFrameCount, type SheetFrame } from './frames.js';

type Json = Readonly<Record<string, unknown>>;

/** An image of a packed sheet, and the frames on it. */
export interface PackedPage {
  /** As the file writes it. Aseprite leaves it out when it exports the data alone. */
  image: string | undefined;
  /** Pixels to a unit. */
  resolution: number;
  /** The image's size when it was packed. */
  size: Size | undefined;
  frames: Omit<SheetFrame, 'page'>[];
}

/** One file from TexturePacker, Aseprite or a tool that writes their JSON. */
export interface PackedFile {
  url: string;
  pages: PackedPage[];
  /** The other files of a multipack. */
  related: string[];
  /** Frame names by animation, which may lie in the related files. */
  animations: [string, unknown][];
  tags: Json[];
}

const REMEDY = 'Export it again as JSON (hash or array) from TexturePacker or Aseprite.';

const LAST_NUMBER = /(?<!\d)\d+(?=\D*$)/;

const objectOf = (value: unknown) => (typeof value === 'object' && value ? value : {}) as Json;
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function pointOf(value: unknown): Point | undefined {
  const point = { x: numberOf(objectOf(value).x), y: numberOf(objectOf(value).y) };
  return Number.isFinite(point.x + point.y) ? point : undefined;
}

/** It may be empty: some packers trim a transparent frame to nothing. */
function rectOf(value: unknown): Rect | undefined {
  const { x = 0, y = 0, w, h } = objectOf(value);
  const rect = { x: numberOf(x), y: numberOf(y), width: numberOf(w), height: numberOf(h) };
  return Object.values(rect).every(Number.isFinite) && rect.width >= 0 && rect.height >= 0 ? rect : undefined;
}

function readFrame(url: string, name: string, json: Json, resolution: number): PackedPage['frames'][number] {
  const kept = rectOf(json.frame);
  if (!kept) throw badSheet(url, `gives the frame "${name}" no "frame" with an x, y, w and h. ${REMEDY}`);
  const rotated = json.rotated === true || json.rotated === 'true';
  const { width, height } = rectOf(json.sourceSize) ?? kept;
  const { x, y } = pointOf(json.spriteSourceSize) ?? { x: 0, y: 0 };
  const trimmed = x !== 0 || y !== 0 || width !== kept.width || height !== kept.height;
  const milliseconds = numberOf(json.duration);
  return {
    name,
    width: width / resolution,
    height: height / resolution,
    area: rotated ? { ...kept, width: kept.height, height: kept.width } : kept,
    rotated,
    untrimmed: trimmed ? { x, y, width, height } : undefined,
    duration: milliseconds > 0 && milliseconds < Infinity ? milliseconds / 1000 : undefined,
    anchor: pointOf(json.anchor ?? json.pivot),
  };
}

/**
 * `@2x` in a name decides. A `scale` below 1 does not: TexturePacker gives that to the plain partner of
 * an `@2x` sheet, and the two must draw at one size.
 */
function resolutionOf(names: readonly (string | undefined)[], scale: unknown): number {
  const suffixes = names.map((name) => /(?:@|%40)(\d*\.?\d+)x[^/\\]*$/i.exec(name?.split('?')[0] ?? '')?.[1]);
  const candidates = [...suffixes.map(Number), Math.max(numberOf(scale), 1)];
  return candidates.find((value) => value > 0 && value < Infinity) ?? 1;
}

/** Tags count frames in order. A tool that sorts keys changes that order, but the numbers in the names restore it. */
function inNumberedOrder(entries: [string, unknown][]): [string, unknown][] {
  const stems = new Set(entries.map(([name]) => name.replace(LAST_NUMBER, '')));
  const numberIn = (name: string) => Number(LAST_NUMBER.exec(name)?.[0]);
  return stems.size === 1 ? entries.toSorted(([a], [b]) => numberIn(a) - numberIn(b)) : entries;
}

function readPage(url: string, frames: unknown, meta: Json): PackedPage {
  const entries = Object.entries(objectOf(frames));
  if (!entries.length) throw badSheet(url, `lists no "frames". ${REMEDY}`);
  checkFrameCount(url, entries.length);
  const image = typeof meta.image === 'string' && meta.image.trim() ? meta.image.trim() : undefined;
  const resolution = resolutionOf([image, url.startsWith('data:') ? '' : url], meta.scale);
  const ordered = 'frameTags' in meta && !Array.isArray(frames) ? inNumberedOrder(entries) : entries;
  const read = ordered.map(([key, value]) => {
    const json = objectOf(value);
    const name = Array.isArray(frames) && typeof json.filename === 'string' ? json.filename : key;
    return readFrame(url, name, json, resolution);
  });
  return { image, resolution, size: rectOf(meta.size), frames: read };
}

export function readPackedFile(url: string, value: unknown): PackedFile {
  const json = objectOf(value);
  const meta = objectOf(json.meta);
  if ('bones' in json) throw badSheet(url, 'is a Spine skeleton. Show it with <spine-anim>.');
  // Phaser's multipack is one file with a list of pages.
  const textures = listOf(json.textures).map(objectOf);
  return {
    url,
    pages: textures.length
      ? textures.map((page) => readPage(url, page.frames, page))
      : [readPage(url, json.frames, meta)],
    related: listOf(meta.related_multi_packs).filter((name) => typeof name === 'string'),
    animations: Object.entries(objectOf(json.animations)),
    tags: listOf(meta.frameTags).map(objectOf),
  };
}
