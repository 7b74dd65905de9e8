import type { Rig } from '../../src/ports/index.js';
import type { DrawableElement } from '../base/drawable-element.js';
import { until } from './until.js';

/** Acts on one part of a rig, if there is a rig, and returns what undoes that. */
type Bind = (rig: Rig | undefined, name: string) => (() => void) | undefined;

/**
 * Keeps something bound to the rig that a path leads to, as the owner's rigs and the path change, until the signal
 * aborts. Returns a function to call when the path may have changed.
 */
export function bindToRig(
  owner: DrawableElement,
  signal: AbortSignal,
  pathOf: () => string,
  bind: Bind,
): () => void {
  const { actor } = owner;
  let bound: { path: string; rig: Rig | undefined; unbind: ReturnType<Bind> } | undefined;
  const driver = {
    bind() {
      const path = pathOf();
      const { rig, name = '' } = actor.rigPart(path) ?? {};
      if (path === bound?.path && rig === bound.rig) return;
      bound?.unbind?.();
      bound = { path, rig, unbind: bind(rig, name) };
      actor.repose();
    },
  };
  const drivers = (actor.drivers ??= new Set()).add(driver);
  until(signal, () => {
    bound?.unbind?.();
    actor.repose();
    drivers.delete(driver);
  });
  return () => {
    if (actor.content) driver.bind();
    actor.repose();
  };
}
