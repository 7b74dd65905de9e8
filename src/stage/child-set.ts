/** Steps similar siblings together, which for thousands is cheaper than an `update` of each. */
export interface Crowd<Actor> {
  add(actor: Actor): void;
  delete(actor: Actor): void;
  /** As `Actor.update`. */
  update(seconds: number, seen: boolean): boolean;
}

interface Child<Actor> {
  update(seconds: number, seen: boolean): boolean;
  createCrowd?(parent: Actor): Crowd<Actor>;
}

/** An actor's children. Each is stepped either by itself or by the one crowd. */
export class ChildSet<Actor extends Child<Actor>> {
  readonly all = new Set<Actor>();
  readonly #loners = new Set<Actor>();
  #crowd: Crowd<Actor> | undefined;

  add(child: Actor, parent: Actor): void {
    this.all.add(child);
    if (child.createCrowd) (this.#crowd ??= child.createCrowd(parent)).add(child);
    else this.#loners.add(child);
  }

  delete(child: Actor): void {
    this.all.delete(child);
    if (!this.#loners.delete(child)) this.#crowd?.delete(child);
  }

  /** Says whether any child will move again. */
  update(seconds: number, seen: boolean): boolean {
    let moving = false;
    for (const child of this.#loners) moving = child.update(seconds, seen) || moving;
    return (this.#crowd?.update(seconds, seen) ?? false) || moving;
  }
}
