import type { DisplayNode, Engine, Rect } from '../ports/index.js';
import type { Problem } from '../shared/errors.js';
import { lazy } from '../shared/lazy.js';
import { Actor } from '../stage/actor.js';
import type { TextEntry } from './entry.js';
import type { Label } from './label.js';
import type { LoadedFont } from './load-font.js';

const ANCHORS = { left: 0, justify: 0, center: 0.5, right: 1 };
const NAME_LENGTH = 24;

const labels = lazy('texts', () => import('./label.js'));

export interface Font {
  /** Takes the place of the style's `fontFamily`. Absent for a browser font. */
  bitmap?: LoadedFont;
}

/** A text on a stage. Its origin is at its middle, or at the edge that `align` names. */
export class TextActor extends Actor {
  override defaultLayer = 'ui';

  #value = '';
  #style: TextEntry = {};
  #font: Font | undefined;
  #label: Label | undefined;
  readonly #warned = new Set<string>();

  override get name(): string {
    return `The text "${this.#value.slice(0, NAME_LENGTH)}"`;
  }

  /** The last written value. */
  get text(): string {
    return this.#value;
  }

  /** The string that is drawn now. During a count, that is an intermediate number. */
  get shown(): string {
    return this.#label?.shown ?? this.#value;
  }

  /** Without a font, as while one is loading, the text draws nothing and fetches no code. */
  show(font: Font | undefined, style: TextEntry): void {
    this.#font = font;
    this.#style = style;
    this.rebuild();
  }

  /** `style` is as an entry of `texts.json`. */
  setStyle(style: TextEntry): void {
    this.#style = style;
    this.#restyle();
  }

  /** Counts to the value's number in `seconds`. Resolves when it is shown, or another takes its place. */
  write(value: string, seconds = 0): Promise<void> {
    this.#value = value;
    return this.#label?.write(value, this.stage?.reducedMotion ? 0 : seconds) ?? Promise.resolve();
  }

  override prepare(engine: Engine): Promise<unknown> | undefined {
    if (!this.#font) return undefined;
    const port = this.#font.bitmap || engine.text ? undefined : engine.load?.('text');
    return labels.module ? port : Promise.all([port, labels.load()]);
  }

  override bounds(): Rect | undefined {
    return this.#label?.bounds();
  }

  protected override build(engine: Engine): DisplayNode | undefined {
    if (!this.#font || !labels.module) return undefined;
    this.#label = new labels.module.Label({
      engine,
      findFont: () => this.#font?.bitmap?.fontFor(engine.display),
      wake: () => this.invalidate(),
      warn: (problem) => this.#warn(problem),
    });
    this.#restyle(this.#value);
    return this.#label.holder;
  }

  protected override teardown(): void {
    this.#label?.destroy();
    this.#label = undefined;
  }

  protected override applyTint(color: number): void {
    this.#label?.setTint(color);
  }

  protected override step(seconds: number): void {
    this.#label?.advance(seconds);
  }

  protected override get moving(): boolean {
    return this.#label?.counting ?? false;
  }

  #restyle(value?: string): void {
    if (!this.#label) return;
    const align = this.#style.align ?? 'center';
    const font = this.#font?.bitmap;
    const bitmap = font && ({ type: 'bitmapText', fontFamily: [font.face || 'font'] } satisfies TextEntry);
    this.#label.anchor = ANCHORS[align];
    this.#label.restyle({ ...this.#style, ...bitmap, align }, value);
  }

  #warn({ code, message }: Problem): void {
    if (this.#warned.has(message)) return;
    this.#warned.add(message);
    this.listener?.warning?.({ code, message: `${this.name}: ${message}` });
  }
}
