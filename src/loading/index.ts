export { identify, type Identity } from './identify.js';
export type { Lease } from './lease.js';
export { loadExport, type ExportOptions, type LoadedExport } from './load-export.js';
export { loadImage, type ImageOptions, type LoadedImage } from './load-image.js';
export type { Manifest, ManifestAsset, ManifestEntry } from './manifest.js';
export { ManifestParser, type ManifestFile, type ManifestSkeleton } from './manifest-parser.js';
export type { LoadOptions, Progress, UrlResolver } from './options.js';
export { loadProject, type LoadedProject, type ProjectOptions } from './project/load-project.js';
export { LIMITS } from '../shared/limits.js';
