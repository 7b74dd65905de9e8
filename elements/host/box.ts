import { css, html, nothing, type TemplateResult } from 'lit';
import type { StageHost } from './stage-host.js';

/** More than these would bury the scene, and the console has them all. */
const MAX_ERRORS_SHOWN = 3;

export const boxStyles = css`
  :host {
    position: relative;
    /* With one side set, its ratio would otherwise push a grid or a flex row open. */
    min-width: 0;
    min-height: 0;
    -webkit-tap-highlight-color: transparent;
  }
  /* Out of the flow, so that nothing in the box can change its size. */
  .box,
  .picture,
  .overlay,
  canvas,
  [part='poster'] {
    position: absolute;
    inset: 0;
  }
  .box {
    isolation: isolate;
    overflow: clip;
    border-radius: inherit;
  }
  .picture,
  .overlay {
    pointer-events: none;
  }
  .picture {
    z-index: -1;
  }
  canvas,
  [part='poster'] {
    width: 100%;
    height: 100%;
  }
  .overlay {
    display: grid;
    place-items: center;
  }
  [part='progress'] {
    position: absolute;
    inset: auto 25% 12%;
    width: 50%;
    height: 4px;
    overflow: hidden;
    border-radius: 2px;
    background: color-mix(in srgb, currentColor 20%, transparent);
    /* A quick load shows no bar at all. */
    animation: appear 0s 0.4s backwards;
  }
  [part='progress-bar'] {
    height: 100%;
    background: currentColor;
    transform-origin: left;
    transition: scale 0.2s;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  [part='error'] {
    position: absolute;
    inset: auto 0 0;
    box-sizing: border-box;
    max-height: 100%;
    padding: 0.6em 0.8em;
    overflow: hidden;
    font:
      12px/1.4 system-ui,
      sans-serif;
    text-align: start;
    white-space: pre-line;
    overflow-wrap: anywhere;
    color: #7a1212;
    background: #fdecec;
  }
  ::slotted([slot='error']) {
    pointer-events: auto;
  }
`;

/** A stage's box: its picture, its HTML content over that, and what it shows while it loads or has failed. */
export function renderBox(host: StageHost, content: unknown): TemplateResult {
  const { picture, element } = host;
  host.box.restyle();
  for (const [name, value] of Object.entries({ role: 'img', 'aria-label': element.alt })) {
    if (element.alt) picture.setAttribute(name, value);
    else picture.removeAttribute(name);
  }
  return html`<div class="box">${picture}${content}${poster(host)}${progress(host)}${errors(host)}</div>`;
}

function poster({ element, loads, stage }: StageHost): unknown {
  if (loads.shown.size || [...stage.actors()].some((actor) => actor.content)) return nothing;
  const image = element.poster ? html`<img part="poster" src=${element.poster} alt="" />` : nothing;
  return html`<slot class="overlay" name="poster">${image}</slot>`;
}

function progress({ loads }: StageHost): unknown {
  if (!loads.loading.size) return nothing;
  const percent = loads.progress ? Math.round(loads.progress * 100) : nothing;
  // As a property: a strict content security policy refuses the attribute.
  const style = `scale: ${loads.progress} 1`;
  return html`<slot class="overlay" name="progress">
    <div part="progress" role="progressbar" aria-label="Loading" aria-valuenow=${percent}>
      <div part="progress-bar" .style=${style}></div>
    </div>
  </slot>`;
}

function errors({ loads, problem }: StageHost): unknown {
  const problems = [
    ...(problem ? [problem] : []),
    ...loads.failed.values(),
    ...[...loads.flaws.values()].flat(),
  ];
  const messages = [...new Set(problems.map(({ message }) => message))];
  if (!messages.length) return nothing;
  const rest = messages.splice(MAX_ERRORS_SHOWN).length;
  if (rest) messages.push(`The console has ${rest} more.`);
  return html`<slot class="overlay" name="error"
    ><div part="error" role="alert">${messages.join('\n')}</div></slot
  >`;
}
