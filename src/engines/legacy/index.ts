export type { LegacyAssetsPort } from './assets.js';
export type { LegacyEngine, LegacyEngineOptions, LegacySpine, LegacyTypes } from './engine.js';
export type { LegacyLoader, LegacyNamespace, LegacyResource } from './namespace.js';
