export type * from './ports/index.js';

export { SpineStageError, isSpineStageError, type ErrorCode, type Problem } from './shared/errors.js';
export * from './versions/index.js';
export * from './loading/index.js';
export * from './layout/index.js';
export * from './text/index.js';
export * from './sprite/index.js';
export * from './stage/index.js';
export * from './playback/index.js';
