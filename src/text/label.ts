import type { DisplayNode, Engine, Rect, Size } from '../ports/index.js';
import type { BitmapFont, BrowserText, TextNode, TextPort, TextStyle } from '../ports/text.js';
import { clauseOf, type Problem } from '../shared/errors.js';
import { WHITE } from '../shared/color.js';
import { NumberCount } from './count.js';
import type { TextEntry } from './entry.js';
import { GlyphText } from './glyph-text.js';
import { watchNode, type NodeListener } from './watch-node.js';
import { familiesOf, styleOf } from './style.js';
import { loadWebFonts, watchWebFonts } from './web-fonts.js';

// `<spine-text>` needs these before it has a label, and fetches them with this module.
export { loadWebFonts, styleOf };

/** The actor or layout that shows a label. */
export interface LabelOwner {
  readonly engine: Engine;
  findFont(name: string): BitmapFont | undefined;
  /** The picture changed. */
  wake(): void;
  /** The message is written to follow the text's name. It is repeated with each drawing. */
  warn(problem: Problem): void;
  /** Passes on what a game does to the label's node. */
  readonly node?: NodeListener;
}

const NOTHING: Size = { width: 0, height: 0 };
const SHOWN = Promise.resolve();

/** One text, in either kind of font: centred on its holder's origin, shrunk to fit, and able to count. */
export class Label {
  /** The owner sets this node's transform. */
  readonly holder: DisplayNode;
  /** How far along the text's width its origin lies, from the next drawing on. */
  anchor = 0.5;
  /** Tells the label's own writes to its node from a game's. */
  isDrawing = false;
  /** Change it with `restyle`. */
  entry: TextEntry = {};
  /** The string that is drawn now. */
  shown = '';
  /** The height of a bitmap text's glyphs on one line, before it is shrunk. */
  glyphHeight = 0;
  readonly #owner: LabelOwner;
  #families: string[] = [];
  #style: TextStyle | undefined;
  #value = '';
  #tint = WHITE;
  #count: { count: NumberCount; resolve: () => void } | undefined;
  #drawing: BrowserText | GlyphText | undefined;
  #size = NOTHING;
  #unwatch: (() => void) | undefined;
  #stopWatchingNode: (() => void) | undefined;
  #fontAskedFor = '';
  #isFetchingPort = false;
  #destroyed = false;
  /** The last transform that the label gave its node. A game may have moved the node since. */
  #placement = '';

  constructor(owner: LabelOwner) {
    this.#owner = owner;
    this.holder = new owner.engine.display.Container();
  }

  /** Pixi's `Text`, or the container of a bitmap font's glyphs. Changing the type changes the node. */
  get node(): TextNode | undefined {
    return this.#drawing?.node;
  }

  get isBitmap(): boolean {
    return this.#drawing instanceof GlyphText;
  }

  /** Whether a game has moved the node into a container of its own. */
  get isLoose(): boolean {
    return this.node !== undefined && this.node.parent !== this.holder;
  }

  /** The last written value. During a count, that is the final number. */
  get value(): string {
    return this.#cased(this.#value);
  }

  get counting(): boolean {
    return this.#count !== undefined;
  }

  /** In the holder's units. */
  bounds(): Rect | undefined {
    if (!this.node || !this.#size.width) return undefined;
    const { position, scale } = this.node;
    const [width, height] = [this.#size.width * scale.x, this.#size.height * scale.y];
    return { x: position.x - width / 2, y: position.y - height / 2, width, height };
  }

  /** A running count goes on, unless there is a new `value`. */
  restyle(entry: TextEntry, value?: string): void {
    this.entry = entry;
    this.#families = familiesOf(entry);
    this.#style = undefined;
    if (value !== undefined) this.#endCount();
    this.#value = value ?? this.#value;
    this.#show();
  }

  setTint(tint: number): void {
    if (tint === this.#tint) return;
    this.#tint = tint;
    this.#show();
  }

  /** Counts to the value's number in `seconds`. Resolves when it is shown, or another write comes. */
  write(value: string, seconds = 0): Promise<void> {
    this.#endCount();
    this.#value = value;
    const count = NumberCount.between(this.shown, value, seconds);
    const done = count ? new Promise<void>((resolve) => (this.#count = { count, resolve })) : SHOWN;
    if (count) this.#owner.wake();
    if (this.#current() !== this.shown) this.#show();
    return done;
  }

  advance(seconds: number): void {
    if (!this.#count) return;
    this.#count.count.advance(seconds);
    if (this.#count.count.done) this.#endCount();
    if (this.#current() !== this.shown) this.#show();
  }

  destroy(): void {
    if (this.#destroyed) return;
    this.#destroyed = true;
    this.#endCount();
    this.#use(undefined);
    this.holder.destroy();
  }

  #cased(text: string): string {
    return this.entry.uppercase ? text.toUpperCase() : text;
  }

  #current(): string {
    return this.#cased(this.#count?.count.text ?? this.#value);
  }

  #endCount(): void {
    this.#count?.resolve();
    this.#count = undefined;
  }

  #show(): void {
    if (this.#destroyed) return;
    const text = (this.shown = this.#current());
    const font = this.entry.type === 'bitmapText' ? this.#findFont() : undefined;
    this.isDrawing = true;
    const size = font ? this.#drawGlyphs(text, font) : this.#drawInBrowserFont(text);
    this.isDrawing = false;
    this.#size = text ? size : NOTHING;

    const { offset, maxWidth, maxHeight } = this.entry;
    const fit = Math.min(1, (maxWidth || Infinity) / size.width, (maxHeight || Infinity) / size.height);
    const [x, y] = [(offset?.x ?? 0) + (0.5 - this.anchor) * size.width * fit, offset?.y ?? 0];
    const { node } = this;
    const placement = [x, y, fit, text === ''].join();
    if (node && placement !== this.#placement) {
      if (!this.isLoose) node.position.set(x, y);
      node.scale.set(fit);
      node.visible = text !== '';
    }
    this.#placement = placement;
    this.#owner.wake();
  }

  #findFont(): BitmapFont | undefined {
    return this.#families.map((name) => this.#owner.findFont(name)).find(Boolean);
  }

  #drawGlyphs(text: string, font: BitmapFont): Size {
    const drawing =
      this.#drawing instanceof GlyphText ? this.#drawing : new GlyphText(this.#owner.engine.display);
    this.#use(drawing);
    const layout = drawing.draw(text, font, this.entry, this.#tint);
    this.glyphHeight = layout.glyphHeight;
    if (layout.missing.length) {
      const chars = layout.missing.sort().slice(0, 20).join(' ');
      this.#warn('missing-glyph', `${this.#fontName()} has no glyph for ${chars}. Export the font with them`);
    }
    return layout;
  }

  #drawInBrowserFont(text: string): Size {
    const port = this.#owner.engine.text;
    if (!port) {
      this.#use(undefined);
      this.#fetchPort();
      return NOTHING;
    }
    if (this.entry.type === 'bitmapText' && text) {
      const remedy = 'Check "fontFamily", and that its .fnt file is loaded';
      const cause = `there is no bitmap font ${this.#fontName()}, so a browser font stands in`;
      this.#warn('missing-font', `${cause}. ${remedy}`);
    }
    const drawing = !this.#drawing || this.#drawing instanceof GlyphText ? port.createText() : this.#drawing;
    this.#use(drawing);
    this.#unwatch ??= watchWebFonts(() => this.#refresh(port));
    drawing.node.tint = this.#tint;
    this.glyphHeight = 0;
    try {
      this.#style ??= this.#styleWithFonts(port);
      return drawing.draw(text, this.#style);
    } catch (error) {
      const remedy = "Check its keys against Pixi's TextStyle";
      this.#warn('bad-style', `its style cannot be drawn (${clauseOf(error)}). ${remedy}`);
      return drawing.draw(text, (this.#style = styleOf({})));
    }
  }

  #styleWithFonts(port: TextPort): TextStyle {
    const entry = this.entry;
    // A bitmap font's art has its own colours, and is most often light.
    const style = styleOf(entry.type === 'bitmapText' ? { fill: WHITE, align: 'center', ...entry } : entry);
    const loading =
      this.#fontAskedFor === style.font ? undefined : loadWebFonts(style.font, this.value || '0');
    this.#fontAskedFor = style.font;
    const failure = `the web font ${this.#fontName()} did not load. Check the src of its @font-face`;
    if (loading) this.#waitFor(loading, () => this.#refresh(port), failure);
    return style;
  }

  #fetchPort(): void {
    const { engine } = this.#owner;
    if (!engine.load)
      return this.#warn('no-text', 'this engine has no text port. Give it one, or use a bitmap font');
    if (this.#isFetchingPort) return;
    this.#isFetchingPort = true;
    const loading = engine.load('text').finally(() => (this.#isFetchingPort = false));
    const failure = 'the code that draws text did not load. Check the connection';
    this.#waitFor(loading, () => engine.text && this.#show(), failure);
  }

  #waitFor(loading: Promise<unknown>, then: () => void, failure: string): void {
    loading.then(then, () => this.#destroyed || this.#warn('network', failure));
  }

  /** Draws again once a web font has come, since the last drawing may have used a fallback. */
  #refresh(port: TextPort): void {
    port.forgetMetrics();
    this.restyle(this.entry);
  }

  #use(drawing: BrowserText | GlyphText | undefined): void {
    if (drawing === this.#drawing) return;
    this.#unwatch?.();
    this.#unwatch = undefined;
    this.#stopWatchingNode?.();
    this.#drawing?.destroy();
    this.#drawing = drawing;
    this.#placement = '';
    if (!drawing) return;
    this.holder.addChild(drawing.node);
    this.#stopWatchingNode = this.#owner.node && watchNode(drawing.node, this, this.#owner.node);
  }

  #fontName(): string {
    return `"${this.#families.join(', ')}"`;
  }

  #warn(code: string, text: string): void {
    this.#owner.warn({ code, message: `${text}.` });
  }
}
