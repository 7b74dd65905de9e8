import { css } from '@lit/reactive-element';

export const buttonStyles = css`
  .buttons {
    display: contents;
  }
  [part='button'] {
    position: absolute;
    margin: 0;
    padding: 0;
    border: 0;
    border-radius: 4px;
    background: none;
    /* The pointer goes by the button's true shape, and this is only the box around it. */
    pointer-events: none;
  }
  /* Dark between two light lines, which shows on any art. It lies inside, where the box cannot cut it off. */
  [part='button']:focus-visible {
    outline: 3px solid #101010;
    outline-offset: -4px;
    box-shadow: inset 0 0 0 5px #fff;
  }
`;
