// One value in IndexedDB, the only storage of a browser that takes files. Where it is refused, nothing is kept.

async function ask(mode, makeRequest) {
  const opening = indexedDB.open('spine-stage playground');
  opening.onupgradeneeded = () => opening.result.createObjectStore('kept');
  await new Promise((onsuccess, onerror) => Object.assign(opening, { onsuccess, onerror }));
  const transaction = opening.result.transaction('kept', mode);
  const request = makeRequest(transaction.objectStore('kept'));
  opening.result.close();
  await new Promise((oncomplete, onabort) => Object.assign(transaction, { oncomplete, onabort }));
  return request.result;
}

export const keep = (value) => ask('readwrite', (store) => store.put(value, 0)).catch(() => undefined);
export const kept = () => ask('readonly', (store) => store.get(0)).catch(() => undefined);
