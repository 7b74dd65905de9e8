export const RATE = 22_050;

/** A plucked note, which may glide to another pitch. */
const note = (start, seconds, hertz, endHertz = hertz) => ({ start, seconds, hertz, endHertz });
const pitch = (semitonesAboveC5) => 523.25 * 2 ** (semitonesAboveC5 / 12);
const run = (step, seconds, semitones) =>
  semitones.map((tone, index) => note(index * step, seconds, pitch(tone)));

function sampleOf({ start, seconds, hertz, endHertz }, time) {
  const age = time - start;
  if (age < 0 || age > seconds) return 0;
  const phase = 2 * Math.PI * age * (hertz + ((endHertz - hertz) * age) / (2 * seconds));
  const envelope = Math.min(1, age / 0.004) * (1 - age / seconds) ** 3;
  return envelope * (Math.sin(phase) + 0.25 * Math.sin(2 * phase));
}

function tune(notes) {
  const length = Math.ceil(Math.max(...notes.map(({ start, seconds }) => start + seconds)) * RATE);
  return wav(
    Array.from({ length }, (_, at) => notes.reduce((sum, one) => sum + sampleOf(one, at / RATE), 0)),
  );
}

/** 16-bit mono, from a level for each sample. */
export function wav(levels) {
  const { length } = levels;
  const file = Buffer.alloc(44 + length * 2);
  file.write('RIFF....WAVEfmt ');
  file.writeUInt32LE(file.length - 8, 4);
  file.writeUInt32LE(16, 16); // the size of the format chunk
  file.writeUInt16LE(1, 20); // PCM
  file.writeUInt16LE(1, 22); // channels
  file.writeUInt32LE(RATE, 24);
  file.writeUInt32LE(RATE * 2, 28); // bytes a second
  file.writeUInt16LE(2, 32); // bytes a sample
  file.writeUInt16LE(16, 34); // bits a sample
  file.write('data', 36);
  file.writeUInt32LE(length * 2, 40);
  levels.forEach((level, at) => file.writeInt16LE(Math.round(Math.tanh(level * 0.35) * 32_767), 44 + at * 2));
  return file;
}

/** By the name of the event that plays each. */
export const SOUNDS = {
  tick: tune([note(0, 0.06, 900, 500)]),
  spin: tune(run(0.07, 0.12, [-12, -8, -5, 0, -8, -5, 0, 4, -5, 0, 4, 7])),
  reel_stop: tune([note(0, 0.16, 240, 90)]),
  coin: tune(run(0.07, 0.3, [11, 16])),
  fanfare: tune([
    ...run(0.11, 0.35, [0, 4, 7, 12, 7]),
    ...[4, 7, 12, 16].map((tone) => note(0.6, 0.9, pitch(tone))),
  ]),
};
