export type * from './engine/index.js';

export { SpineStageError, isSpineStageError, type ErrorCode, type Problem } from './core/errors.js';
