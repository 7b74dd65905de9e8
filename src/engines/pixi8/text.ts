import type { TextPort } from '../../engine/index.js';

export const createPixi8Text: () => TextPort | undefined = () => undefined;
