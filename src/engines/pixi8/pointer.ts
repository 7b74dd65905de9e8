import type { PointerPort } from '../../engine/index.js';

export const createPixi8Pointer: () => PointerPort | undefined = () => undefined;
