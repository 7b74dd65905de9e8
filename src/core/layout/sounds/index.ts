export type { SoundAdapter, SoundEvent } from './sound-adapter.js';
export { SoundsController } from './sounds-controller.js';
