import { byId } from '../../dom.js';
import { onResize } from '../panels/fields.js';
import { arrangeMarks, showMarks } from './marks.js';
import { lastMomentOf, layoutPlayhead, playheadOf } from './playheads.js';

const REPLAYED_EVENTS = ['spine-event', 'spine-sound', 'spine-complete'];

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
const slider = byId('time');

/** Play and pause, frame steps, and a slider to scrub with that has the animation's events marked on it. */
export class Timeline {
  #element;
  #onSeek;
  #playhead;
  #marked = null;
  /** True while it steps a layout, whose events and sounds are then no news. */
  #seeking = false;

  constructor(element, signal, onSeek) {
    this.#element = element;
    this.#onSeek = onSeek;
    byId('play').onclick = () => this.toggle();
    byId('step-back').onclick = () => this.step(-1);
    byId('step-on').onclick = () => this.step(1);
    slider.oninput = slider.onpointerdown = () => this.seek(slider.valueAsNumber);
    onResize(slider, signal, arrangeMarks);
    reducedMotion.addEventListener('change', () => this.show(), { signal });
    element.addEventListener('spine-start', ({ detail }) => this.#started(detail.animation), { signal });
    // Ahead of the log, which listens further in.
    for (const type of REPLAYED_EVENTS)
      document.addEventListener(type, (event) => this.#hush(event), { signal, capture: true });
    const stopTicking = element.addTickCallback((seconds) => {
      this.#playhead?.tick?.(seconds);
      // The step comes after this callback.
      queueMicrotask(() => signal.aborted || this.show());
    });
    signal.addEventListener('abort', stopTicking);
  }

  get time() {
    return this.#playhead?.read().time;
  }

  get duration() {
    return this.#playhead?.read().duration;
  }

  /** Takes up what the element has loaded. */
  follow() {
    this.#playhead = playheadOf(this.#element);
  }

  toggle() {
    const element = this.#element;
    if (!this.#isStill) return element.setAttribute('paused', '');
    if (this.#isOver) this.seek(0);
    this.#allowMotion();
    element.removeAttribute('paused');
    return this.show();
  }

  /** Goes that many frames on, and round at either end. */
  step(count) {
    const { time, duration, frames } = this.#playhead?.read() ?? {};
    const total = frames?.last + 1;
    if (duration) this.seek(frames.startOf((frames.at(time) + count + total) % total));
  }

  seek(time) {
    if (!this.#playhead) return;
    this.#allowMotion();
    this.#element.toggleAttribute('paused', true);
    this.#seeking = true;
    this.#playhead.seek(Math.min(time, lastMomentOf(this.#playhead.read().duration)));
    this.#seeking = false;
    this.show();
    this.#onSeek();
  }

  show() {
    const { time = 0, duration = 0, frames, events } = this.#playhead?.read() ?? {};
    const seconds = `${time.toFixed(2)} / ${duration.toFixed(2)} s`;
    Object.assign(slider, { max: duration, value: time });
    slider.setAttribute('aria-valuetext', seconds);
    for (const id of ['time', 'step-back', 'step-on']) byId(id).disabled = !duration;
    byId('seconds').textContent = seconds;
    byId('frame-number').textContent = duration ? `frame ${frames.at(time)} / ${frames.last}` : 'still';
    const label = this.#isStill ? 'Play' : 'Pause';
    // Safari loses a click whose text was replaced between the press and the release.
    if (byId('play').textContent !== label) byId('play').textContent = label;
    if (events !== this.#marked) showMarks((this.#marked = events), duration, (at) => this.seek(at));
  }

  get #isStill() {
    const { paused, motion } = this.#element;
    return paused || (reducedMotion.matches && motion === 'auto') || this.#isOver;
  }

  get #isOver() {
    const { once, time, duration } = this.#element;
    return once && duration > 0 && time >= lastMomentOf(duration);
  }

  /** Whoever asks for motion gets it. As a property, it stays out of the HTML that is copied for visitors. */
  #allowMotion() {
    this.#element.motion = 'always';
  }

  /** In a layout, turns to the state or event of an animation that began. */
  #started(animation) {
    const groupOf = (name) => /^(state|event)_[^/]*/.exec(name)?.[0];
    const group = groupOf(animation);
    if (!this.#seeking && group && this.#element.status === 'ready' && this.#element.layout) {
      const playhead = layoutPlayhead(this.#element, (name) => groupOf(name) === group);
      if (playhead.read().duration) this.#playhead = playhead;
    }
    queueMicrotask(() => this.#element.isConnected && this.show());
  }

  #hush(event) {
    if (!this.#seeking) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}
