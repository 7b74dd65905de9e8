import type { BitmapFont, DisplayNode, Point, Rect, TextNode } from '../../ports/index.js';
import { messageOf } from '../../shared/errors.js';
import type { TextEntry, TextType } from '../../text/entry.js';
import { fontInAssets } from '../../text/font-in-assets.js';
import { Label } from '../../text/label.js';
import { keyedSlots, type LayoutContext, type LayoutSpine } from '../context.js';
import { entryFor, labelOf, misfitsIn, straysIn } from '../settings-file.js';
import { readEntry } from './read-entry.js';
import { checkedEntries, type CheckedEntry, type TextSettings } from './settings.js';

export type TextValue = string | number;

export interface TextOptions {
  /** Counts from the number that is shown to the new one. */
  animate?: boolean;
  /** Milliseconds for a count. Default 500. */
  duration?: number;
  /** Writes at once, even where the entry has `animateNumber`. */
  skipAnimation?: boolean;
}

/** A value that code gave a text. */
export interface WrittenText {
  spineID: string;
  key: string;
  value: string;
}

const PREFIX = 'text_';
const COUNT_MS = 500;
/** How much of a browser font's size its capitals and digits take. */
const GLYPH_HEIGHT_PER_SIZE = 0.8;

/** One key on one spine. */
interface Site {
  readonly spine: LayoutSpine;
  readonly key: string;
  readonly label: Label;
  slot?: { spine: LayoutSpine; name: string };
  /** What code has set, which outlasts a change of settings. */
  overrides: TextEntry;
  isWritten: boolean;
}

const nameOf = ({ spine, key }: Pick<Site, 'spine' | 'key'>) => (spine.multiple ? `${spine.id}_${key}` : key);

/** Draws the texts that `texts.json` describes, on the slots named `text_<key>`. */
export class TextsController {
  readonly #context: LayoutContext;
  readonly #fonts = new Map<string, BitmapFont>();
  readonly #reported = new Set<string>();
  #sites: Site[] = [];
  #settings: TextSettings | undefined;
  #entries: CheckedEntry[] = [];

  constructor(context: LayoutContext) {
    this.#context = context;
    context.use({
      wire: (spine) => this.#wire(spine),
      built: () => this.#reportStrays(),
      advance: (seconds) => this.#advance(seconds),
      isMoving: () => this.#sites.some(isCounting),
      removed: (spine) => this.#free((site) => site.spine === spine),
      reset: () => this.#reset(),
    });
  }

  /** Assigning restyles the texts. What code has written or set on them stays. */
  get settings(): TextSettings | undefined {
    return this.#settings;
  }

  set settings(settings: TextSettings | undefined) {
    this.#settings = settings;
    this.#entries = checkedEntries(settings);
    this.#reported.clear();
    for (const name of misfitsIn(settings)) {
      const form = '{ "<spineId>": { "<key>": { "fontSize": 24 } } }';
      this.#report('bad-settings', `texts.json: ${name} should be an object, as in ${form}.`);
    }
    for (const entry of this.#entries) this.#reportMistakes(`texts.json: ${labelOf(entry)}`, entry.mistakes);
    for (const site of this.#sites) this.#style(site);
    this.#reportStrays();
  }

  /** Makes a bitmap font known by the name that `fontFamily` gives, until the layout is reset. */
  addFont(name: string, font: BitmapFont): void {
    this.#fonts.set(name, font);
    for (const { label } of this.#sites) if (label.entry.type === 'bitmapText') label.restyle(label.entry);
  }

  /** Resolves once the web fonts that the texts use have come, or failed. */
  async fontsReady(): Promise<void> {
    await Promise.all(this.#sites.map(({ label }) => label.settled()));
  }

  /** Resolves when the value is shown, or another takes its place. */
  set(key: string, value: TextValue, options?: TextOptions): Promise<void>;
  set(key: string, value: TextValue, animate: boolean, duration?: number): Promise<void>;
  set(key: string, value: TextValue, how?: TextOptions | boolean, duration?: number): Promise<void> {
    return this.#write(
      this.#expect(key),
      value,
      typeof how === 'object' ? { ...how } : { animate: how, duration },
    );
  }

  setBySpineID(spineID: string, key: string, value: TextValue, options: TextOptions = {}): Promise<void> {
    return this.#write(this.#expect(key, spineID), value, options);
  }

  /** Writes at once and fires no event: for the values that a screen opens with. */
  seed(key: string, value: TextValue): Promise<void> {
    return this.#write(this.#expect(key), value, { skipAnimation: true, silent: true });
  }

  /** Writes at once, ending any count. */
  settle(key: string, value: TextValue): Promise<void> {
    return this.set(key, value, { skipAnimation: true });
  }

  /** Returns a text to the value of its entry, with no event. */
  revert(key: string): void {
    for (const site of this.#find(key)) {
      site.isWritten = false;
      this.#style(site);
    }
  }

  /** What code has written, for `restore` to put into another build. */
  getWritten(): WrittenText[] {
    return this.#sites.flatMap(({ spine, key, label, isWritten }) =>
      isWritten ? { spineID: spine.id, key, value: label.value } : [],
    );
  }

  /** Seeds those of the texts that this build has. */
  restore(written: readonly WrittenText[]): void {
    for (const { spineID, key, value } of written)
      void this.#write(this.#find(key, spineID), value, { skipAnimation: true, silent: true });
  }

  /** Multiplies the colour of every text by `0xRRGGBB`. */
  setTint(color: number): void {
    for (const { label } of this.#sites) label.setTint(color);
  }

  /** What the text shows now, which in a count is a number on the way. */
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
  setStyle(key: string, style: TextEntry): void {
    const entry = this.#read(key, style);
    for (const site of this.#expect(key)) this.#override(site, entry);
  }

  /** Swaps a bitmap font for a browser font of the same height, as for a language that it lacks. */
  useSystemFont(key: string, style: TextEntry = {}): void {
    const given = this.#read(key, style);
    for (const site of this.#expect(key)) {
      const { entry, glyphHeight } = site.label;
      const standIn = entry.type === 'bitmapText' && {
        fontFamily: 'sans-serif',
        fontSize: glyphHeight / GLYPH_HEIGHT_PER_SIZE || entry.fontSize,
        fill: entry.fill ?? 0xffffff,
        align: entry.align ?? 'center',
        // Spacing that suits one font's art would crush or scatter another's.
        letterSpacing: 0,
      };
      this.#override(site, { ...standIn, ...given, type: 'text' });
    }
  }

  /** The text's entry as it is drawn: its sections merged, with what code has set. */
  getAppliedStyle(spineID: string, key: string): TextEntry | undefined {
    const [site] = this.#find(key, spineID);
    return site && { ...site.label.entry };
  }

  /** The node for a key of a spine. One that has no slot is made from its entry, for `addTextToSlot`. */
  buildText(spineID: string, key: string): TextNode | undefined {
    const spine = this.#spine(spineID);
    return spine && (this.#find(key, spineID)[0] ?? this.#add(spine, key)).label.node;
  }

  addTextToSlot(spineID: string, slot: string, node: DisplayNode): void {
    const spine = this.#spine(spineID);
    const site = this.#sites.find(({ label }) => label.node === node);
    if (!spine) return;
    if (!spine.rig.slot(slot)) this.#report('unknown-slot', `"${spineID}" has no slot "${slot}" for a text.`);
    else if (site) this.#place(site, spine, slot);
    else this.#context.attach(spine, slot, node);
  }

  /** The nodes by name: the key, or `<spineId>_<key>` on a multiple instance or where the key is taken. */
  getInstances(): Map<string, TextNode> {
    return nodesOf(this.#sites);
  }

  getBitmapInstances(): Map<string, TextNode> {
    return nodesOf(this.#sites.filter(({ label }) => label.isBitmap));
  }

  /** The keys of each spine's texts. */
  getBySpine(): Map<string, string[]> {
    const keys = new Map<string, string[]>();
    for (const { spine, key } of this.#sites) keys.set(spine.id, [...(keys.get(spine.id) ?? []), key]);
    return keys;
  }

  /** The box of the text that a slot object holds, in that object's units. */
  boundsOf(slotObject: DisplayNode): Rect | undefined {
    return this.#sites.find(({ label }) => label.holder === slotObject)?.label.bounds();
  }

  #find(name: string, spineID?: string): Site[] {
    const sites = this.#sites.filter(({ spine }) => (spineID ?? spine.id) === spine.id);
    const isQualified = ({ spine, key }: Site) => `${spine.id}_${key}` === name;
    const exact = sites.filter((site) => site.spine.multiple && isQualified(site));
    const keyed = exact.length ? exact : sites.filter(({ key }) => key === name);
    return keyed.length ? keyed : sites.filter(isQualified);
  }

  #expect(name: string, spineID?: string): Site[] {
    const sites = this.#find(name, spineID);
    if (!sites.length) {
      const keys = [...new Set(this.#sites.map(({ key }) => `"${key}"`))].join(', ');
      const where = spineID === undefined ? '' : ` on "${spineID}"`;
      const remedy = keys
        ? `The layout's texts are ${keys}`
        : `Name a slot "${PREFIX}${name}", and build first`;
      this.#report('unknown-text', `There is no text "${name}"${where}. ${remedy}.`);
    }
    return sites;
  }

  #spine(id: string): LayoutSpine | undefined {
    const { spines } = this.#context;
    if (!spines.has(id)) this.#report('unknown-spine', `There is no spine "${id}" to put a text on.`);
    return spines.get(id);
  }

  async #write(sites: Site[], value: TextValue, options: TextOptions & { silent?: boolean }): Promise<void> {
    const { animate, duration = COUNT_MS, skipAnimation, silent } = options;
    // Every text is written before any listener runs, since a listener may write again.
    const writes = sites.map((site) => {
      const { label } = site;
      const from = label.value;
      const counts = !skipAnimation && !this.#context.reducedMotion && (animate || label.entry.animateNumber);
      site.isWritten = true;
      const done = label.write(String(value ?? ''), counts ? duration / 1000 : 0);
      return { site, from, to: label.value, done };
    });
    for (const { site, from, to } of writes) {
      if (silent || from === to || !this.#sites.includes(site)) continue;
      this.#context.fire(`${site.key}_change`, site.spine, 'text', { from, to });
    }
    await Promise.all(writes.map(({ done }) => done));
  }

  #wire(spine: LayoutSpine): void {
    for (const { slot, key } of keyedSlots(spine, PREFIX)) this.#place(this.#add(spine, key), spine, slot);
  }

  #gameFont(name: string): BitmapFont | undefined {
    const { engine } = this.#context;
    try {
      return engine.text?.findBitmapFont(name) ?? fontInAssets(engine, name);
    } catch (error) {
      this.#report('bad-settings', messageOf(error));
      return undefined;
    }
  }

  #add(spine: LayoutSpine, key: string): Site {
    const { engine } = this.#context;
    const label = new Label({
      engine,
      findFont: (name) => this.#fonts.get(name) ?? this.#gameFont(name),
      wake: () => this.#context.wake(),
      warn: ({ code, message }) => this.#report(code, `The text "${key}": ${message}`),
    });
    const site = { spine, key, label, overrides: {}, isWritten: false };
    engine.display.setLabel(label.holder, nameOf(site));
    this.#sites.push(site);
    this.#style(site);
    return site;
  }

  #place(site: Site, spine: LayoutSpine, name: string): void {
    unplace(site);
    site.slot = { spine, name };
    this.#context.attach(spine, name, site.label.holder);
  }

  #style(site: Site): void {
    const written = entryFor(this.#entries, site.spine, site.key)?.entry as TextEntry | undefined;
    const entry = { ...written, ...site.overrides };
    site.label.restyle(entry, site.isWritten ? undefined : (entry.value ?? ''));
  }

  #override(site: Site, entry: TextEntry): void {
    site.overrides = { ...site.overrides, ...entry };
    this.#style(site);
  }

  #read(key: string, style: TextEntry): TextEntry {
    const { entry, mistakes } = readEntry(style);
    this.#reportMistakes(`The style for the text "${key}"`, mistakes);
    return entry;
  }

  #advance(seconds: number): void {
    for (const { label } of this.#sites) label.advance(seconds);
  }

  #free(test: (site: Site) => boolean): void {
    for (const site of this.#sites.filter(test)) {
      unplace(site);
      site.label.destroy();
    }
    this.#sites = this.#sites.filter((site) => !test(site));
  }

  #reset(): void {
    this.#free(() => true);
    this.#settings = undefined;
    this.#entries = [];
    this.#fonts.clear();
    this.#reported.clear();
  }

  #reportStrays(): void {
    for (const stray of straysIn(this.#entries, this.#sites, this.#context.spines, PREFIX)) {
      this.#report('unused-settings', `texts.json: ${stray}.`);
    }
  }

  #reportMistakes(subject: string, mistakes: readonly string[]): void {
    for (const mistake of mistakes) this.#report('bad-settings', `${subject}: ${mistake}. It is left out.`);
  }

  /** Once, however many instances and frames share the cause. */
  #report(code: string, message: string): void {
    if (this.#reported.has(message)) return;
    this.#reported.add(message);
    this.#context[code === 'bad-settings' ? 'error' : 'warn']({ code, message });
  }
}

function isCounting({ label }: Site): boolean {
  return label.counting;
}

function unplace({ slot, label }: Site): void {
  if (slot?.spine.rig.attached(slot.name) === label.holder) slot.spine.rig.detach(slot.name);
}

function nodesOf(sites: readonly Site[]): Map<string, TextNode> {
  const nodes = new Map<string, TextNode>();
  for (const site of sites) {
    const { spine, key, label } = site;
    if (label.node) nodes.set(nodes.has(nameOf(site)) ? `${spine.id}_${key}` : nameOf(site), label.node);
  }
  return nodes;
}
