export type * from './engine/index.js';

export { SpineStageError, isSpineStageError, type ErrorCode, type Problem } from './core/errors.js';
export * from './core/versions/index.js';
export * from './core/loading/index.js';
export * from './core/layout/index.js';
export * from './core/text/index.js';
export * from './core/sprite/index.js';
export * from './core/stage/index.js';
export * from './core/playback/index.js';
