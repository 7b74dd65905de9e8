export type { LegacyAssetsPort } from '../renderers/legacy/assets.js';
export type { LegacyEngine, LegacyEngineOptions, LegacySpine, LegacyTypes } from './legacy.js';
export type { LegacyLoader, LegacyNamespace, LegacyResource } from '../renderers/legacy/namespace.js';
