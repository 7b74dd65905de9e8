// What every subject of a case has in common, so that they draw the same picture.

export const WIDTH = 800;
export const HEIGHT = 600;

/** Spineboy about 10 px tall: software WebGL then spends its time on vertices and not on filling. */
export const TINY = 0.015;
export const RUN_SECONDS = 2 / 3;
export const SECONDS = { run: RUN_SECONDS, portal: 3.16 };

export const SHEET = { url: '/sheet.png', cell: 16, frames: 8, fps: 12, scale: 0.375 };

/** The animation of the generated skeletons, which a layout plays by itself. */
export const LOOP = 'state_init/idle_loop';
/** The reels of the slot machine, and the window that clips each. */
export const REEL = { count: 10, symbols: 9, pitch: 20, width: 40, height: 140 };
export const BITMAP_FONT = '/demo/assets/slots/lucky.fnt';

/** What the text at an index shows in the present frame. */
export const scoreOf = (index) => String(1000 + ((window.frameNumber * 7 + index * 131) % 9000));

/** How far what has a phase has moved down in the present frame. Neighbours pass each other. */
export const swayOf = (phase) => 30 * Math.sin(window.frameNumber / 20 + phase * 2 * Math.PI);

export function everyFrame(callback) {
  requestAnimationFrame(() => everyFrame(callback));
  callback();
}

/** Sends the move of a mouse that sweeps the view to what lies under it. */
export function movePointer() {
  const clientX = (window.frameNumber * 7) % WIDTH;
  const clientY = (window.frameNumber * 3) % HEIGHT;
  const init = { clientX, clientY, pointerType: 'mouse', isPrimary: true, bubbles: true, composed: true };
  const outer = document.elementFromPoint(clientX, clientY);
  // A real pointer's event starts inside the shadow root.
  const target = outer.shadowRoot?.elementFromPoint(clientX, clientY) ?? outer;
  target.dispatchEvent(new PointerEvent('pointermove', init));
}

/** Each `copy` has URLs of its own, and so is another export with another texture. */
export function spineboy(minor = '4.2', copy = 0) {
  const folder = `${copy ? `/copy-${copy}` : ''}/corpus/spine/${minor}/spineboy`;
  return { skeleton: `${folder}/spineboy-pro.skel`, atlas: `${folder}/spineboy.atlas` };
}

/**
 * A grid of places from the view's top left, each with a phase from 0 to 1. Those after the first `inView`
 * lie far to the right.
 */
export function places({ count, inView = count }) {
  const cols = Math.ceil(Math.sqrt((inView * WIDTH) / HEIGHT));
  const rows = Math.ceil(inView / cols);
  return Array.from({ length: count }, (_, index) => ({
    x: (((index % cols) + 0.5) * WIDTH) / cols + (index < inView ? 0 : 3 * WIDTH),
    y: (((Math.floor(index / cols) % rows) + 0.5) * HEIGHT) / rows,
    phase: ((index + 1) * 0.618033988749895) % 1,
  }));
}

/** Sums up which skeleton fired an event on which frame, from the second frame after it was made. */
export class EventLog {
  #start = window.frameNumber + 1;
  events = 0;
  checksum = 0;

  add(index) {
    const frame = window.frameNumber - this.#start;
    if (frame <= 0) return;
    this.events++;
    this.checksum = (this.checksum + frame * (index + 1)) % 1_000_003;
  }
}

export function element(tag, attributes, parent) {
  const created = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) created.setAttribute(name, value);
  parent?.append(created);
  return created;
}

/** Boxes of 100 px in the page's flow, spaced so that twelve are in view. */
export function boxes(count) {
  document.body.style.cssText = 'margin: 0; display: grid; grid: auto-flow 210px / repeat(4, 190px)';
  const style = 'width: 100px; height: 100px';
  return Array.from({ length: count }, () => element('div', { class: 'box', style }, document.body));
}
