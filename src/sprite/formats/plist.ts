import type { Point, Rect, Size } from '../../shared/geometry.js';
import { isRecord } from '../../shared/is-record.js';
import { packedPage, type ListedFrame, type PackedFile } from '../packed-page.js';

/** A dictionary of a plist: a `Map` from XML, or an object from a binary file. */
class Dict {
  readonly entries: ReadonlyMap<string, unknown>;

  constructor(value: unknown) {
    this.entries = value instanceof Map ? value : new Map(Object.entries(isRecord(value) ? value : {}));
  }

  dict(key: string): Dict {
    return new Dict(this.entries.get(key));
  }

  text(key: string): string | undefined {
    const value = this.entries.get(key) as object | string | number | boolean | undefined;
    return typeof value === 'object' ? undefined : String(value ?? '').trim() || undefined;
  }

  flag(key: string): boolean {
    return /^(true|yes|1)$/i.test(this.text(key) ?? '');
  }

  /** Those of some keys in turn. One may hold several, as in `{{0, 0}, {32, 48}}`. */
  numbers(...keys: string[]): number[] {
    return keys.flatMap((key) => this.text(key)?.match(/[^\s{},]+/g) ?? []).map(Number);
  }
}

const sizeOf = ([width = NaN, height = NaN]: number[]): Size => ({ width, height });

/** Cocos measures from centre to centre with y up, and rounds. The rectangle that it ignores is exact, if it agrees. */
function offsetOf(frame: Dict, kept: Size, source: Size): Point {
  const [right = 0, up = 0] = frame.numbers('spriteOffset', 'offset', 'offsetX', 'offsetY');
  const x = (source.width - kept.width) / 2 + right;
  const y = (source.height - kept.height) / 2 - up;
  const [left = NaN, top = NaN] = frame.numbers('sourceColorRect', 'spriteColorRect');
  return Math.abs(left - x) < 1 && Math.abs(top - y) < 1 ? { x: left, y: top } : { x, y };
}

/** Each format has keys of its own, and files misstate theirs. The keys here are those of format 3, of 1 and 2, and of 0. */
function readFrame(name: string, frame: Dict): ListedFrame {
  const [x = NaN, y = NaN, ...sides] = frame.numbers('textureRect', 'frame', 'x', 'y', 'width', 'height');
  const kept: Rect = { x, y, ...sizeOf([...frame.numbers('spriteSize'), ...sides]) };
  const listed = sizeOf(
    frame.numbers('spriteSourceSize', 'sourceSize', 'originalWidth', 'originalHeight').map(Math.abs),
  );
  const sourceSize = listed.width && listed.height ? listed : kept;
  const [anchorX = NaN, anchorY = NaN] = frame.numbers('anchor');
  return {
    name,
    kept,
    rotated: frame.flag('textureRotated') || frame.flag('rotated'),
    sourceSize,
    offset: offsetOf(frame, kept, sourceSize),
    anchor: { x: anchorX, y: 1 - anchorY },
    mesh: { corners: frame.numbers('verticesUV'), indices: frame.numbers('triangles') },
  };
}

/** Reads a Cocos sheet, of format 0 to 3. */
export function readPlist(url: string, plist: unknown): PackedFile {
  const root = new Dict(plist);
  const frames = [...root.dict('frames').entries].flatMap(([name, value]) => {
    const entry = new Dict(value);
    const frame = readFrame(name, entry);
    // A frame that is the same as another is stored as its alias.
    const aliases = [entry.entries.get('aliases')].flat().filter((alias) => typeof alias === 'string');
    return [frame, ...aliases.filter(Boolean).map((name) => ({ ...frame, name }))];
  });
  const metadata = root.dict('metadata');
  const page = packedPage(url, frames, {
    image: metadata.text('realTextureFileName') ?? metadata.text('textureFileName'),
    size: sizeOf([...metadata.numbers('size'), ...root.dict('texture').numbers('width', 'height')]),
    pma: metadata.flag('premultiplyAlpha') || metadata.flag('premultipliedAlpha'),
  });
  return { url, pages: [page] };
}
