import type { PointerPort } from '../../engine/index.js';
import { createPointer } from '../shared/pointer.js';

export const createPixi8Pointer = (): PointerPort => createPointer(8);
