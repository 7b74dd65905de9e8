import { byId, create } from '../../dom.js';
import { nameOf, stemOf } from '../files/paths.js';
import { bytesText } from './cost-rows.js';

const ZIP = 'application/zip';
const EXTENSIONS = { 'image/gif': 'gif', 'image/apng': 'png', 'video/webm': 'webm', 'image/png': 'png' };
/** A browser has started a download long before this. */
const KEEP_URL_MS = 60_000;

const dialog = byId('exporting');
const form = dialog.querySelector('form');
const { type, width, height, fps, seconds, opaque, background, tallest, lossless, start } = form.elements;

function download(blob, name) {
  const href = URL.createObjectURL(blob);
  create('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}

const numberIn = ({ valueAsNumber }) => valueAsNumber || undefined;

/** Has the `spine-stage` command optimise a scene of its folder. */
async function optimize({ src, tag }, signal) {
  const options = {
    ...(tallest.value && { height: tallest.value }),
    ...(lossless.checked && { lossless: '' }),
  };
  const response = await fetch(`/optimize?${new URLSearchParams({ src, tag, ...options })}`, {
    method: 'POST',
    signal,
  });
  if (!response.ok) throw new Error(await response.text());
  const [, name] = response.headers.get('content-disposition').split("''");
  const { bytesBefore } = JSON.parse(response.headers.get('x-spine-report'));
  return {
    blob: await response.blob(),
    name: decodeURIComponent(name),
    remark: ` It was ${bytesText(bytesBefore)}.`,
  };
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
    const { element, scene } = this.#played;
    const canOptimize = scene.folder.id === 'served' && scene.kind !== 'image' && !/\.zip$/i.test(scene.src);
    Object.assign(byId('zip-option'), { hidden: !canOptimize, disabled: !canOptimize });
    if (!canOptimize && type.value === ZIP) type.selectedIndex = 0;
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
    const { signal } = (this.#stopping = new AbortController());
    const [status, progress] = [byId('export-status'), byId('export-progress')];
    progress.removeAttribute('value');
    [progress.hidden, start.disabled, status.value] = [false, true, ''];
    try {
      const making = type.value === ZIP ? optimize(this.#played.scene, signal) : this.#draw(signal);
      const { blob, name, remark = '' } = await making;
      download(blob, name);
      status.value = `Saved ${name}, ${bytesText(blob.size)}.${remark}`;
    } catch (error) {
      if (!signal.aborted) status.value = error.message;
    }
    [progress.hidden, start.disabled] = [true, false];
  }

  async #draw(signal) {
    const { element, scene } = this.#played;
    const stem = [nameOf(stemOf(scene.part || scene.src)), element.animation || element.clip]
      .filter(Boolean)
      .join('-');
    const name = `${stem.replace(/[\\/:*?"<>|\s,]+/g, '_')}.${EXTENSIONS[type.value]}`;
    const options = { type: type.value, width: numberIn(width), height: numberIn(height) };
    if (type.value === 'image/png') return { name, blob: await element.snapshot(options) };
    const blob = await element.record({
      ...options,
      fps: numberIn(fps),
      duration: numberIn(seconds),
      background: opaque.checked ? background.value : undefined,
      onProgress: (share) => (byId('export-progress').value = share),
      signal,
    });
    return { name, blob };
  }
}
