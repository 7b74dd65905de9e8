// Controls for what the loaded files hold: their animations, skins, clips, states, events and texts.
import { byId, create } from '../../dom.js';
import { namesIn, readChoices, writeAttribute, writeText } from '../choices.js';
import { choices, field, group } from './fields.js';

const PIXI_CHOICES = ['auto', 'none', '4', '5', '6', '7', '8'];
const OVERLAYS = ['bones', 'bounds', 'hit-areas', 'stats'];
/** The layout plays these by itself. */
const BUILT_IN_STATES = ['init', 'landscape', 'portrait'];

/** A single skin is no choice. */
const skinsOf = ({ skins }) => (skins.length > 1 ? skins : []);

/** Radio buttons for an attribute. */
function oneOf(element, attribute, legend, names, fallback) {
  const node = choices(legend, 'radio', names, ({ value }) =>
    writeAttribute(element, attribute, value !== fallback && value),
  );
  return { node, chosen: () => [element.getAttribute(attribute) ?? fallback] };
}

const toggled = (names, { value, checked }) =>
  names.filter((name) => name !== value).concat(checked ? value : []);

/** Check boxes for an attribute that lists names. */
function anyOf(element, attribute, legend, names) {
  const chosen = () => namesIn(element, attribute, names, ' ');
  const node = choices(legend, 'checkbox', names, (input) =>
    writeAttribute(element, attribute, toggled(chosen(), input).join(' ')),
  );
  return { node, chosen };
}

/** One skin at a time, or with Combine ticked, any number. */
function skinControls(element, state) {
  // With no `skin`, the element chooses.
  const worn = () =>
    element.skin ? namesIn(element, 'skin', element.skins) : (element.actor.rig?.skins ?? []);
  const wear = (names) => writeAttribute(element, 'skin', names.join(', '));
  const node = choices('Skin', 'radio', skinsOf(element), (input) =>
    wear(state.combines ? toggled(worn(), input) : [input.value]),
  );
  if (!node) return { node };

  const inputs = [...node.elements];
  const combine = create('input', { type: 'checkbox', name: 'Combine' });
  function chosen() {
    combine.checked = state.combines ||= worn().length > 1;
    for (const input of inputs) input.type = state.combines ? 'checkbox' : 'radio';
    return worn().length ? worn() : ['default'];
  }
  combine.onchange = () => {
    state.combines = combine.checked;
    if (!state.combines && worn().length > 1) wear(worn().slice(-1));
    chosen();
  };
  const label = create(
    'label',
    { className: 'switch', title: 'Wear several skins at once' },
    combine,
    'Combine',
  );
  return { node: create('div', { className: 'skins' }, label, node), chosen };
}

function eventControls(element) {
  const buttons = element.layout.animations
    .getEvents()
    .map((name) => create('button', { type: 'button', onclick: () => element.playEvent(name) }, name));
  return { node: group('Events', 'choice', buttons) };
}

function textControls(element) {
  const typed = new Map(Object.entries(readChoices(element).texts));
  const fields = [...element.layout.texts.getInstances().keys()].map((key) => {
    const value = typed.get(key) ?? element.getText(key) ?? '';
    const oninput = ({ target }) => writeText(element, key, target.value);
    return field(key, create('input', { name: `text:${key}`, value, oninput }));
  });
  return { node: group('Texts', 'fields', fields) };
}

const CONTROLS = {
  'spine-anim': (element, state) => [
    oneOf(element, 'animation', 'Animation', element.animations),
    skinControls(element, state),
  ],
  'spine-layout': (element) => [
    anyOf(
      element,
      'state',
      'States',
      element.states.filter((name) => !BUILT_IN_STATES.includes(name)),
    ),
    eventControls(element),
    oneOf(element, 'skin', 'Skin', skinsOf(element), 'default'),
    textControls(element),
  ],
  'sprite-anim': (element) => [
    oneOf(element, 'clip', 'Clip', element.clipNames),
    oneOf(element, 'direction', 'Direction', element.directions, element.directions[0]),
  ],
};

export class ContentControls {
  #element;
  #state = { combines: false };
  #controls = [];
  #builtFor;

  constructor(element) {
    this.#element = element;
  }

  /** For what the element has loaded. The focus stays on a control that is still there. */
  rebuild() {
    const element = this.#element;
    const { name, value } = document.activeElement;
    this.#builtFor = this.#spriteNames;
    this.#controls = [
      ...(element.status === 'ready' ? CONTROLS[element.localName](element, this.#state) : []),
      anyOf(element, 'debug', 'Overlays', OVERLAYS),
      oneOf(element, 'pixi', 'Pixi', PIXI_CHOICES, 'auto'),
    ].filter(({ node }) => node);
    byId('content').replaceChildren(...this.#controls.map(({ node }) => node));
    [...byId('content').querySelectorAll('[name]')]
      .find((input) => input.name === name && input.value === value)
      ?.focus({ preventScroll: true });
  }

  /** Shows what the element's attributes now are. */
  show() {
    if (this.#builtFor !== this.#spriteNames) this.rebuild();
    for (const { node, chosen } of this.#controls.filter(({ chosen }) => chosen)) {
      const names = chosen();
      for (const input of node.querySelectorAll('.choice input')) input.checked = names.includes(input.value);
    }
  }

  /** These come from attributes too, and so change with no load. */
  get #spriteNames() {
    return JSON.stringify([this.#element.clipNames, this.#element.directions]);
  }
}
