import { css } from '@lit/reactive-element';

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
  [part='poster'],
  ::slotted(img[slot='poster']) {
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
  [part='poster'],
  ::slotted(img[slot='poster']) {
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
