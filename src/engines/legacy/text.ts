import type { TextPort } from '../../engine/index.js';

export const createLegacyText: (PIXI: object, major: number) => TextPort | undefined = () => undefined;
