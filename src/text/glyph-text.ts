import type { BitmapFont, DisplayPort, SpriteNode, TextNode } from '../ports/index.js';
import { WHITE, multiply, type Color } from '../shared/color.js';
import type { TextEntry } from './entry.js';
import { layOutGlyphs, type GlyphLayout } from './glyph-layout.js';
import { colorsOf } from './style.js';

/** Text in a bitmap font: a container with a sprite for each glyph, centred on their rectangles. */
export class GlyphText {
  /** Its label gives it the `text` and `style` that games use on Pixi's `BitmapText`. */
  readonly node: TextNode;
  readonly #display: DisplayPort;
  readonly #sprites: SpriteNode[] = [];
  /** Reading a named colour is slow, so that is done once for each entry. */
  #fill: { entry: TextEntry; color: Color | undefined } | undefined;

  constructor(display: DisplayPort) {
    this.#display = display;
    this.node = new display.Container() as TextNode;
  }

  /** Returns the layout's sizes in pixels. */
  draw(text: string, font: BitmapFont, entry: TextEntry, tint: number): Omit<GlyphLayout, 'glyphs'> {
    const scale = entry.fontSize && font.size ? entry.fontSize / font.size : 1;
    const layout = layOutGlyphs(text, font, {
      align: entry.align ?? 'center',
      letterSpacing: (entry.letterSpacing ?? 0) / scale,
      lineHeight: (entry.lineHeight ?? 0) / scale,
      wrapWidth: entry.wordWrap ? (entry.maxWidth ?? 0) / scale : 0,
      breakWords: entry.breakWords ?? false,
    });
    if (this.#fill?.entry !== entry) this.#fill = { entry, color: colorsOf(entry.fill ?? entry.tint)?.[0] };
    const { color } = this.#fill;
    const rgb = multiply(color?.rgb ?? WHITE, tint);

    for (const spare of this.#sprites.splice(layout.glyphs.length)) spare.destroy();
    layout.glyphs.forEach(({ texture, x, y, width, height }, index) => {
      const sprite = (this.#sprites[index] ??= this.#display.createSprite(texture));
      if (!sprite.parent) this.node.addChild(sprite);
      sprite.texture = texture;
      if (sprite.tint !== rgb) sprite.tint = rgb;
      sprite.alpha = color?.alpha ?? 1;
      sprite.position.set(x * scale, y * scale);
      sprite.scale.set((width / texture.width) * scale, (height / texture.height) * scale);
    });

    const { width, height, glyphHeight, missing } = layout;
    return { width: width * scale, height: height * scale, glyphHeight: glyphHeight * scale, missing };
  }

  destroy(): void {
    for (const sprite of this.#sprites.splice(0)) sprite.destroy();
    this.node.destroy();
  }
}
