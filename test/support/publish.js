async function bodyOf(content) {
  if (content instanceof HTMLCanvasElement) return new Promise((resolve) => content.toBlob(resolve));
  if (content instanceof OffscreenCanvas) return content.convertToBlob();
  if (content instanceof Response) return content.blob();
  const isBytes = content instanceof Blob || content instanceof ArrayBuffer || ArrayBuffer.isView(content);
  return isBytes || typeof content === 'string' ? content : JSON.stringify(content);
}

/**
 * Puts files at real URLs, in a fresh folder of the test server. Any other name there gives 404.
 * A file is a string, JSON, bytes, a canvas (sent as PNG), or a `Response` for its status and headers.
 */
export async function publish(files = {}) {
  const base = new URL(`/files/${crypto.randomUUID()}/`, location.href).href;
  const url = (name = '') => base + name.split('/').map(encodeURIComponent).join('/');

  async function ask(name, action, body) {
    const response = await fetch(`${url(name)}?${action}`, { method: 'POST', body });
    return (await response.json()).result;
  }

  async function write(name, content) {
    const { status, headers = [] } = content instanceof Response ? content : {};
    const head = JSON.stringify({ status, headers: Object.fromEntries(headers) });
    await ask(name, `write=${encodeURIComponent(head)}`, await bodyOf(content));
  }

  const folder = {
    /** The absolute URL of a file, or of the folder. */
    url,
    /** Adds or replaces files. */
    put: (more) => Promise.all(Object.entries(more).map(([name, content]) => write(name, content))),
    /** How many times a file was asked for, found or not. */
    requests: (name) => ask(name, 'count'),
    /** Resolves once the first request for a file has reached the server. */
    requested: (name) => ask(name, 'requested'),
    /** Spoils a file's next responses. `test/runner/files.js` lists the ways. */
    spoil: (name, ...mishaps) => ask(name, 'mishaps', JSON.stringify(mishaps)),
    drip: (name) => ask(name, 'drip'),
    /** Holds a file's responses until the returned function is called. A page has six connections. */
    async hold(name) {
      await ask(name, 'hold');
      return () => ask(name, 'release');
    },
  };
  await folder.put(files);
  return folder;
}
