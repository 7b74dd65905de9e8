// Everything that `spine-stage/node` exports.

export { check, type Checked, type Costs } from '../check.js';
export type { Finding } from '../headless/scene.js';
export { optimize, type Failed, type OptimizeOptions, type Optimized } from '../optimize/optimize.js';
