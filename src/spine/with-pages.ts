import { parseAtlasText } from '../loading/atlas.js';
import type { SkeletonSource } from '../ports/index.js';
import { SpineStageError } from '../shared/errors.js';
import { cached } from '../shared/memo.js';
import { markPremultiplied } from './page-textures.js';

const completed = new WeakMap<SkeletonSource, SkeletonSource>();

/** A source as our own loader gives one: with its atlas parsed, and a fitting texture for each page. */
export function withPages(source: SkeletonSource): SkeletonSource {
  return cached(completed, source, () => {
    const { name, atlasText, textures } = source;
    const fault = (flaw: string) => new SpineStageError('bad-atlas', `The atlas of ${name} ${flaw}`);
    const pages = source.pages ?? parseAtlasText(atlasText, fault);
    for (const page of pages) {
      const texture = Object.hasOwn(textures, page.name) ? textures[page.name] : undefined;
      if (!texture) {
        const given = Object.keys(textures).map((key) => `"${key}"`);
        const missing = `has a page "${page.name}", and no texture was given for it.`;
        throw fault(`${missing} Textures given: ${given.join(', ') || 'none'}.`);
      }
      page.width ||= texture.width;
      page.height ||= texture.height;
      if (page.pma) markPremultiplied(texture);
    }
    return source.pages ? source : { ...source, pages };
  });
}
