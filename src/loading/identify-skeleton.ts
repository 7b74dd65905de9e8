import type { LoadedFile } from './load-file.js';
import { wantedImages } from './search/wanted-images.js';
import { readSkeletonFile } from './skeleton-file.js';
import { isNesting, skeletonIdsFor, slotNamesOf } from './slot-names.js';

export async function asSkeleton(file: LoadedFile) {
  const read = await readSkeletonFile(file);
  const slots = slotNamesOf(read);
  const nests = [...new Set(slots.filter(isNesting).flatMap(skeletonIdsFor))];
  const regions = wantedImages(read, file.name).names;
  return { kind: 'skeleton' as const, version: read.version, binary: read.binary, slots, nests, regions };
}
