// Controls for what the loaded files hold: their animations, skins, states, events and texts.
import { create } from '../dom.js';
import { choices, field, group, writeAttribute } from './fields.js';

const PIXI_CHOICES = ['auto', '4', '5', '6', '7', '8'];
const OVERLAYS = ['bones', 'bounds', 'hit-areas', 'stats'];
/** The layout plays these by itself. */
const BUILT_IN_STATES = ['init', 'landscape', 'portrait'];

/** Radio buttons for an attribute. A single name is no choice. */
function oneOf(element, attribute, legend, names, fallback) {
  const node = choices(legend, 'radio', names.length > 1 ? names : [], ({ value }) =>
    writeAttribute(element, attribute, value !== fallback && value),
  );
  return { node, isOn: (value) => value === (element.getAttribute(attribute) ?? fallback) };
}

/** Check boxes for an attribute that lists names. */
function anyOf(element, attribute, legend, names, separator = ' ') {
  const listed = () =>
    element
      .getAttribute(attribute)
      ?.split(separator)
      .map((name) => name.trim()) ?? [];
  const node = choices(legend, 'checkbox', names, ({ value, checked }) => {
    const others = listed().filter((name) => name !== value);
    writeAttribute(element, attribute, (checked ? [...others, value] : others).join(separator));
  });
  return { node, isOn: (value) => listed().includes(value) };
}

function stateControls(element) {
  const names = element.states.filter((name) => !BUILT_IN_STATES.includes(name));
  return anyOf(element, 'state', 'States', names);
}

function eventControls(element) {
  const buttons = element.layout.animations
    .getEvents()
    .map((name) => create('button', { type: 'button', onclick: () => element.playEvent(name) }, name));
  return { node: group('Events', 'choice', buttons) };
}

/** What is typed goes into a `<spine-text>` child, so that it is part of the markup. */
function textControls(element) {
  const childFor = (key) => [...element.children].find((child) => child.getAttribute('name') === key);
  function write(key, text) {
    const child = childFor(key) ?? create('spine-text');
    child.setAttribute('name', key);
    child.textContent = text;
    if (!child.parentNode) element.append(child);
  }
  const fields = [...element.layout.texts.getInstances().keys()].map((key) => {
    const value = childFor(key)?.textContent ?? element.getText(key) ?? '';
    return field(key, create('input', { value, oninput: ({ target }) => write(key, target.value) }));
  });
  return { node: group('Texts', 'fields', fields) };
}

const CONTROLS = {
  'spine-anim': (element) => [
    oneOf(element, 'animation', 'Animation', element.animations),
    anyOf(
      element,
      'skin',
      'Skins',
      element.skins.filter((name) => name !== 'default'),
      ',',
    ),
  ],
  'spine-layout': (element) => [
    stateControls(element),
    eventControls(element),
    oneOf(element, 'skin', 'Skin', element.skins, 'default'),
    textControls(element),
  ],
  'sprite-anim': (element) => [oneOf(element, 'clip', 'Clip', element.clipNames)],
};

/** Gives the controls' `nodes`, and `sync`, which shows in them what the element's attributes now are. */
export function contentControls(element) {
  const controls = [
    oneOf(element, 'pixi', 'Pixi', PIXI_CHOICES, 'auto'),
    ...(element.status === 'ready' ? CONTROLS[element.localName](element) : []),
    anyOf(element, 'debug', 'Overlays', OVERLAYS),
  ].filter(({ node }) => node);
  return {
    nodes: controls.map(({ node }) => node),
    sync() {
      for (const { node, isOn } of controls.filter(({ isOn }) => isOn)) {
        for (const input of node.elements) input.checked = isOn(input.value);
      }
    },
  };
}
