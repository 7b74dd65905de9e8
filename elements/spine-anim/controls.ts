import { css } from '@lit/reactive-element';
import { html, render } from 'lit/html.js';
import { windowOf } from '../base/styles.js';
import { showUntil, styleUntil, until } from '../features/until.js';
import type { AnimOwner } from './owner.js';

/** An arrow key goes by one frame of the Spine editor. */
const KEY_SECONDS = 1 / 30;
const KEY_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };
const ICONS = { Play: 'M4 2l10 6-10 6z', Pause: 'M3 2h4v12H3zM9 2h4v12H9z' };

const styles = css`
  [part='controls'] {
    position: absolute;
    inset: auto 0 0;
    z-index: 1;
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 0 10px 0 2px;
    overflow: hidden;
    border-end-start-radius: inherit;
    border-end-end-radius: inherit;
    font:
      12px/1 system-ui,
      sans-serif;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
    color: #fff;
    background: #000a;
    cursor: default;
    direction: ltr;
    writing-mode: horizontal-tb;
    container-type: inline-size;
  }
  [part='controls'] button {
    flex: none;
    width: 32px;
    height: 32px;
    padding: 8px;
    border: 0;
    color: inherit;
    background: none;
    cursor: pointer;
  }
  [part='controls'] svg {
    display: block;
    fill: currentColor;
  }
  [part='controls'] input {
    flex: 1;
    min-width: 0;
    margin: 0;
    accent-color: currentColor;
    color: inherit;
  }
  [part='controls'] :focus-visible {
    outline: 2px solid;
    outline-offset: -2px;
  }
  @container (width < 200px) {
    [part='controls'] span {
      display: none;
    }
  }
`;

/** A bar with play, pause and a timeline. */
export function start(owner: AnimOwner, signal: AbortSignal): () => void {
  const { actor } = owner;
  const { stage } = owner.host;
  const bar = Object.assign(document.createElement('div'), { role: 'group', ariaLabel: 'Playback' });
  bar.part.add('controls');
  let resumes = false;

  const isPlaying = () => !owner.paused && !stage.reducedMotion && !actor.session?.main?.finished;
  const toggle = () => {
    owner.paused = isPlaying();
    if (owner.paused) return;
    if (actor.session?.main?.finished) actor.time = 0;
    // Whoever presses play has asked for motion.
    if (stage.reducedMotion) owner.host.element.motion = 'always';
  };
  const seek = (seconds: number) => (actor.time = Math.min(Math.max(seconds, 0), actor.duration));
  const onInput = ({ target }: Event) => seek((target as HTMLInputElement).valueAsNumber);
  const onKey = (event: KeyboardEvent) => {
    const steps = KEY_STEPS[event.key];
    if (steps) seek(actor.time + steps * KEY_SECONDS);
    else if (event.key === ' ') toggle();
    else return;
    event.preventDefault();
  };
  // Playback pauses while the slider is held.
  const hold = () => {
    resumes ||= !owner.paused;
    owner.paused = true;
  };
  const release = () => {
    if (resumes) owner.paused = resumes = false;
  };

  const update = () => {
    const { time, duration } = actor;
    const action = isPlaying() ? 'Pause' : 'Play';
    const isFixed = !actor.rig || actor.settings.scrub !== undefined;
    const content = html`<button type="button" aria-label=${action} ?disabled=${isFixed} @click=${toggle}>
        <svg viewBox="0 0 16 16"><path d=${ICONS[action]} /></svg>
      </button>
      <input
        type="range"
        step="any"
        max=${duration}
        .valueAsNumber=${time}
        aria-label="Timeline"
        aria-valuetext="${time.toFixed(2)} of ${duration.toFixed(2)} seconds"
        ?disabled=${isFixed || !duration}
        @input=${onInput}
        @keydown=${onKey}
        @pointerdown=${hold}
      />
      <span aria-hidden="true">${time.toFixed(2)} / ${duration.toFixed(2)}</span>`;
    render(content, bar);
  };

  for (const type of ['pointerup', 'pointercancel'])
    windowOf(owner).addEventListener(type, release, { signal, capture: true });
  // As on a <video>, a click on the controls does not count as one on the element.
  for (const type of ['click', 'dblclick', 'input'])
    bar.addEventListener(type, (event) => event.stopPropagation());
  until(signal, release);
  until(signal, stage.stepped.add(update));
  styleUntil(signal, owner, styles);
  showUntil(signal, owner, bar);
  return update;
}
