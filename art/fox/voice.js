import { RATE, wav } from '../machine/sounds.js';

/** The two lowest resonances of each vowel, in hertz, for a small speaker. */
const VOWELS = { a: [950, 1500], e: [620, 2300], i: [380, 2800], o: [560, 1000], u: [400, 900] };
/** Each syllable is a vowel, its pitch in semitones and its length in tenths of a second. A dot is a pause. */
const BABBLE = 'e5-1 o9-3 . . a2-1 i7-1 a5-1 u4-2 o0-3 . . . i9-1 a7-1 e9-1 a12-3 . o5-1 a4-1 e2-1 u4-1 a9-4';
const PAUSE = 0.12;

function syllable(vowel, semitones, seconds) {
  const hertz = 260 * 2 ** (semitones / 12);
  const gainAt = (pitch) =>
    VOWELS[vowel].reduce((sum, peak) => sum + 1 / (1 + ((pitch - peak) / 160) ** 2), 0.02);
  return Array.from({ length: Math.round(seconds * RATE) }, (_, index) => {
    const age = index / RATE;
    const phase = 2 * Math.PI * hertz * age * (1.04 - (0.05 * age) / seconds);
    let level = 0;
    for (let harmonic = 1; harmonic * hertz < 3600; harmonic++)
      level += gainAt(harmonic * hertz) * Math.sin(harmonic * phase);
    return level * Math.sin((Math.PI * age) / seconds) ** 0.7;
  });
}

/** A few seconds of wordless chatter, for the mascot to move its mouth to. */
export function voice() {
  const silence = (seconds) => Array(Math.round(seconds * RATE)).fill(0);
  const levels = BABBLE.split(' ').flatMap((word) => {
    const [, vowel, semitones, tenths] = /(\w)(\d+)-(\d)/.exec(word) ?? [];
    return vowel ? [...syllable(vowel, semitones, tenths / 10 + 0.04), ...silence(0.04)] : silence(PAUSE);
  });
  return wav(levels);
}
