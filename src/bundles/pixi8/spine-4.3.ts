import * as spine from '@esotericsoftware/spine-pixi-v8';
import { binderOf } from './runtime.js';

export const bind = binderOf(spine);
