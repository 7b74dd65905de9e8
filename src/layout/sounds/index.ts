export type { SoundAdapter, SoundEvent } from './sound-adapter.js';
export type { SoundSettings } from './sound-settings.js';
export { SoundsController } from './sounds-controller.js';
export { Sounds, sounds } from './sounds.js';
