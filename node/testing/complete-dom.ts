// What the elements need of a browser, and jsdom or happy-dom lacks. Each global is named through `globalThis` here,
// since the build binds the bare names to `headless/browser.ts`.
import * as browser from '../headless/browser.js';
import { skia } from '../headless/native.js';
import { Animation, KeyframeEffect } from './web-animations.js';

const ignore = () => undefined;

/** Nothing is ever laid out, so there is nothing to report. */
class SilentObserver {
  observe = ignore;
  unobserve = ignore;
  disconnect = ignore;
}

/** Sounds decode to nothing and never start, as in a page that has not been clicked. */
class SilentAudio {
  state = 'suspended';
  decodeAudioData = () => Promise.resolve({ duration: 0 });
  resume = () => Promise.resolve();
  close = this.resume;
  addEventListener = ignore;
}

/** Skia's `DOMMatrix` cannot parse a CSS transform. Nothing is laid out here, so the identity stands in for each. */
class UnplacedMatrix extends browser.DOMMatrix {
  constructor(init?: string | number[]) {
    super(typeof init === 'string' ? undefined : init);
  }
}

function addMissing(target: object, members: object): void {
  for (const [name, value] of Object.entries(members)) {
    if (Reflect.get(target, name) === undefined) Reflect.set(target, name, value);
  }
}

/** The loader reads pixels to choose a skin and to tell premultiplied pages. happy-dom's own classes hold none. */
function addPixels(): void {
  const { OffscreenCanvas, ImageData, VideoFrame } = browser;
  const createImageBitmap = async (source: Blob, ...rest: unknown[]) => {
    // The blobs of an older jsdom can only be read by a `FileReader`.
    if (!(source instanceof Blob) || 'arrayBuffer' in (source as object))
      return browser.createImageBitmap(source, ...rest);
    const reader = new FileReader();
    await new Promise((onloadend) => Object.assign(reader, { onloadend }).readAsArrayBuffer(source));
    return browser.createImageBitmap({ arrayBuffer: () => reader.result } as unknown as Blob, ...rest);
  };
  Object.assign(globalThis, { createImageBitmap, OffscreenCanvas, ImageData, VideoFrame });
}

let isComplete = false;

export function completeDom(): void {
  if (isComplete) return;
  isComplete = true;
  addPixels();
  // happy-dom's own animations ignore the easing.
  Object.assign(globalThis, { Animation, KeyframeEffect });
  // A test runner copies the DOM's globals, and the document's own window is another object.
  for (const scope of new Set([globalThis, globalThis.document.defaultView ?? globalThis])) {
    addMissing(scope, {
      ResizeObserver: SilentObserver,
      IntersectionObserver: SilentObserver,
      DOMMatrix: UnplacedMatrix,
      AudioContext: SilentAudio,
      OfflineAudioContext: SilentAudio,
      matchMedia: () => ({ matches: false, addEventListener: ignore, removeEventListener: ignore }),
      // An unhandled rejection fails the test run.
      reportError: (error: Error) => void Promise.reject(error),
    });
  }
  addMissing(CSSStyleSheet.prototype, { replaceSync: ignore });
  if (!('adoptedStyleSheets' in ShadowRoot.prototype)) {
    Object.defineProperty(ShadowRoot.prototype, 'adoptedStyleSheets', {
      get: () => [],
      set: ignore,
      configurable: true,
    });
  }
  if (!('part' in Element.prototype)) {
    Object.defineProperty(Element.prototype, 'part', {
      get(this: Element) {
        return {
          add: (name: string) =>
            this.setAttribute('part', `${this.getAttribute('part') ?? ''} ${name}`.trim()),
        };
      },
      configurable: true,
    });
  }
  // A colour's name is read by painting it.
  addMissing(globalThis, { CSS: {} });
  addMissing(CSS, { supports: () => true });
  const getContext = (kind: string) => (kind === '2d' ? skia.createCanvas(1, 1).getContext('2d') : null);
  Object.assign(HTMLCanvasElement.prototype, { getContext });
}
