import { parseAtlasText, samplingOf } from '../../loading/atlas.js';
import type { AtlasRegion } from '../../ports/atlas.js';
import { badSheet } from '../frames.js';
import { packedPage, type ListedFrame, type PackedFile } from '../packed-page.js';

function frameOf(url: string, region: AtlasRegion): ListedFrame {
  const { name, index, x, y, width, height, degrees, originalWidth, originalHeight } = region;
  if (![0, 90, 270].includes(degrees)) {
    throw badSheet(
      url,
      `turns the frame "${name}" by ${degrees} degrees. Pack it as rectangles, not polygons.`,
    );
  }
  return {
    // The packer took the index from a name such as `walk_3.png`.
    name: index < 0 ? name : `${name}_${index}`,
    indexed: index >= 0,
    kept: { x, y, width, height },
    rotated: degrees !== 0,
    anticlockwise: degrees === 90,
    sourceSize: { width: originalWidth, height: originalHeight },
    offset: { x: region.offsetX, y: originalHeight - height - region.offsetY },
  };
}

/** Reads a libGDX atlas, whose format Spine's shares. */
export function readLibgdx(url: string, text: string): PackedFile {
  if (!/^\s*(xy|bounds)\s*:/im.test(text)) {
    throw badSheet(
      url,
      'is no sprite sheet, or is cut off. Use the JSON, XML, plist or atlas that the packer wrote.',
    );
  }
  const pages = parseAtlasText(text, (flaw) => badSheet(url, flaw)).map((page) => {
    const frames = page.regions.map((region) => frameOf(url, region));
    return {
      ...packedPage(url, frames, { image: page.name, size: page, pma: page.pma }),
      sampling: samplingOf(page),
    };
  });
  if (!pages.length) throw badSheet(url, 'lists no frames. Export it again.');
  return { url, pages };
}
