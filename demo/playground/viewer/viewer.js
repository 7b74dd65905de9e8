import { byId, create } from '../../dom.js';
import { logEvents } from '../../event-log.js';
import { writeAddress } from '../address.js';
import { readChoices } from '../choices.js';
import { keyOf } from '../files/scenes.js';
import { attributeControls } from '../panels/attribute-controls.js';
import { ContentControls } from '../panels/content-controls.js';
import { Cost } from '../panels/cost.js';
import { Export } from '../panels/export.js';
import { Grid } from '../panels/grid.js';
import { Markup } from '../panels/markup.js';
import { PROBLEM_EVENTS, SceneElement } from '../scene-element.js';
import { Fallbacks } from './fallbacks.js';
import { acceptKeys } from './keys.js';
import { Problems } from './problems.js';
import { Timeline } from './timeline.js';
import { verdictOn } from './verdict.js';
import { Zoom } from './zoom.js';

/** Safari throws when a page rewrites its address ten times a second, as a drag would. */
const ADDRESS_MS = 250;
/** These say which clips a sprite has. */
const CUTTING = ['clips', 'size', 'cols', 'origin', 'spacing'];
/** These say what a skeleton's frame has to hold. */
const FRAMING = ['bounds', 'animation', 'skin', 'hover-animation', 'click-animation'];

logEvents(byId('frame'), byId('log'), { except: PROBLEM_EVENTS });
byId('clear').onclick = () => byId('log').replaceChildren();
document.querySelector('.settings').onsubmit = (event) => event.preventDefault();

/** Plays one scene, and keeps every panel and the page's address in step with its element. */
export class Viewer {
  /** Why its files did not load, the last time that they were tried. */
  failure;
  /** Resolves once the latest load is over, one way or another. */
  settled;

  #played;
  #closing = new AbortController();
  #timeline;
  #zoom;
  #problems;
  #fallbacks;
  #content;
  #panels;
  #addressTimer;
  /** The `time` and `view` that it was opened with, until it has loaded. */
  #opening;

  constructor(scene, choices) {
    const played = (this.#played = new SceneElement(scene, choices));
    const { element } = played;
    const { signal } = this.#closing;
    this.key = keyOf(scene);
    this.#opening = { time: choices?.time, view: choices?.view };
    this.#problems = new Problems(played, signal);
    byId('log').replaceChildren();
    byId('frame').replaceChildren(element);

    const markup = new Markup(played, signal, () => this.#timeline.time);
    const moved = () => {
      markup.show();
      clearTimeout(this.#addressTimer);
      this.#addressTimer = setTimeout(() => this.#writeAddress(), ADDRESS_MS);
    };
    this.#timeline = new Timeline(element, signal, moved);
    this.#zoom = new Zoom(element, signal, moved);
    this.#content = new ContentControls(element);
    this.#fallbacks = new Fallbacks(element);
    this.#panels = [
      this.#fallbacks,
      this.#content,
      this.#timeline,
      attributeControls(element, signal),
      new Grid(played, signal),
      new Cost(played, signal),
      markup,
      new Export(played, signal, this.#timeline),
    ];
    acceptKeys(this.#timeline, this.#zoom, signal);

    const observer = new MutationObserver((changes) => this.#changed(changes));
    observer.observe(element, { attributes: true, childList: true, characterData: true, subtree: true });
    signal.addEventListener('abort', () => observer.disconnect());
    // Another Pixi, or files that a change of attribute mends, load with no call of ours.
    const settle = () => this.#settle(element.ready);
    element.addEventListener('spine-load', settle, { signal });
    element.addEventListener('spine-error', () => element.status === 'error' && settle(), { signal });
    this.#show();
    this.#settle(element.ready);
  }

  get scene() {
    return this.#played.scene;
  }

  get choices() {
    const { element } = this.#played;
    const time = element.paused ? this.#timeline.time : undefined;
    return { ...readChoices(element), ...(this.#opening ?? { time, view: this.#zoom.view }) };
  }

  changesIn(scene) {
    return this.#played.changesIn(scene);
  }

  /** Takes its scene as it is after an export. Gives the changed files, if it is made of any. */
  async update(scene) {
    const changed = this.changesIn(scene);
    if (!changed.length) return changed;
    this.#problems.recheck(scene);
    await this.#settle(this.#played.reload(scene));
    return changed;
  }

  /** Gives its choices. */
  close() {
    const { choices } = this;
    this.#closing.abort();
    clearTimeout(this.#addressTimer);
    this.#played.element.remove();
    return choices;
  }

  #settle(loading) {
    const settled = loading
      .catch((error) => error)
      .then((failure) => {
        if (this.#closing.signal.aborted) return undefined;
        if (settled !== this.settled) return this.settled;
        this.failure = failure;
        return this.#loaded();
      });
    return (this.settled = settled);
  }

  #loaded() {
    this.#fallbacks.add(this.#played.fit());
    this.#frameAnew();
    this.#timeline.follow();
    if (this.#opening && !this.failure) {
      const { time, view } = this.#opening;
      this.#opening = undefined;
      if (time) this.#timeline.seek(time);
      if (view) this.#zoom.view = view;
    }
    this.#content.rebuild();
    this.#show();
  }

  #changed(changes) {
    const isZoom = ({ target, addedNodes, removedNodes }) =>
      [target, ...addedNodes, ...removedNodes].some(({ localName }) => localName === 'spine-camera');
    const names = changes.filter((change) => !isZoom(change)).map(({ attributeName }) => attributeName);
    if (!names.length) return;
    if (names.some((name) => CUTTING.includes(name))) this.#fallbacks.add(this.#played.fit());
    if (names.some((name) => FRAMING.includes(name))) this.#frameAnew();
    if (names.some((name) => name !== 'paused')) this.#problems.recheck(this.scene);
    this.#show();
  }

  /**
   * A skeleton's `auto` and `first` frames go by the animation that it loaded with. A page that is given the copied
   * HTML loads with the present one, so the viewer frames that one too.
   */
  #frameAnew() {
    const { element } = this.#played;
    const bounds = element.getAttribute('bounds') ?? 'auto';
    if (element.localName !== 'spine-anim' || !['auto', 'first'].includes(bounds)) return;
    element.bounds = 'current';
    // Reading the frame applies the change, which a second assignment would otherwise undo unseen.
    void element.measuredBounds;
    if (bounds === 'auto') element.bounds = bounds;
  }

  #show() {
    const { what, why } = verdictOn(this.#played, this.failure);
    const verdict = byId('verdict');
    // A screen reader would read it out again.
    if (verdict.textContent !== `${what} ${why}`) verdict.replaceChildren(create('b', {}, what), ` ${why}`);
    for (const panel of this.#panels) panel.show();
    this.#writeAddress();
  }

  #writeAddress() {
    writeAddress(this.key, this.choices);
  }
}
