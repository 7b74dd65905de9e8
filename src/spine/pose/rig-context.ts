import type { Rig } from '../../ports/index.js';
import type { Core } from '../core.js';
import type { Shapes } from '../geometry/shapes.js';
import type { Pose } from './pose.js';
import type { SkeletonDisplay } from './skeleton-display.js';
import type { SlotObjects } from './slot-objects.js';

/** A rig's internals, shared with its bones and slots and with the features that load later. */
export interface RigContext {
  readonly core: Core;
  readonly display: SkeletonDisplay;
  readonly pose: Pose;
  readonly shapes: Shapes;
  /** Made by the first `attachToSlot`. */
  slotObjects?: SlotObjects;
}

export const contextOf = (rig: Rig): RigContext => (rig as Rig & { context: RigContext }).context;
