import type { DisplayNode } from '../ports/index.js';
import { cached } from '../shared/memo.js';

type ContainerClass = new () => DisplayNode;
interface Constructor {
  readonly prototype: object;
}

const origins = /* @__PURE__ */ new WeakMap<object, { own: object; Container: Constructor }>();
const grafts = /* @__PURE__ */ new WeakMap<Constructor, WeakMap<Constructor, Constructor>>();

/** A copy of a prototype chain that ends in a Pixi's container, where the original ends in `ContainerBase`. */
function copyChain(prototype: object, Container: Constructor): object {
  if (prototype === ContainerBase.prototype) return Container.prototype;
  const parent = copyChain(Object.getPrototypeOf(prototype) as object, Container);
  return Object.create(parent, Object.getOwnPropertyDescriptors(prototype)) as object;
}

function graft(Own: Constructor, Container: Constructor): Constructor {
  const byContainer = cached(grafts, Own, () => new WeakMap());
  return cached(byContainer, Container, () => {
    const prototype = copyChain(Own.prototype, Container);
    origins.set(prototype, { own: Own.prototype, Container });
    return Object.assign(Object.bind(null), { prototype });
  });
}

const originOf = (value: unknown) => origins.get(Object.getPrototypeOf(value ?? 0) as object);

/** Resolves `super.addChild()` and the like on the container class of the instance. */
const containerMembers: ProxyHandler<object> = {
  get: (plain, key, self): unknown => Reflect.get(originOf(self)?.Container.prototype ?? plain, key, self),
  set: (plain, key, value, self) =>
    Reflect.set(originOf(self)?.Container.prototype ?? plain, key, value, self),
};

/**
 * A base class that is chosen for each instance. The instance is a real container of the given Pixi, with
 * the members of its own classes on top. No prototype is shared between majors, so they can share a page.
 */
export const ContainerBase = /* @__PURE__ */ (() => {
  function ContainerBase(Container: ContainerClass): unknown {
    return Reflect.construct(Container, [], graft(new.target, Container) as ContainerClass);
  }
  Object.setPrototypeOf(ContainerBase.prototype, new Proxy({}, containerMembers));
  return Object.defineProperty(ContainerBase, Symbol.hasInstance, {
    value(this: Constructor, value: unknown): boolean {
      const own = originOf(value)?.own;
      return !!own && (own === this.prototype || Object.prototype.isPrototypeOf.call(this.prototype, own));
    },
  }) as unknown as {
    readonly prototype: object;
    new (Container: ContainerClass): { destroy(options?: unknown): void };
  };
})();
