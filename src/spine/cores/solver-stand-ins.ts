// Few exports have a path or a physics constraint, so the cores for Spine 3.8, 4.2 and 4.3 download those solvers apart.
// The elements' build gives these stand-ins to the cores' own modules, which would otherwise import the solvers at once.
import type * as spine from '../spine-ts.js';

type Solver = new (data: object, skeleton: object) => object;
type Solvers = Record<'PathConstraint' | 'PhysicsConstraint', Solver>;

/** By the `Skeleton` class of each core whose solvers have loaded. */
const loaded = new Map<object, Solvers>();

export function provideSolvers(classes: spine.SpineClasses & Partial<Solvers>): void {
  if (classes.PathConstraint) loaded.set(classes.Skeleton, classes as Solvers);
}

function standIn(name: keyof Solvers) {
  // Called with `new`, which gives the object that a function returns.
  function create(data: object, skeleton: object): object {
    return new (loaded.get(skeleton.constructor) as Solvers)[name](data, skeleton);
  }
  // The `Skeleton` of Spine 4.3 picks out its physics constraints by `instanceof`.
  const isInstance = (value: unknown) =>
    [...loaded.values()].some((solvers) => name in solvers && value instanceof solvers[name]);
  return Object.defineProperty(create, Symbol.hasInstance, { value: isInstance });
}

export const PathConstraint = standIn('PathConstraint');
export const PhysicsConstraint = standIn('PhysicsConstraint');
