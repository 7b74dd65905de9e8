import type { TextPort } from '../../engine/index.js';

export const createText: () => TextPort | undefined = () => undefined;
