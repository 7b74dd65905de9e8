import * as PIXI from 'pixi5';
import { install } from 'unsafe-eval-p5';
import { legacyStack } from './legacy-stack.js';

// Lets Pixi draw under a Content Security Policy that forbids `eval`.
install(PIXI);

export const stack = legacyStack(PIXI, 5);
