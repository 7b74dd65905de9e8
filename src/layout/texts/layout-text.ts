import type { TextEntry } from '../../text/entry.js';
import type { Label } from '../../text/label.js';
import type { Instance } from '../instance.js';
import type { SettingsSlot } from '../settings/settings-file.js';

/** How much of a browser font's size its capitals and digits take. */
const GLYPH_HEIGHT_PER_SIZE = 0.8;

/** One key on one spine: a label, with its entry from the settings and what code has done to it since. */
export class LayoutText implements SettingsSlot {
  /** Whether code has given it a value, which then replaces that of its entry. */
  isWritten = false;
  /** The slot that it hangs on. */
  slot: { spine: Instance; name: string } | undefined;
  #entry: TextEntry | undefined;
  /** Fields set from code, which survive a change of settings. */
  #overrides: TextEntry = {};

  constructor(
    readonly spine: Instance,
    readonly key: string,
    readonly label: Label,
    /** Whether `buildText` made it, and not a slot. */
    readonly isBuilt: boolean,
  ) {}

  get qualifiedName(): string {
    return `${this.spine.id}_${this.key}`;
  }

  get name(): string {
    return this.spine.multiple ? this.qualifiedName : this.key;
  }

  configure(entry: TextEntry | undefined): void {
    this.#entry = entry;
    this.restyle();
  }

  restyle(overrides?: TextEntry): void {
    const entry = { ...this.#entry, ...Object.assign(this.#overrides, overrides) };
    this.label.restyle(entry, this.isWritten ? undefined : (entry.value ?? ''));
  }

  useSystemFont(style: TextEntry): void {
    const { entry, glyphHeight } = this.label;
    const standIn = entry.type === 'bitmapText' && {
      fontFamily: 'sans-serif',
      fontSize: glyphHeight / GLYPH_HEIGHT_PER_SIZE || entry.fontSize,
      fill: entry.fill ?? 0xffffff,
      align: entry.align ?? 'center',
      // Spacing that suits one font's art would crush or scatter another's.
      letterSpacing: 0,
    };
    this.restyle({ ...standIn, ...style, type: 'text' });
  }

  unplace(): void {
    const { slot, label } = this;
    if (slot?.spine.rig.attached(slot.name) === label.holder) slot.spine.rig.detach(slot.name);
  }

  /** A built node that a game moved into its own container is the game's to destroy. */
  free(): void {
    this.unplace();
    if (!this.isBuilt || !this.label.isLoose) this.label.destroy();
  }
}
