export { autoPixi } from './auto-pixi.js';
export { choosePixi, type PixiChoice, type ProjectPin } from './choose-pixi.js';
export { constraintLists, type ConstraintList } from './cross-reads.js';
export { MixedSpineVersionsError, oneSpineVersion, type ExportVersions } from './one-spine-version.js';
export {
  JSON_ONLY_MINORS,
  UNVERSIONED,
  pickRuntime,
  type PickOptions,
  type PickableRuntime,
  type RuntimePick,
} from './pick-runtime.js';
export { PRE_PASSES, applyPrePasses, type PrePass, type PrePassId } from './pre-passes.js';
export {
  DEFAULT_PIXI,
  ONE_RUNTIME_PER_PAGE,
  PIXI_MAJORS,
  RUNTIME_MATRIX,
  pixiMajorsFor,
  runtimesOf,
} from './runtime-matrix.js';
export {
  compareMinors,
  isBinarySkeleton,
  minorOf,
  skeletonVersion,
  type ExportVersion,
} from './skeleton-version.js';
export { UnsupportedSpineVersionError, type UnsupportedExport } from './unsupported-version.js';
