import { expect } from '@open-wc/testing';

/** Gives a function that awaits a lease, returns its value, and releases it after the test. */
export function leaseHolder() {
  const leases = [];
  afterEach(() => leases.splice(0).forEach((lease) => lease.release()));
  return async (loading) => {
    const lease = await loading;
    leases.push(lease);
    return lease.value;
  };
}

/** Asserts that a load fails with a code, and with each of `parts` in its message. */
export async function expectFailure(loading, code, ...parts) {
  const error = await loading.then(
    () => expect.fail(`It loaded, and should have failed with ${code}.`),
    (reason) => reason,
  );
  expect(error.code, error.message).to.equal(code);
  for (const part of parts) expect(error.message).to.include(part);
  return error;
}

/** A `.skel` of Spine 3.8 or later, with one bone and some empty slots. */
export function skelBytes(slots = [], version = '4.2.43') {
  const text = (value) => {
    const bytes = new TextEncoder().encode(value);
    return [bytes.length + 1, ...bytes];
  };
  const zeros = (count) => Array(count).fill(0);
  const one = [0x3f, 0x80, 0, 0];
  const hash = version < '4' ? text('hash') : zeros(8);
  const header = [...hash, ...text(version), ...zeros(16), ...(version < '4.2' ? [] : one), 0, 0];
  const bone = [...text('root'), ...zeros(12), ...one, ...one, ...zeros(14)];
  const slot = (name) => [...text(name), 0, ...Array(8).fill(0xff), 0, 0];
  return Uint8Array.from([...header, 1, ...bone, slots.length, ...slots.flatMap(slot), ...zeros(8)]);
}

export const LFS_POINTER = 'version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n';

export function utf16(text, littleEndian) {
  const view = new DataView(new ArrayBuffer(text.length * 2));
  for (let i = 0; i < text.length; i++) view.setUint16(i * 2, text.charCodeAt(i), littleEndian);
  return view.buffer;
}

/** Lossless, in WebP too. */
export function blobOf(canvas, type) {
  if (canvas instanceof OffscreenCanvas) return canvas.convertToBlob({ type, quality: 1 });
  return new Promise((resolve) => canvas.toBlob(resolve, type, 1));
}

/** A manifest of one bundle. A bare path is its own alias. */
export const manifestOf = (assets) => ({
  bundles: [
    { name: 'all', assets: assets.map((asset) => (asset.src ? asset : { alias: [asset], src: asset })) },
  ],
});
