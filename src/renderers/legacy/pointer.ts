import type { PointerPort } from '../../ports/index.js';
import { createPointer, type PointerEmitter } from '../shared/pointer.js';

export function createLegacyPointer(major: number, renderer: object | undefined): PointerPort {
  const { plugins } = (renderer ?? {}) as { plugins?: { interaction?: PointerEmitter } };
  return createPointer(major, major < 7 ? plugins?.interaction : undefined);
}
