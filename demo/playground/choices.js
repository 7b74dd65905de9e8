// What a user has chosen for a scene: `{ attributes, texts, time?, view? }`. The first two are in its element.
import { create } from '../dom.js';
import { attributesOf } from './declarations.js';

/** The scene says which files these name. */
const OF_THE_SCENE = ['src', 'atlas'];

const textsIn = (element) => [...element.querySelectorAll(':scope > spine-text')];
const keyOf = (text) => text.getAttribute('name');

/** An address may come from anyone, so nothing but the element's own attributes is ever set from one. */
const isChoice = (element, name) =>
  !OF_THE_SCENE.includes(name) && attributesOf(element.localName).some((declared) => declared.name === name);

export function readChoices(element) {
  const attributes = [...element.attributes].filter(({ name }) => isChoice(element, name));
  return {
    attributes: Object.fromEntries(attributes.map(({ name, value }) => [name, value])),
    texts: Object.fromEntries(textsIn(element).map((text) => [keyOf(text), text.textContent])),
  };
}

export function writeChoices(element, { attributes = {}, texts = {} }) {
  for (const [name, value] of Object.entries(attributes)) {
    if (isChoice(element, name)) element.setAttribute(name, value);
  }
  for (const [key, text] of Object.entries(texts)) writeText(element, key, text);
}

/** Sets an attribute from a control's value, where `false` and empty text both mean its default. */
export function writeAttribute(element, name, value) {
  const text = value === true ? '' : value;
  if (!value) element.removeAttribute(name);
  else if (text !== element.getAttribute(name)) element.setAttribute(name, text);
}

/** A layout's text goes into a `<spine-text>` child, so that it is part of the markup. */
export function writeText(element, key, text) {
  const child = textsIn(element).find((each) => keyOf(each) === key) ?? create('spine-text');
  child.setAttribute('name', key);
  child.textContent = text;
  if (!child.parentNode) element.append(child);
}

/** The names in an attribute. One that holds a separator itself is taken whole. */
export function namesIn(element, attribute, known, separator = /[,>]/) {
  const value = element.getAttribute(attribute) ?? '';
  if (known.includes(value)) return [value];
  return value.split(separator).flatMap((name) => name.trim() || []);
}

/** Yields the names that it takes out of an attribute, for which the files have no match. */
function* keepIfKnown(element, attribute, known, fallback) {
  const names = namesIn(element, attribute, known);
  const unknown = names.filter((name) => !known.includes(name));
  if (!names.length || unknown.length) writeAttribute(element, attribute, fallback);
  if (unknown.length) yield { attribute, unknown };
}

/** Something that moves says more than a setup pose. */
const liveliest = (names) => names.find((name) => /^(idle|walk|run)/i.test(name)) ?? names[0];

const FITTERS = {
  *'spine-anim'(element) {
    const { animations, skins } = element;
    yield* keepIfKnown(element, 'animation', animations, liveliest(animations));
    for (const name of ['hover-animation', 'click-animation']) yield* keepIfKnown(element, name, animations);
    yield* keepIfKnown(element, 'skin', skins);
  },
  *'spine-layout'(element) {
    const unknown = element.state.filter((name) => !element.states.includes(name));
    writeAttribute(element, 'state', element.state.filter((name) => !unknown.includes(name)).join(' '));
    if (unknown.length) yield { attribute: 'state', unknown };
    yield* keepIfKnown(element, 'skin', element.skins);
    const keys = element.layout.texts.getInstances();
    const strays = textsIn(element).filter((text) => !keys.has(keyOf(text)));
    for (const text of strays) text.remove();
    if (strays.length) yield { attribute: 'text', unknown: strays.map(keyOf) };
  },
  *'sprite-anim'(element) {
    if (element.hasAttribute('frame') && !element.clip) return;
    yield* keepIfKnown(element, 'clip', element.clipNames, liveliest(element.clipNames));
  },
};

/**
 * Takes back each choice of a name that the loaded files lack, and starts something playing. Gives each `attribute`
 * that fell back, with its `unknown` names.
 */
export function fitChoices(element) {
  return element.status === 'ready' ? [...FITTERS[element.localName](element)] : [];
}

/** Frames up to this size are taken for pixel art. */
const PIXEL_ART_SIDE = 64;

export function sharpenIfSmall(element, sides) {
  writeAttribute(
    element,
    'pixelated',
    sides?.every((side) => side <= PIXEL_ART_SIDE),
  );
}
