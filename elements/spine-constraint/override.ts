import { unknownName, type Problem } from '../../src/shared/errors.js';
import { constraintNames, ConstraintOverride } from '../../src/spine/pose/constraint-override.js';
import type { BaseElement } from '../base/base-element.js';
import type { DrawableElement } from '../base/drawable-element.js';
import { bindToRig } from '../features/rig-binding.js';

export interface ConstraintDeclaration extends BaseElement {
  readonly name: string;
  readonly mix: number | undefined;
  readonly value: number | undefined;
}

/** Keeps the constraint that a `<spine-constraint>` names overridden, on whichever rigs its owner has. */
export function start(
  element: ConstraintDeclaration,
  signal: AbortSignal,
  owner: DrawableElement,
): () => void {
  const { actor } = owner;
  let override: ConstraintOverride | undefined;
  // While a new source is on its way, the names are meant for that source.
  const warn = (problem: Problem) => owner.awaitsSource || element.warn(problem);

  function applyValues(): void {
    if (!override) return;
    const { name, mix, value } = element;
    if (value !== undefined && override.time === undefined && !override.isSlider) {
      const message = `The constraint "${name}" is no slider, so "value" does nothing. Use "mix".`;
      warn({ code: 'bad-attribute', message });
    }
    override.mix = mix;
    override.time = value;
  }

  const rebind = bindToRig(
    owner,
    signal,
    () => element.name,
    (rig, name) => {
      override = rig && constraintNames(rig).includes(name) ? new ConstraintOverride(rig, name) : undefined;
      applyValues();
      if (override) return override.destroy;
      const paths = [...actor.rigs()].flatMap(([prefix, each]) =>
        constraintNames(each).map((own) => prefix + own),
      );
      warn(unknownName('constraint', element.name, paths, actor.name));
      return undefined;
    },
  );
  return () => {
    rebind();
    applyValues();
  };
}
