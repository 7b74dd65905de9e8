import type { Point, Rect } from '../shared/geometry.js';
import { badSheet, numberOf } from './frames.js';
import { LAST_NUMBER, lastNumberIn } from './numbered-clips.js';
import { packedPage, type ListedFrame, type PackedFile, type PackedPage } from './packed-page.js';

type Json = Readonly<Record<string, unknown>>;

const REMEDY = 'Export it again as JSON (hash or array) from TexturePacker or Aseprite.';

const objectOf = (value: unknown) => (typeof value === 'object' && value ? value : {}) as Json;
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const numbersOf = (value: unknown) => listOf(value).flat().map(numberOf);

function pointOf(value: unknown): Point | undefined {
  const point = { x: numberOf(objectOf(value).x), y: numberOf(objectOf(value).y) };
  return Number.isFinite(point.x + point.y) ? point : undefined;
}

/** It may be empty: some packers trim a transparent frame to nothing. */
function rectOf(value: unknown): Rect | undefined {
  const { x = 0, y = 0, width, height, w = width, h = height } = objectOf(value);
  const rect = { x: numberOf(x), y: numberOf(y), width: numberOf(w), height: numberOf(h) };
  return Object.values(rect).every(Number.isFinite) && rect.width >= 0 && rect.height >= 0 ? rect : undefined;
}

/** Aseprite counts its inner padding, which is the same on every side, in a frame's rectangle and not in its source's. */
function withoutPadding(area: Rect, source: Rect = area): Rect {
  const padding = (area.width - source.width) / 2;
  const isPadded = padding > 0 && Number.isInteger(padding) && area.height - source.height === 2 * padding;
  return isPadded ? { ...source, x: area.x + padding, y: area.y + padding } : area;
}

function readFrame(url: string, name: string, json: Json): ListedFrame {
  const area = rectOf(json.frame ?? json);
  if (!area) throw badSheet(url, `gives the frame "${name}" no "frame" with an x, y, w and h. ${REMEDY}`);
  // Some tools fill the trim of an untrimmed frame with its place on the image.
  const trim = json.trimmed === false || json.trimmed === 'false' ? {} : json;
  const milliseconds = numberOf(json.duration);
  return {
    name,
    kept: 'duration' in json ? withoutPadding(area, rectOf(json.spriteSourceSize)) : area,
    rotated: json.rotated === true || json.rotated === 'true',
    sourceSize: rectOf(trim.sourceSize),
    offset: pointOf(trim.spriteSourceSize),
    duration: milliseconds > 0 && milliseconds < Infinity ? milliseconds / 1000 : undefined,
    anchor: pointOf(json.anchor ?? json.pivot),
    mesh: { corners: numbersOf(json.verticesUV), indices: numbersOf(json.triangles) },
  };
}

/** Tags count frames in order. A tool that sorts keys changes that order, but the numbers in the names restore it. */
function inNumberedOrder(entries: [string, unknown][]): [string, unknown][] {
  const stems = new Set(entries.map(([name]) => name.replace(LAST_NUMBER, '')));
  return stems.size === 1 ? entries.toSorted(([a], [b]) => lastNumberIn(a) - lastNumberIn(b)) : entries;
}

function readPage(url: string, frames: unknown, meta: Json): PackedPage {
  const entries = Object.entries(objectOf(frames));
  if (!entries.length) throw badSheet(url, `lists no "frames". ${REMEDY}`);
  const image = typeof meta.image === 'string' ? meta.image : undefined;
  const ordered = 'frameTags' in meta && !Array.isArray(frames) ? inNumberedOrder(entries) : entries;
  const read = ordered.map(([key, value]) => {
    const json = objectOf(value);
    const name = Array.isArray(frames) && typeof json.filename === 'string' ? json.filename : key;
    return readFrame(url, name, json);
  });
  return packedPage(url, read, { image, size: rectOf(meta.size), scale: numberOf(meta.scale) });
}

/** TexturePacker writes lists by name. People also write objects with `frames`, and list those with a `name` or a `key`. */
function animationsOf(value: unknown): [string, unknown][] {
  return Object.entries(objectOf(value)).map(([index, animation]) => {
    const { key, name = key, frames = animation } = objectOf(animation);
    return [Array.isArray(value) && typeof name === 'string' ? name : index, frames];
  });
}

/** Reads the JSON of TexturePacker, Aseprite, Phaser, or a tool that writes theirs. */
export function readPackedFile(url: string, value: unknown): PackedFile {
  const json = objectOf(value);
  const meta = objectOf(json.meta);
  if ('bones' in json) throw badSheet(url, 'is a Spine skeleton. Show it with <spine-anim>.');
  // Phaser's multi-atlas is one file with a list of pages, of which some may be empty.
  const textures = listOf(json.textures)
    .map(objectOf)
    .filter(({ frames }) => Object.keys(objectOf(frames)).length);
  return {
    url,
    pages: textures.length
      ? textures.map((page) => readPage(url, page.frames, page))
      : [readPage(url, json.frames, meta)],
    related: listOf(meta.related_multi_packs).filter((name) => typeof name === 'string'),
    animations: animationsOf(json.animations),
    tags: listOf(meta.frameTags).map(objectOf),
  };
}
