import * as spine from 'spine-p8-42';
import { binderOf } from './runtime.js';

export const bind = binderOf(spine);
