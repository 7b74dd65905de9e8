import type { BlendMode } from '../../ports/index.js';

export const OPERATIONS: Record<BlendMode, GlobalCompositeOperation> = {
  normal: 'source-over',
  add: 'lighter',
  multiply: 'multiply',
  screen: 'screen',
};
