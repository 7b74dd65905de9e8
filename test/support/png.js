const crcTable = Array.from({ length: 256 }, (_, byte) => {
  for (let bit = 0; bit < 8; bit++) byte = byte & 1 ? 0xedb88320 ^ (byte >>> 1) : byte >>> 1;
  return byte;
});
const word = (value) => [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);

function chunk(type, data) {
  const body = [...new TextEncoder().encode(type), ...data];
  const crc = body.reduce((sum, byte) => crcTable[(sum ^ byte) & 255] ^ (sum >>> 8), -1);
  return [...word(data.length), ...body, ...word(~crc)];
}

/** A PNG with exactly the bytes that `texelAt(x, y)` gives as `[r, g, b, a]`. A canvas would round them. */
export async function pngOf(width, height, texelAt) {
  const rows = Array.from({ length: height }, (_, y) => [
    0,
    ...Array.from({ length: width }, (_, x) => texelAt(x, y)).flat(),
  ]);
  const stream = new Blob([Uint8Array.from(rows.flat())])
    .stream()
    .pipeThrough(new CompressionStream('deflate'));
  const data = new Uint8Array(await new Response(stream).arrayBuffer());
  const header = chunk('IHDR', [...word(width), ...word(height), 8, 6, 0, 0, 0]);
  return Uint8Array.from([
    137,
    80,
    78,
    71,
    13,
    10,
    26,
    10,
    ...header,
    ...chunk('IDAT', data),
    ...chunk('IEND', []),
  ]);
}
