import { css } from '@lit/reactive-element';
import type { Lease } from '../src/loading/lease.js';
import { MAX_PIXELS, type TextEntry } from '../src/text/entry.js';
import { TextActor, type Font } from '../src/text/text-actor.js';
import { attribute } from './attributes/attribute.js';
import { colorOf } from './attributes/colors.js';
import * as kinds from './attributes/kinds.js';
import type { Changes } from './base/base-element.js';
import { DrawableElement } from './base/drawable-element.js';
import type { LoadRequest } from './base/source-owner.js';
import { flushUpdates } from './base/updates.js';
import type { SpineLayoutElement } from './spine-layout.js';
import { contentOf, watchContent } from './spine-text/content.js';
import { fontStyleOf, loadFont } from './spine-text/font.js';
import { SpokenText } from './spine-text/spoken-text.js';

const fontSize = kinds.numberThat(
  `a number above 0, up to ${MAX_PIXELS}`,
  (size) => size > 0 && size <= MAX_PIXELS,
);

/**
 * Draws its text content, in a browser font or a bitmap font. With `name`, directly inside a layout, it writes
 * that layout's text instead.
 *
 * @tag spine-text
 * @slot - Its text, and drawable elements that move with it.
 */
export class SpineTextElement extends DrawableElement<Font> {
  /** @internal */
  static override readonly tag = 'spine-text';

  static override styles = [
    ...DrawableElement.styles,
    css`
      /* The text nodes are hidden, and what hangs on the text is not. */
      .content {
        display: block;
        width: 0;
        height: 0;
        visibility: hidden;
      }
      .content[hidden] {
        display: none;
      }
      ::slotted(:is(:state(staged), [data-spine-state~='staged'])),
      ::slotted(:is(:state(placed), [data-spine-state~='placed'])) {
        visibility: visible;
      }
      .spoken {
        position: absolute;
        width: 1px;
        height: 1px;
        contain: strict;
        clip-path: inset(50%);
        white-space: nowrap;
      }
    `,
  ];

  /** The key of a text of the layout that it is in. That text's look comes from `texts.json`. */
  @attribute(kinds.text, '') declare name: string;
  /** A CSS font, as in `bold Georgia, serif`, or the URL of a bitmap font's `.fnt` or `.xml` file. */
  @attribute(kinds.url, '') declare font: string;
  /** The font size, in its own units. Without it, 26, or a bitmap font's own. */
  @attribute(fontSize) declare size: number | undefined;
  /** Without it, a browser font is black, and a bitmap font is as it was drawn. */
  @attribute(kinds.color) declare color: string | number | undefined;
  /** The colour of an outline around a browser font. */
  @attribute(kinds.color) declare stroke: string | number | undefined;
  /** The width of the outline's line, which is centred on the edges of the letters. */
  @attribute(kinds.notNegative, 4) declare strokeWidth: number;
  /** Which point of the text is at its `x`, and how its lines line up. */
  @attribute(kinds.oneOf('left', 'center', 'right'), 'center') declare align: 'left' | 'center' | 'right';
  /** A wider text shrinks to it. 0 is unlimited. */
  @attribute(kinds.notNegative, 0) declare maxWidth: number;
  /** Breaks lines at `max-width`. */
  @attribute(kinds.flag, false) declare wrap: boolean;
  /** Keeps the content's spaces and line breaks, which otherwise collapse as in HTML. */
  @attribute(kinds.flag, false) declare pre: boolean;
  /** The seconds in which it counts to each new number. Bare, 0.5. */
  @attribute(kinds.bare(kinds.notNegative, 0.5), 0) declare count: number;

  readonly actor = new TextActor();

  readonly #spoken = new SpokenText();
  readonly #slot = Object.assign(document.createElement('slot'), { className: 'content' });
  #text = '';
  /** The layout whose text it writes. */
  #layout: SpineLayoutElement | undefined;

  constructor() {
    super();
    watchContent(this, () => {
      // A score may change in every frame, so a new text alone does not wait for an update of the whole element.
      if (this.isUpdatePending || this.name || !this.stageParent) this.requestUpdate();
      else this.#write(contentOf(this, this.pre));
    });
  }

  /** What is drawn now, which in a count is a number on the way. */
  get shown(): string {
    flushUpdates();
    return this.#layout?.getText(this.name) ?? this.actor.shown;
  }

  /** @internal */
  override get sourceKey(): readonly unknown[] | undefined {
    return this.#layout ? undefined : [this.font || undefined];
  }

  /** @internal */
  override load(request: LoadRequest): Promise<Lease<Font>> {
    return loadFont(this.font, this.#text, request);
  }

  /** @internal */
  override show(font: Font | undefined): void {
    this.actor.show(font, this.#style());
  }

  protected override relocate(): void {
    super.relocate();
    // A text outside a stage should fill its own box, and a stage never fits the `ui` layer to the box.
    this.actor.defaultLayer = this.stageParent ? 'ui' : 'npcs';
    this.actor.layer = this.layer || undefined;
  }

  protected override apply(changes: Changes<this>): void {
    const text = contentOf(this, this.pre);
    const isNewText = text !== this.#text;
    const isNewStyle = changes.has('size', 'color', 'stroke', 'strokeWidth', 'align', 'maxWidth', 'wrap');
    this.#bind(text, isNewText || changes.has('name', 'count'));
    if (isNewStyle) this.actor.setStyle(this.#style());
    this.#write(text);
    super.apply(changes);
    if ((isNewText || isNewStyle) && !this.stageParent) this.actor.stage?.reframe();
  }

  protected override createContent(): Element[] {
    return [this.#spoken.element, this.#slot];
  }

  #write(text: string): void {
    // With no element in it, the slot is not displayed, so that a new text needs no layout.
    const hasElements = this.firstElementChild !== null;
    if (this.#slot.hidden === hasElements) this.#slot.hidden = !hasElements;
    if (text === this.#text) return;
    this.#spoken.write((this.#text = text));
    void this.actor.write(text, this.count);
  }

  #bind(value: string, hasChanged: boolean): void {
    const { name: key, stageParent: parent, count } = this;
    const layout = key && parent && 'bindText' in parent ? (parent as SpineLayoutElement) : undefined;
    if (layout !== this.#layout) this.#layout?.bindText(this, undefined);
    else if (!hasChanged) return;
    this.#layout = layout;
    layout?.bindText(this, { key, value, seconds: count || undefined });
  }

  #style(): TextEntry {
    const { size, strokeWidth, align, maxWidth, wrap } = this;
    const [color, stroke] = [colorOf(this, 'color'), colorOf(this, 'stroke')];
    const font = fontStyleOf(this.font);
    return {
      ...font,
      fontSize: size ?? font.fontSize,
      fill: color,
      stroke: stroke === undefined ? undefined : { color: stroke, width: strokeWidth, join: 'round' },
      align,
      maxWidth,
      wordWrap: wrap && maxWidth > 0,
    };
  }
}
