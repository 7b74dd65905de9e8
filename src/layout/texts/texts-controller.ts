import type { BitmapFont, DisplayNode, Point, TextNode } from '../../ports/index.js';
import { messageOf } from '../../shared/errors.js';
import type { TextEntry, TextType } from '../../text/entry.js';
import { fontInAssets } from '../../text/font-in-assets.js';
import { Label } from '../../text/label.js';
import type { AnimationDispatcher } from '../animations/dispatcher.js';
import type { Instance } from '../instance.js';
import type { SpineRegistry } from '../spine-registry.js';
import { SettingsFile, keysBySpine, labelOf } from '../settings/settings-file.js';
import { LayoutText } from './layout-text.js';
import { fieldsOf, readEntry } from './read-entry.js';
import { checkedEntries, type TextSettings } from './settings.js';

export type TextValue = string | number;

export interface TextOptions {
  /** Counts from the number that is shown to the new one. */
  animate?: boolean;
  /** Milliseconds for a count. Default 500. */
  duration?: number;
  /** Writes at once, even where the entry has `animateNumber`. */
  skipAnimation?: boolean;
}

/** An instance of any Pixi's `TextStyle`. */
interface PixiTextStyle {
  clone(): unknown;
}

/** A value that code gave a text. */
export interface WrittenText {
  spineID: string;
  key: string;
  value: string;
}

const PREFIX = 'text_';
const COUNT_MS = 500;
const SILENTLY = { skipAnimation: true, silent: true };

/** Draws the texts that `texts.json` describes, on the slots named `text_<key>`. */
export class TextsController<Node extends TextNode = TextNode> {
  readonly #registry: SpineRegistry;
  readonly #dispatcher: AnimationDispatcher;
  readonly #fonts = new Map<string, BitmapFont>();
  readonly #file: SettingsFile<LayoutText, TextSettings>;

  constructor(registry: SpineRegistry, dispatcher: AnimationDispatcher) {
    this.#registry = registry;
    this.#dispatcher = dispatcher;
    const file = (this.#file = new SettingsFile<LayoutText, TextSettings>(registry, {
      fileName: 'texts.json',
      slotPrefix: PREFIX,
      example: '{ "fontSize": 24 }',
      configure: (text, written) => text.configure(written?.entry as TextEntry | undefined),
      free: (text) => text.free(),
    }));
    registry.use({
      wire: (spine) =>
        spine
          .keyedSlots(PREFIX)
          .forEach(({ slot, key }) => this.#place(this.#add(spine, key, false), spine, slot)),
      tinted: () => file.slots.forEach(({ label }) => label.setTint(registry.tint)),
      advance: (seconds) => file.slots.forEach(({ label }) => label.advance(seconds)),
      isMoving: () => file.slots.some(({ label }) => label.counting),
      reset: () => this.#fonts.clear(),
    });
  }

  /** Assigning restyles the texts. What code has written or set on them stays. */
  get settings(): TextSettings | undefined {
    return this.#file.settings;
  }

  set settings(settings: TextSettings | undefined) {
    const entries = checkedEntries(settings);
    this.#file.assign(settings, entries);
    for (const entry of entries) this.#reportMistakes(`texts.json: ${labelOf(entry)}`, entry.mistakes);
    this.#file.apply();
  }

  /** Makes a bitmap font known by the name that `fontFamily` gives, until the layout is reset. */
  addFont(name: string, font: BitmapFont): void {
    this.#fonts.set(name, font);
    for (const { label } of this.#file.slots)
      if (label.entry.type === 'bitmapText') label.restyle(label.entry);
  }

  /** Resolves when the value is shown, or another takes its place. */
  set(key: string, value: TextValue, options?: TextOptions): Promise<void>;
  set(key: string, value: TextValue, animate: boolean, duration?: number): Promise<void>;
  set(key: string, value: TextValue, how?: TextOptions | boolean, duration?: number): Promise<void> {
    const options = typeof how === 'object' ? { ...how } : { animate: how, duration };
    return this.#write(this.#expect(key), value, options);
  }

  setBySpineID(spineID: string, key: string, value: TextValue, options: TextOptions = {}): Promise<void> {
    return this.#write(this.#expect(key, spineID), value, options);
  }

  /** Writes at once and fires no event: for the values that a screen opens with. */
  seed(key: string, value: TextValue): Promise<void> {
    return this.#write(this.#expect(key), value, SILENTLY);
  }

  /** Writes at once, ending any count. */
  settle(key: string, value: TextValue): Promise<void> {
    return this.set(key, value, { skipAnimation: true });
  }

  /** Returns a text to the value of its entry, with no event. */
  revert(key: string): void {
    for (const text of this.#find(key)) {
      text.isWritten = false;
      text.restyle();
    }
  }

  /** What code has written, for `restore` to put into another build. */
  getWritten(): WrittenText[] {
    return this.#keyed().flatMap(({ spine, key, label, isWritten }) =>
      isWritten ? { spineID: spine.id, key, value: label.value } : [],
    );
  }

  /** Writes saved values, without events, to the texts that this build has. */
  restore(written: readonly WrittenText[]): void {
    for (const { spineID, key, value } of written)
      void this.#write(this.#find(key, spineID), value, SILENTLY);
  }

  /** The string that the text shows now. During a count, that is an intermediate number. */
  getVal(key: string): string | undefined {
    return this.#find(key)[0]?.label.shown;
  }

  has(key: string): boolean {
    return this.#find(key).length > 0;
  }

  setOffset(key: string, offset: Partial<Point>): void {
    this.setStyle(key, { offset });
  }

  setMaxWidth(key: string, maxWidth: number): void {
    this.setStyle(key, { maxWidth });
  }

  setMaxHeight(key: string, maxHeight: number): void {
    this.setStyle(key, { maxHeight });
  }

  setTextType(key: string, type: TextType): void {
    this.setStyle(key, { type });
  }

  /** Merges into the text's entry. */
  setStyle(key: string, style: TextEntry | PixiTextStyle): void {
    const entry = this.#read(key, style);
    for (const text of this.#expect(key)) text.restyle(entry);
  }

  /** Swaps a bitmap font for a browser font of the same height, as for a language that it lacks. */
  useSystemFont(key: string, style: TextEntry | PixiTextStyle = {}): void {
    const given = this.#read(key, style);
    for (const text of this.#expect(key)) text.useSystemFont(given);
  }

  /** The text's entry as it is drawn: its sections merged, with what code has set. */
  getAppliedStyle(spineID: string, key: string): TextEntry | undefined {
    const [text] = this.#find(key, spineID);
    return text && { ...text.label.entry };
  }

  /** A new node, styled by the key's entry, for `addTextToSlot` or a game's own container. An unknown spine gives none. */
  buildText(spineID: string, key: string): Node {
    const spine = this.#spine(spineID);
    return (spine && this.#add(spine, key, true).label.node) as Node;
  }

  addTextToSlot(spineID: string, slot: string, node: DisplayNode): void {
    const spine = this.#spine(spineID);
    const text = this.#file.slots.find(({ label }) => label.node === node);
    if (!spine) return;
    if (!spine.rig.slot(slot))
      this.#file.reportOnce('unknown-slot', `"${spineID}" has no slot "${slot}" for a text.`);
    else if (text && !text.label.isLoose) this.#place(text, spine, slot);
    else this.#registry.attach(spine, slot, node);
  }

  /** The nodes by name: the key, or `<spineId>_<key>` on a multiple instance or where the key is taken. */
  getInstances(): Map<string, Node> {
    return nodesOf(this.#keyed());
  }

  getBitmapInstances(): Map<string, Node> {
    return nodesOf(this.#keyed().filter(({ label }) => label.isBitmap));
  }

  /** The keys of each spine's texts. */
  getBySpine(): Map<string, string[]> {
    return keysBySpine(this.#file.slots.filter(({ isBuilt }) => !isBuilt));
  }

  /** The texts that a key reaches. A built text is left out if its spine has a slot with that key. */
  #keyed(): LayoutText[] {
    return this.#file.slots.filter(({ isBuilt, spine, key }) => !isBuilt || !spine.rig.slot(PREFIX + key));
  }

  #find(name: string, spineID?: string): LayoutText[] {
    const texts = this.#keyed().filter(({ spine }) => (spineID ?? spine.id) === spine.id);
    const isQualified = (text: LayoutText) => text.qualifiedName === name;
    const exact = texts.filter((text) => text.spine.multiple && isQualified(text));
    const keyed = exact.length ? exact : texts.filter(({ key }) => key === name);
    return keyed.length ? keyed : texts.filter(isQualified);
  }

  #expect(name: string, spineID?: string): LayoutText[] {
    const texts = this.#find(name, spineID);
    if (!texts.length) {
      const keys = [...new Set(this.#file.slots.map(({ key }) => `"${key}"`))].join(', ');
      const where = spineID === undefined ? '' : ` on "${spineID}"`;
      const remedy = keys
        ? `The layout's texts are ${keys}`
        : `Name a slot "${PREFIX}${name}", and build first`;
      this.#file.reportOnce('unknown-text', `There is no text "${name}"${where}. ${remedy}.`);
    }
    return texts;
  }

  #spine(id: string): Instance | undefined {
    const { spines } = this.#registry;
    if (!spines.has(id))
      this.#file.reportOnce('unknown-spine', `There is no spine "${id}" to put a text on.`);
    return spines.get(id);
  }

  async #write(
    texts: LayoutText[],
    value: TextValue,
    options: TextOptions & { silent?: boolean },
  ): Promise<void> {
    const { animate, duration = COUNT_MS, skipAnimation, silent } = options;
    // Every text is written before any listener runs, since a listener may write again.
    const writes = texts.map((text) => {
      const { label } = text;
      const from = label.value;
      const counts =
        !skipAnimation && !this.#registry.reducedMotion && (animate || label.entry.animateNumber);
      text.isWritten = true;
      const done = label.write(String(value ?? ''), counts ? duration / 1000 : 0);
      return { text, from, to: label.value, done };
    });
    for (const { text, from, to } of writes) {
      if (silent || from === to || !this.#file.slots.includes(text)) continue;
      const event = { name: `${text.key}_change`, spineId: text.spine.id, from, to };
      void this.#dispatcher.raise({ ...event, source: 'text' }, { from, to });
    }
    await Promise.all(writes.map(({ done }) => done));
  }

  #gameFont(name: string): BitmapFont | undefined {
    const { engine } = this.#registry;
    try {
      return engine.text?.findBitmapFont(name) ?? fontInAssets(engine, name);
    } catch (error) {
      this.#file.reportOnce('bad-settings', messageOf(error));
      return undefined;
    }
  }

  #add(spine: Instance, key: string, isBuilt: boolean): LayoutText {
    const { engine } = this.#registry;
    const label = new Label({
      engine,
      findFont: (name) => this.#fonts.get(name) ?? this.#gameFont(name),
      wake: () => this.#registry.wake(),
      warn: ({ code, message }) => this.#file.reportOnce(code, `The text "${key}": ${message}`),
      node: {
        write: (value) => void this.#write([text], value, SILENTLY),
        restyle: (style) => text.restyle(this.#read(key, style)),
        destroy: () => {
          this.#file.free((each) => each === text);
          label.destroy();
        },
      },
    });
    const text: LayoutText = new LayoutText(spine, key, label, isBuilt);
    engine.display.setLabel(label.holder, text.name);
    this.#file.add(text);
    label.setTint(this.#registry.tint);
    return text;
  }

  #place(text: LayoutText, spine: Instance, name: string): void {
    text.unplace();
    text.slot = { spine, name };
    this.#registry.attach(spine, name, text.label.holder);
  }

  #read(key: string, style: object): TextEntry {
    const { entry, mistakes } = readEntry(fieldsOf(style));
    this.#reportMistakes(`The style for the text "${key}"`, mistakes);
    return entry;
  }

  #reportMistakes(subject: string, mistakes: readonly string[]): void {
    for (const mistake of mistakes)
      this.#file.reportOnce('bad-settings', `${subject}: ${mistake}. It is left out.`);
  }
}

function nodesOf<Node extends TextNode>(texts: readonly LayoutText[]): Map<string, Node> {
  const nodes = new Map<string, Node>();
  for (const { name, qualifiedName, label } of texts)
    if (label.node) nodes.set(nodes.has(name) ? qualifiedName : name, label.node as Node);
  return nodes;
}
