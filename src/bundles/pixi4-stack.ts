import * as PIXI from 'pixi4';
import { legacyStack } from './legacy-stack.js';

export const stack = legacyStack(PIXI, 4);
