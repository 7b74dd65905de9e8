import type { Lease } from '../../src/loading/lease.js';
import type { LoadOptions } from '../../src/loading/options.js';
import type { TextEntry } from '../../src/text/entry.js';
import type { Font } from '../../src/text/text-actor.js';
import { lazy } from '../../src/shared/lazy.js';

const loadFontCode = lazy('bitmap fonts', () => import('../../src/text/load-font.js'));
const labelCode = lazy('texts', () => import('../../src/text/label.js'));

/** No family's name holds a slash or a colon, or ends in a file's extension. */
const isUrl = (font: string) => /[/:]|\.[a-z][a-z\d]{2,4}(?:[?#]|$)/i.test(font);

/** The style that `italic bold 24px Georgia, serif` stands for. A bitmap font gives none. */
export function fontStyleOf(font: string): TextEntry {
  if (isUrl(font)) return {};
  const [, words = '', size, fontFamily] =
    /^((?:(?:italic|oblique|bold|normal|[1-9]00)(?:\s+|$))*)(?:([\d.]+)px\s*)?(.*)$/s.exec(font) ?? [];
  return {
    fontFamily,
    fontSize: Number(size) || undefined,
    fontStyle: /italic|oblique/.exec(words)?.[0],
    fontWeight: /bold|\d+/.exec(words)?.[0],
  };
}

/** Loads a bitmap font, or waits for the web fonts that a text in a browser font needs. */
export async function loadFont(font: string, text: string, options: LoadOptions): Promise<Lease<Font>> {
  if (isUrl(font)) {
    const { loadBitmapFont } = await loadFontCode.load();
    const lease = await loadBitmapFont(font, options);
    return { value: { bitmap: lease.value }, release: () => lease.release() };
  }
  const { loadWebFonts, styleOf } = await labelCode.load();
  // One that fails is warned of as the text is drawn, in its fallback.
  await loadWebFonts(styleOf(fontStyleOf(font)).font, text || '0')?.catch(() => undefined);
  return { value: {}, release: () => undefined };
}
