const RATE = 48_000;

/** A WAV file that holds one level throughout, so that a mix of several can be read from one sample. */
export function steadyWav(level, seconds = 0.1) {
  const length = Math.round(seconds * RATE) * 2;
  const view = new DataView(new ArrayBuffer(44 + length));
  const bytes = new Uint8Array(view.buffer);
  bytes.set(new TextEncoder().encode('RIFF....WAVEfmt ....................data'));
  // The format is PCM, with one channel of 16 bits.
  const header = { 4: 36 + length, 16: 16, 20: 0x1_0001, 24: RATE, 28: RATE * 2, 32: 0x10_0002, 40: length };
  for (const [at, value] of Object.entries(header)) view.setUint32(Number(at), value, true);
  for (let at = 44; at < bytes.length; at += 2) view.setInt16(at, level * 32_767, true);
  return bytes;
}

/** A context to play into, and the levels it then gives: at 0.05 s, and at 0.25 s when only loops are left. */
export function recorder() {
  const context = new OfflineAudioContext(1, 0.3 * RATE, RATE);
  return {
    context,
    async levels() {
      const samples = (await context.startRendering()).getChannelData(0);
      return [0.05, 0.25].map((time) => Math.round(samples[time * RATE] * 1000) / 1000);
    },
  };
}
