import type { TextNode } from '../ports/index.js';
import type { TextEntry } from './entry.js';

export interface NodeListener {
  write(value: string): void;
  restyle(style: object): void;
  destroy(): void;
}

/** Lets a game use a label's node as any Pixi text: set its `text` or `style`, or destroy it. Returns the undo. */
export function watchNode(
  node: TextNode,
  label: { readonly shown: string; readonly entry: TextEntry; readonly isDrawing: boolean },
  listener: NodeListener,
): () => void {
  const prototype = Object.getPrototypeOf(node) as object;
  const setter = (key: string, byGame: (value: never) => void) => (value: never) =>
    label.isDrawing ? Reflect.set(prototype, key, value, node) : byGame(value);
  const entryAsStyle = () =>
    new Proxy(label.entry, { set: (_, key, value: unknown) => (listener.restyle({ [key]: value }), true) });
  const members: PropertyDescriptorMap = {
    text: { get: () => label.shown, set: setter('text', (value) => listener.write(value)) },
    style: {
      get: () => (Reflect.get(prototype, 'style', node) as object | undefined) ?? entryAsStyle(),
      set: setter('style', (style) => listener.restyle(style)),
    },
    destroy: { value: () => listener.destroy(), writable: true },
  };
  for (const [key, member] of Object.entries(members))
    Object.defineProperty(node, key, { ...member, configurable: true });
  return () => Object.keys(members).forEach((key) => Reflect.deleteProperty(node, key));
}
