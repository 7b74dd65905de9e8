import { create } from '../dom.js';
import { SceneElement, withBackstage } from './scene-element.js';

/** A layout may begin by fading in. */
const LAYOUT_SECONDS = 1;

const thumbnails = new WeakMap();
/** Those in view that have no picture yet, or an old one. */
const due = new Set();
let drawing;
let waitForViewer;

const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) due[isIntersecting ? 'add' : 'delete'](target);
  drawing ??= drawDue().finally(() => (drawing = undefined));
});

/** One at a time, so that a folder of hundreds holds one export in memory. */
async function drawDue() {
  for (const node of due) {
    await waitForViewer?.();
    if (!due.delete(node)) continue;
    observer.unobserve(node);
    await thumbnails.get(node).draw();
  }
}

/** Has each thumbnail wait for what this gives, so that the scene being watched loads first. */
export function drawThumbnailsAfter(wait) {
  waitForViewer = wait;
}

/** A small picture of a scene, drawn once it scrolls into view. Its `data-state` says how that went. */
export class Thumbnail {
  #canvas = create('canvas', { width: 0, height: 0 });
  #scene;
  #drawn;
  node = create('span', { className: 'thumbnail' }, this.#canvas);

  constructor() {
    thumbnails.set(this.node, this);
  }

  show(scene) {
    this.#scene = scene;
    if (!this.#drawn || this.#drawn.changesIn(scene).length) observer.observe(this.node);
  }

  drop() {
    observer.unobserve(this.node);
    due.delete(this.node);
  }

  async draw() {
    const drawn = (this.#drawn = new SceneElement(this.#scene));
    const { element } = drawn;
    const picture = await withBackstage(element, async () => {
      await element.ready;
      drawn.fit();
      element.advance(element.layout ? LAYOUT_SECONDS : 0);
      // An animation that travels would leave its first pose a speck in the frame.
      if (element.localName === 'spine-anim') element.bounds = element.getBounds();
      return createImageBitmap(await element.snapshot());
    }).catch(() => undefined);
    this.node.dataset.state = picture ? 'drawn' : 'failed';
    Object.assign(this.#canvas, { width: picture?.width ?? 0, height: picture?.height ?? 0 });
    this.#canvas.getContext('bitmaprenderer').transferFromImageBitmap(picture ?? null);
  }
}
