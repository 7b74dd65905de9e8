import type { SkeletonInfo } from '../../ports/index.js';
import { cached } from '../../shared/memo.js';

/** How an animation is asked for: by its state, by its event, or by its base name. */
export type GroupKind = 'state' | 'event' | 'name';

/** The parsed parts of an animation's name. */
export interface AnimationName {
  readonly name: string;
  readonly base: string;
  readonly loop: boolean;
  /** The base name to play afterwards. */
  readonly next: string | undefined;
  readonly group: { kind: 'state' | 'event'; name: string } | undefined;
}

function withoutModifiers(text: string): string {
  const modifier = ['_next', '_loop', '_followPointer'].find((each) => text.includes(each));
  return modifier ? text.slice(0, text.indexOf(modifier)) : text;
}

export function parseName(name: string): AnimationName {
  const kind = (['state', 'event'] as const).find((each) => name.startsWith(`${each}_`));
  // The prefix's underscore starts no `_next`: `event_next_click/` is the click of a button called `next`.
  const prefix = kind ? `${kind}_` : '';
  const rest = name.slice(prefix.length);
  const slash = rest.indexOf('/');
  const groupName = slash < 0 ? withoutModifiers(rest) : rest.slice(0, slash);
  return {
    name,
    base: prefix + withoutModifiers(rest),
    loop: name.includes('_loop'),
    next: /_next_(\w+)/.exec(rest)?.[1],
    group: kind && groupName ? { kind, name: groupName } : undefined,
  };
}

/** One skeleton's animations, indexed by state, event and base name. */
export class AnimationIndex {
  readonly all: ReadonlyMap<string, AnimationName>;
  readonly #members = new Map<string, string[]>();

  constructor({ animations }: SkeletonInfo) {
    this.all = new Map(Array.from(animations.keys(), (name) => [name, parseName(name)]));
    for (const { name, base, group } of this.all.values()) {
      this.#list('name', [base, name], name);
      if (!group) continue;
      // A modifier may be on the folder itself, so `state_idle_loop` answers to `idle` and to `idle_loop`.
      const folder = name.slice(group.kind.length + 1).replace(/\/.*/, '');
      this.#list(group.kind, [folder, withoutModifiers(folder)], name);
    }
  }

  members(kind: GroupKind, name: string): readonly string[] {
    return this.#members.get(`${kind} ${name}`) ?? [];
  }

  #list(kind: GroupKind, names: string[], animation: string): void {
    for (const name of new Set(names)) cached(this.#members, `${kind} ${name}`, () => []).push(animation);
  }
}

const indexes = /* @__PURE__ */ new WeakMap<SkeletonInfo, AnimationIndex>();

export const animationIndexOf = (info: SkeletonInfo) => cached(indexes, info, () => new AnimationIndex(info));
