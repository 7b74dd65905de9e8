import { byId, create } from '../../dom.js';
import { nameOf, stemOf } from '../files/paths.js';

const EXTENSIONS = { 'image/gif': 'gif', 'image/apng': 'png', 'video/webm': 'webm', 'image/png': 'png' };
/** A browser has started a download long before this. */
const KEEP_URL_MS = 60_000;

const dialog = byId('exporting');
const form = dialog.querySelector('form');
const { type, width, height, fps, seconds, opaque, background, start } = form.elements;

function download(blob, name) {
  const href = URL.createObjectURL(blob);
  create('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}

function showFields() {
  for (const field of form.querySelectorAll('[data-for]')) {
    const [control] = field.querySelectorAll('input');
    field.hidden = control.disabled = !type.value.match(field.dataset.for);
  }
}

/** The Export button, which saves the scene as it is chosen. */
export class Export {
  #played;
  #timeline;
  #stopping;

  constructor(played, signal, timeline) {
    this.#played = played;
    this.#timeline = timeline;
    byId('export').onclick = () => this.#open();
    byId('export-close').onclick = () => dialog.close();
    dialog.onclose = () => this.#stopping?.abort();
    form.onchange = showFields;
    background.oninput = () => (opaque.checked = true);
    form.onsubmit = (event) => {
      event.preventDefault();
      this.#save();
    };
    signal.addEventListener('abort', () => dialog.close());
  }

  show() {
    byId('export').disabled = this.#played.element.status !== 'ready';
  }

  #open() {
    const { element } = this.#played;
    const isLayout = element.localName === 'spine-layout';
    Object.assign(width, { placeholder: element.clientWidth || '' });
    Object.assign(height, { placeholder: element.clientHeight || '' });
    // A layout has no one loop, so the state or event on the timeline gives its length.
    const length = isLayout ? Number((this.#timeline.duration || 1).toFixed(3)) : '';
    Object.assign(seconds, { value: length, required: isLayout });
    byId('export-status').value = '';
    showFields();
    dialog.showModal();
  }

  async #save() {
    const { element, scene } = this.#played;
    const { signal } = (this.#stopping = new AbortController());
    const status = byId('export-status');
    const progress = Object.assign(byId('export-progress'), { hidden: false, value: 0 });
    start.disabled = true;
    status.value = '';
    try {
      const name = [nameOf(stemOf(scene.src)), element.animation || element.clip].filter(Boolean).join('-');
      const file = `${name.replace(/[\\/:*?"<>|\s,]+/g, '_')}.${EXTENSIONS[type.value]}`;
      const blob = await this.#make(signal, (share) => (progress.value = share));
      download(blob, file);
      status.value = `Saved ${file}, ${Math.ceil(blob.size / 1000).toLocaleString('en')} kB.`;
    } catch (error) {
      if (!signal.aborted) status.value = error.message;
    }
    start.disabled = false;
    progress.hidden = true;
  }

  #make(signal, onProgress) {
    const { element } = this.#played;
    const numberIn = ({ valueAsNumber }) => valueAsNumber || undefined;
    const options = { type: type.value, width: numberIn(width), height: numberIn(height) };
    if (type.value === 'image/png') return element.snapshot(options);
    const timing = { fps: numberIn(fps), duration: numberIn(seconds) };
    return element.record({
      ...options,
      ...timing,
      background: opaque.checked ? background.value : undefined,
      signal,
      onProgress,
    });
  }
}
