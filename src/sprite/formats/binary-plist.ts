import { parseBinary } from 'plist';
import type { LoadedFile } from '../../loading/load-file.js';
import { badSheet } from '../frames.js';
import type { PackedFile } from '../packed-page.js';
import { readPlist } from './plist.js';

/** Reads a Cocos sheet as Xcode converts it for an app's bundle. */
export function readBinaryPlist(url: string, { bytes }: LoadedFile): PackedFile {
  let plist: unknown;
  try {
    plist = parseBinary(bytes);
  } catch {
    throw badSheet(url, 'is a binary plist that is cut off or damaged. Export or upload it again.');
  }
  return readPlist(url, plist);
}
