/** An object that is another in all but some fields, and leaves that one as it is. */
export function derived<Base extends object>(base: Base, own: object): Base {
  return Object.assign(Object.create(base) as Base, own);
}
