// A recording steps a copy of the element out of sight, so the page's own element plays on, and fires no extra events.
import type { BaseElement } from '../base/base-element.js';
import { childrenOf } from '../base/tree.js';
import type { Recordable } from './recordable.js';

/** The properties that would pause, delay or seek the copy, or draw more than the scene. */
// prettier-ignore
const LEFT_OUT = [
  'paused', 'time', 'once', 'scrub', 'controls', 'hoverAnimation', 'clickAnimation', 'sounds', 'debug', 'inspect',
  'loading', 'deferHydration', 'poster', 'overflow', 'width', 'height',
];
/** The properties that place an element in its stage, which the copy is not in. */
const PLACING = ['x', 'y', 'scale', 'attach', 'layer'];
/** The properties that an element inherits from its stage. */
const FROM_STAGE = ['pixi', 'pin', 'engine', 'forceCanvas', 'crossOrigin', 'resolveUrl'];

const only = (values: Record<string, unknown>, isKept: (name: string) => boolean) =>
  Object.fromEntries(Object.entries(values).filter(([name, value]) => value !== undefined && isKept(name)));

/** A colour such as `var(--brand)` or `currentColor` must mean the same in the copy. */
function copyTheme(original: BaseElement, copy: BaseElement): void {
  const texts = Object.values(original.given).filter((value) => typeof value === 'string');
  const names = texts.join().match(/--[\w-]+|currentcolor/gi) ?? [];
  const style = getComputedStyle(original);
  for (const name of names.map((each) => (each.startsWith('--') ? each : 'color')))
    copy.style.setProperty(name, style.getPropertyValue(name));
}

/** Properties do not reflect to attributes, so `cloneNode` would miss whatever a script has set. */
function copyOf<Original extends BaseElement>(original: Original, leftOut: readonly string[]): Original {
  const copy = document.createElement(original.localName) as Original;
  const properties = only(original.given, (name) => !leftOut.includes(name));
  Object.assign(copy, properties);
  if (original.id) copy.id = original.id;
  copyTheme(original, copy);
  // Every event of ours goes through `emit`. A sound that counts as cancelled is not played.
  copy.emit = () => false;
  // A child's own `paused`, `time` and `once` are part of the scene.
  const children = [...childrenOf(original)].map((child) => copyOf(child, ['controls', 'sounds']));
  const texts = [...original.childNodes].filter((node) => node instanceof Text).map(({ data }) => data);
  copy.append(...texts, ...children);
  return copy;
}

/** A paused copy of an element and its children, to stand alone. */
export function standInFor<Original extends Recordable>(original: Original): Original {
  const stage = original.host.element;
  const isStaged = stage !== original;
  const copy = copyOf(original, [...LEFT_OUT, 'hidden', ...(isStaged ? PLACING : [])]);
  const inherited = only(stage.given, (name) => FROM_STAGE.includes(name) && copy.given[name] === undefined);
  return Object.assign(copy, inherited, { paused: true, motion: 'always', inspect: false });
}

/** Puts a stand-in into the page, out of sight. Returns what takes it out. */
export function hide(standIn: Recordable): () => void {
  const holder = Object.assign(document.createElement('div'), { inert: true });
  holder.style.cssText = 'all: initial; position: fixed; bottom: 200vh; left: 0';
  holder.attachShadow({ mode: 'closed' }).append(standIn);
  document.documentElement.append(holder);
  return () => holder.remove();
}
