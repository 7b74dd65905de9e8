/** A view of an object with some fields replaced. The original is unchanged. */
export function derived<Base extends object>(base: Base, own: object): Base {
  return Object.assign(Object.create(base) as Base, own);
}
