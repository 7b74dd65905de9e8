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

/** A text on a stage. Its origin is at its middle, or at the edge that `align` names. */
export class TextActor extends Actor {
  override defaultLayer = 'ui';

  #value: string;
  #style: TextEntry;
  #font: LoadedFont | undefined;
  #suspended = false;
  #label: Label | undefined;
  readonly #warned = new Set<string>();

  constructor(text = '', style: TextEntry = {}) {
    super();
    this.#value = text;
    this.#style = style;
  }

  override get name(): string {
    return `The text "${this.#value.slice(0, NAME_LENGTH)}"`;
  }

  get text(): string {
    return this.#value;
  }
  set text(value: string) {
    void this.write(value);
  }

  /** The string that is drawn now. During a count, that is an intermediate number. */
  get shown(): string {
    return this.#label?.shown ?? this.#value;
  }

  /** As an entry of `texts.json`. */
  get style(): TextEntry {
    return this.#style;
  }
  set style(style: TextEntry) {
    this.#style = style;
    this.#restyle();
  }

  /** A bitmap font, which takes the place of the style's `fontFamily`. */
  get font(): LoadedFont | undefined {
    return this.#font;
  }
  set font(font: LoadedFont | undefined) {
    if (font === this.#font) return;
    this.#font = font;
    this.rebuild();
  }

  /** A suspended text, such as one whose font is loading, draws nothing and fetches no code. */
  get suspended(): boolean {
    return this.#suspended;
  }
  set suspended(value: boolean) {
    if (value === this.#suspended) return;
    this.#suspended = value;
    this.rebuild();
  }

  /** Counts to the value's number in `seconds`. Resolves when it is shown, or another takes its place. */
  write(value: string, seconds = 0): Promise<void> {
    this.#value = value;
    return this.#label?.write(value, this.stage?.reducedMotion ? 0 : seconds) ?? Promise.resolve();
  }

  override prepare(engine: Engine): Promise<unknown> | undefined {
    if (this.#suspended) return undefined;
    const port = this.#font || engine.text ? undefined : engine.load?.('text');
    return labels.module ? port : Promise.all([port, labels.load()]);
  }

  override bounds(): Rect | undefined {
    return this.#label?.bounds();
  }

  protected override build(engine: Engine): DisplayNode | undefined {
    if (this.#suspended || !labels.module) return undefined;
    this.#label = new labels.module.Label({
      engine,
      findFont: () => this.#font?.fontFor(engine.display),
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
    const bitmap =
      this.#font && ({ type: 'bitmapText', fontFamily: [this.#font.face || 'font'] } satisfies TextEntry);
    this.#label.anchor = ANCHORS[align];
    this.#label.restyle({ ...this.#style, ...bitmap, align }, value);
  }

  #warn({ code, message }: Problem): void {
    if (this.#warned.has(message)) return;
    this.#warned.add(message);
    this.listener?.warning?.({ code, message: `${this.name}: ${message}` });
  }
}
