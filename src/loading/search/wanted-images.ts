import { isRecord } from '../../shared/is-record.js';
import { enforceLimit } from '../../shared/content-limits.js';
import { SkelReader } from '../../versions/skel-reader.js';
import { readSkelHeader } from '../skel-header.js';
import type { SkeletonFile } from '../skeleton-file.js';
import { imageAttachments } from '../skeleton-json.js';

const FEW_NAMES = 8;

/** The images that a skeleton shows, as far as they can be told with no runtime. */
export interface WantedImages {
  names: string[];
  /** False for a `.skel`, which lists them among the names of other things. */
  isExact: boolean;
  /** The images folder of the Spine project. */
  folder: string | undefined;
}

export function wantedImages({ skeleton, minor }: SkeletonFile, file: string): WantedImages {
  if (skeleton instanceof Uint8Array) return wantedBySkel(skeleton, minor ?? '');
  const { skeleton: header } = skeleton as { skeleton?: { images?: unknown } };
  const names = imageAttachments(skeleton).flatMap(([key, { name = key, path = name, sequence }]) =>
    isRecord(sequence) ? framesOf(String(path), sequence, file) : String(path),
  );
  const folder = typeof header?.images === 'string' ? header.images : undefined;
  return { names: [...new Set(names)], isExact: true, folder };
}

function framesOf(path: string, sequence: Record<string, unknown>, file: string): string[] {
  const { count, start = 1, digits } = sequence;
  enforceLimit('framesPerClip', Number(count) || 0, `A sequence of ${file}`);
  const width = Math.min(Number(digits), 32);
  const numberAt = (at: number) => String(Number(start) + at).padStart(width, '0');
  return Array.from({ length: Number(count) }, (_, at) => path + numberAt(at));
}

/** A .skel with no size and few names has no images, as in a layout, and is not worth dozens of failing requests. */
function wantedBySkel(bytes: Uint8Array, minor: string): WantedImages {
  try {
    const { width, strings, imagesPath } = readSkelHeader(new SkelReader(bytes), minor);
    const hasImages = width > 0 || strings.length > FEW_NAMES;
    return { names: hasImages ? strings : [], isExact: false, folder: imagesPath };
  } catch {
    // The runtime reports the damage.
    return { names: [], isExact: false, folder: undefined };
  }
}
