/** Integers move by at least 1 in this time, so a small range finishes early. */
const STEP_SECONDS = 0.016;
/** The rounding error that a sum of frame times may have. */
const EPSILON = 1e-9;

/** Digits with `.` or `,` between them, or grouped in threes by spaces or apostrophes. */
const NUMBER = /\d{1,3}(?:[ \u00a0\u202f'’]\d{3})+(?!\d)(?:[.,]\d+)?|\d+(?:[.,]\d+)*/;

/** The first number of a string, and how it is written. */
interface WrittenNumber {
  value: number;
  prefix: string;
  suffix: string;
  decimals: number;
  /** Empty where there is none. */
  decimalMark: string;
  groupMark: string;
  /** Digits in each group but the last: 2 in India's `12,34,567`. */
  groupSize: number;
  /** Digits to pad the whole part to, for a number written with leading zeros. */
  minDigits: number;
}

/** Counts from one number to another, in the format of the new one. */
export class NumberCount {
  readonly #duration: number;
  #elapsed = 0;

  /** `undefined` where there is nothing to count: no digits, no difference or no time. */
  static between(shown: string, target: string, seconds: number): NumberCount | undefined {
    if (!(seconds > 0)) return undefined;
    // Either number may show that a mark before three digits is a decimal one.
    const to = readNumber(target, readNumber(shown)?.decimalMark);
    if (!to) return undefined;
    const from = readNumber(shown, to.decimalMark)?.value ?? 0;
    // Beyond these, `toFixed` throws or writes an exponent.
    const writable = Math.max(from, to.value) < 1e21 && to.decimals <= 100;
    return writable && from !== to.value ? new NumberCount(target, from, to, seconds) : undefined;
  }

  private constructor(
    private readonly target: string,
    private readonly from: number,
    private readonly to: WrittenNumber,
    seconds: number,
  ) {
    this.#duration = to.decimals ? seconds : Math.min(seconds, Math.abs(to.value - from) * STEP_SECONDS);
  }

  get done(): boolean {
    return this.#elapsed + EPSILON >= this.#duration;
  }

  get text(): string {
    if (this.done) return this.target;
    return writeNumber(this.from + (this.to.value - this.from) * (this.#elapsed / this.#duration), this.to);
  }

  advance(seconds: number): void {
    this.#elapsed += Math.max(0, seconds);
  }
}

/** `knownDecimalMark` settles whether `1.250` is a fraction or over a thousand. */
function readNumber(text: string, knownDecimalMark = ''): WrittenNumber | undefined {
  const match = NUMBER.exec(text);
  if (!match) return undefined;
  const [written] = match;
  const marks = written.match(/\D/g) ?? [];
  const decimalMark = endsInFraction(written, marks, knownDecimalMark) ? (marks.pop() ?? '') : '';
  const groups = written.split(/\D/);
  const fraction = decimalMark ? (groups.pop() ?? '') : '';
  const whole = groups.join('');
  return {
    value: Number(`${whole}.${fraction}`),
    prefix: text.slice(0, match.index),
    suffix: text.slice(match.index + written.length),
    decimals: fraction.length,
    decimalMark,
    groupMark: marks[0] ?? '',
    groupSize: groups.length > 2 && groups[1]?.length === 2 ? 2 : 3,
    minDigits: whole.startsWith('0') ? whole.length : 1,
  };
}

function endsInFraction(written: string, marks: readonly string[], knownDecimalMark: string): boolean {
  const last = marks.at(-1);
  if (last !== '.' && last !== ',') return false;
  if (marks.length > 1) return marks.some((mark) => mark !== last);
  return last === knownDecimalMark || /^(?:0|\d{4,})\D/.test(written) || !/\D\d{3}$/.test(written);
}

function writeNumber(value: number, format: WrittenNumber): string {
  const { prefix, suffix, decimals, decimalMark, groupMark, groupSize, minDigits } = format;
  const [whole = '', fraction = ''] = value.toFixed(decimals).split('.');
  const groupStarts = groupSize === 2 ? /\B(?=(?:\d{2})*\d{3}$)/g : /\B(?=(?:\d{3})+$)/g;
  return (
    prefix + whole.padStart(minDigits, '0').replace(groupStarts, groupMark) + decimalMark + fraction + suffix
  );
}
