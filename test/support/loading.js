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

/** A `.skel` of Spine 4.2 with one bone and some empty slots. */
export function skelBytes(slots = [], version = '4.2.43') {
  const text = (value) => {
    const bytes = new TextEncoder().encode(value);
    return [bytes.length + 1, ...bytes];
  };
  const zeros = (count) => Array(count).fill(0);
  const one = [0x3f, 0x80, 0, 0];
  const header = [...zeros(8), ...text(version), ...zeros(16), ...one, 0, 0];
  const bone = [...text('root'), ...zeros(12), ...one, ...one, ...zeros(14)];
  const slot = (name) => [...text(name), 0, ...Array(8).fill(0xff), 0, 0];
  return Uint8Array.from([...header, 1, ...bone, slots.length, ...slots.flatMap(slot), ...zeros(8)]);
}
