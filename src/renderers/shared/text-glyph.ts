import type { Glyph, Texture } from '../../ports/index.js';

/** A character of a font that a game installed, as every major keeps it. */
export interface InstalledChar {
  texture?: Texture | null;
  xOffset: number;
  yOffset: number;
  xAdvance: number;
  /** By the character before: itself on Pixi 8, and its code on the others. */
  kerning?: Readonly<Record<string | number, number>>;
}

export function glyphOf(char: InstalledChar | undefined): Glyph | undefined {
  if (!char) return undefined;
  const { width = 0, height = 0 } = char.texture ?? {};
  const texture = width && height ? (char.texture ?? undefined) : undefined;
  return { texture, x: char.xOffset, y: char.yOffset, width, height, advance: char.xAdvance };
}
