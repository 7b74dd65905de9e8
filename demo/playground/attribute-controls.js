// A control for every attribute that custom-elements.json declares, so the playground never lags the elements.
import { create } from '../dom.js';
import { field, writeAttribute } from './fields.js';

/** These have controls elsewhere on the page. */
const ELSEWHERE = ['src', 'atlas', 'pixi', 'paused', 'time'];

const { modules } = await (await fetch(new URL('../../custom-elements.json', import.meta.url))).json();
const declarations = modules.flatMap((module) => module.declarations);
const attributesOf = (tag) => declarations.find(({ tagName }) => tagName === tag).attributes;
/** A group has what every drawable element has, and no more. */
const COMMON = new Set(attributesOf('spine-group').map(({ name }) => name));

/** The members of a union type, less the ways of saying "the default". */
function membersOf({ type }) {
  const members = (type?.text ?? 'string').split('|').map((member) => member.trim());
  return members.filter((member) => member && member !== 'undefined' && member !== 'null');
}

function controlFor(attribute) {
  const members = membersOf(attribute);
  if (members.join() === 'boolean' && attribute.default === 'false')
    return create('input', { type: 'checkbox' });
  if (members.every((member) => /^(['"\d]|boolean$)/.test(member))) {
    const values = members.flatMap((member) =>
      member === 'boolean' ? ['true', 'false'] : member.replace(/['"]/g, ''),
    );
    return create('select', {}, new Option('(default)', ''), ...values.map((value) => new Option(value)));
  }
  const placeholder = /^['"]?([\w. -]*)['"]?$/.exec(attribute.default)?.[1].replace('undefined', '') ?? '';
  const kind = members.join() === 'number' ? { type: 'number', step: 'any' } : { spellcheck: false };
  return create('input', { ...kind, placeholder });
}

/** Gives the controls' `nodes`, and `sync`, which shows in them what the element's attributes now are. */
export function attributeControls(element) {
  const rows = attributesOf(element.localName)
    .filter(({ name }) => !ELSEWHERE.includes(name))
    .map((attribute) => {
      const { name, description } = attribute;
      const control = Object.assign(controlFor(attribute), { name });
      const isFlag = control.type === 'checkbox';
      control.onchange = () => writeAttribute(element, name, isFlag ? control.checked : control.value);
      const sync = () => {
        if (isFlag) control.checked = element.hasAttribute(name);
        else control.value = element.getAttribute(name) ?? '';
      };
      return { node: field(name, control, description), sync, isOwn: !COMMON.has(name) };
    });

  const section = (title, isOwn) =>
    create(
      'details',
      { open: isOwn },
      create('summary', {}, title),
      ...rows.filter((row) => row.isOwn === isOwn).map(({ node }) => node),
    );
  return {
    nodes: [section(`Attributes of <${element.localName}>`, true), section('Stage and placement', false)],
    sync: () => rows.forEach(({ sync }) => sync()),
  };
}
