import { headless } from '../../src/loading/headless.js';

const isSimulated = /jsdom|HappyDOM/.test(globalThis.navigator?.userAgent);

/** Under jsdom and happy-dom the elements only hold their attributes, until a test calls `loadFrom()`. */
export const isDormant = () => isSimulated && !headless();

/** As `CSS.supports`. A simulated DOM knows no CSS, and so refuses none. */
export const supportsCss = (condition: string, value?: string) =>
  isSimulated || (value === undefined ? CSS.supports(condition) : CSS.supports(condition, value));
