import { SkelReader } from '../skel-reader.js';
import { compareMinors } from '../skeleton-version.js';

export type Entry = readonly [name: string, value: unknown];

/** Reads the values that all parts of a `.skel` before 3.8 share, and keeps what later parts refer to. */
export class OldSkelReader extends SkelReader {
  /** Whether the file has the nonessential data, which only the editor needs. */
  forEditor = false;
  // Names, which the rest of the file refers to by index.
  readonly bones: string[] = [];
  readonly slots: string[] = [];
  readonly ik: string[] = [];
  readonly transforms: string[] = [];
  readonly paths: string[] = [];
  readonly skins: string[] = [];
  readonly events: string[] = [];
  readonly eventsWithAudio = new Set<string>();

  constructor(
    bytes: Uint8Array,
    readonly minor: string,
  ) {
    super(bytes);
  }

  /** Spine 2 counts a string's UTF-16 code units, and not its bytes. */
  override text(): string | undefined {
    if (this.since('3.1')) return super.text();
    const length = this.count() - 1;
    return length < 0 ? undefined : this.list(() => this.#character(), length).join('');
  }

  #character(): string {
    const first = this.byte() & 0xff;
    let code = first < 0x80 ? first : first & (first < 0xe0 ? 0x1f : 0x0f);
    for (const from of [0x80, 0xe0]) if (first >= from) code = (code << 6) | (this.byte() & 0x3f);
    return String.fromCharCode(code);
  }

  since(minor: string): boolean {
    return compareMinors(this.minor, minor) >= 0;
  }

  /** A name, which is added to `names`. */
  name(names?: string[]): string {
    const name = this.text() ?? '';
    names?.push(name);
    return name;
  }

  floats(...keys: string[]): object {
    return Object.fromEntries(keys.map((key) => [key, this.float()]));
  }

  flags(...keys: string[]): object {
    return Object.fromEntries(keys.map((key) => [key, this.flag()]));
  }

  floatList(length = this.count()): number[] {
    return this.list(() => this.float(), length);
  }

  record(read: () => Entry): object {
    return Object.fromEntries(this.list(read));
  }

  /** Values by the names of the things that they belong to. */
  recordBy(names: readonly string[], read: () => unknown): object {
    return this.record(() => [this.oneOf(names), read()]);
  }

  editorColor(): object {
    return this.forEditor ? { color: this.color() } : {};
  }

  /** Of a bone or a region. */
  placement(): object {
    const rest = ['x', 'y', 'scaleX', 'scaleY'];
    return this.since('3.2') ? this.floats('rotation', ...rest) : this.floats(...rest, 'rotation');
  }

  sound(event: string): object {
    return this.eventsWithAudio.has(event) ? this.floats('volume', 'balance') : {};
  }
}
