// Lets Pixi draw under a Content Security Policy that forbids `eval`.
import '@pixi/unsafe-eval';
import * as PIXI from 'pixi7';
import { legacyStack } from './legacy-stack.js';

export const stack = legacyStack(PIXI, 7);
