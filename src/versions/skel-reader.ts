/** Reads the values of a `.skel` in turn, and throws a `RangeError` at anything that cannot be one. */
export class SkelReader {
  readonly #bytes: Uint8Array;
  readonly #view: DataView;
  readonly #decoder = new TextDecoder();
  #at = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  /** Passes over some bytes, and gives the place of the first. */
  skip(count: number): number {
    if (this.#at + count > this.#bytes.length) throw new RangeError('it ends before its skeleton does');
    return (this.#at += count) - count;
  }

  /** The bytes that have not been read. */
  rest(): Uint8Array {
    return this.#bytes.subarray(this.#at);
  }

  byte(): number {
    return this.#view.getInt8(this.skip(1));
  }

  short(): number {
    return this.#view.getUint16(this.skip(2));
  }

  float(): number {
    return this.#view.getFloat32(this.skip(4));
  }

  /** Four bytes, as eight hex digits. */
  color(): string {
    return this.#view.getUint32(this.skip(4)).toString(16).padStart(8, '0');
  }

  /** 32 bits, seven to a byte. */
  varint(): number {
    let value = 0;
    for (let shift = 0, more = true; more && shift < 32; shift += 7) {
      const byte = this.byte();
      value |= (byte & 0x7f) << shift;
      more = byte < 0;
    }
    return value;
  }

  /** A varint whose lowest bit is its sign. */
  zigzag(): number {
    const value = this.varint();
    return (value >>> 1) ^ -(value & 1);
  }

  /** Every count and index in a file is less than its length. */
  count(below = this.#bytes.length): number {
    const value = this.varint();
    if (value >= 0 && value < below) return value;
    throw new RangeError('a number is out of range');
  }

  flag(): boolean {
    return this.count(2) === 1;
  }

  text(): string | undefined {
    const length = this.count() - 1;
    return length < 0 ? undefined : this.#decoder.decode(this.#bytes.subarray(this.skip(length), this.#at));
  }

  /** An item of a list, by its index. */
  oneOf<Item>(items: readonly Item[]): Item {
    return items[this.count(items.length)] as Item;
  }

  list<Item>(read: (index: number) => Item, length = this.count()): Item[] {
    const items: Item[] = [];
    while (items.length < length) items.push(read(items.length));
    return items;
  }
}
