import type { PointerPort } from '../../engine/index.js';

export const createLegacyPointer: (PIXI: object, major: number, renderer: object | undefined) => PointerPort | undefined = () => undefined;
