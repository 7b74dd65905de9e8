export type { PlaybackEvent } from './player.js';
export { SkeletonActor, type SkeletonFrame } from './skeleton-actor.js';
export type { PlayRequest } from './tracks.js';
