export type { PlaybackEvent } from './player.js';
export type { SkeletonFrame } from './extent.js';
export { SkeletonActor } from './skeleton-actor.js';
export type { PlayRequest } from './tracks.js';
