import type * as spine from '../../spine-ts.js';
import type { PixiSpineRuntime } from './runtime.js';

interface PathConstraintData extends spine.Named {
  rotateMode: number;
  spacingMode: number;
}

const ROTATE_TANGENT = 0;
const ROTATE_CHAIN_SCALE = 2;
const SPACING_FIXED = 1;
const SPACING_PERCENT = 2;

/** The faults in pixi-spine's `PathConstraint.update`. Our own cores are patched, and a game's copy is not. */
const FAULTS = [
  {
    isIn: (minor: string, pixi: number) => pixi === 7 && minor !== '4.1',
    meets: ({ rotateMode }: PathConstraintData) => rotateMode !== ROTATE_TANGENT,
    effect: 'does not turn bones along a path in the Chain and Chain Scale modes',
    remedy: 'Use the Tangent mode',
  },
  {
    isIn: (minor: string) => minor.startsWith('3.'),
    meets: ({ rotateMode, spacingMode }: PathConstraintData) =>
      spacingMode === (rotateMode === ROTATE_CHAIN_SCALE ? SPACING_PERCENT : SPACING_FIXED),
    effect:
      'spaces scaled bones wrongly, with Percent spacing in the Chain Scale mode or Fixed spacing in another',
    remedy: 'Use Length spacing',
  },
];

/** A warning for each fault of the runtime that one of the export's path constraints meets. */
export function pathWarnings(
  { name, minor }: PixiSpineRuntime,
  pixi: number,
  data: object,
  file: string,
): string[] {
  const { pathConstraints } = data as { pathConstraints: PathConstraintData[] };
  return FAULTS.flatMap(({ isIn, meets, effect, remedy }) => {
    const names = isIn(minor, pixi) ? pathConstraints.filter(meets).map(({ name }) => `"${name}"`) : [];
    if (!names.length) return [];
    const fault = `this ${name} ${effect}, as in the path constraint ${names.join(', ')}`;
    return `${file} may be posed wrongly: ${fault}. ${remedy}, or builtInRuntimes(), in which this is mended.`;
  });
}
