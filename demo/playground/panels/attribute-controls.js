import { byId, create } from '../../dom.js';
import { writeAttribute } from '../choices.js';
import { attributesOf } from '../declarations.js';
import { field, onEdit } from './fields.js';

/** These have controls elsewhere on the page. */
const ELSEWHERE = ['src', 'atlas', 'pixi', 'paused', 'time'];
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

/** A control for each attribute. `show` puts in them what the element's attributes now are. */
export function attributeControls(element, signal) {
  const rows = attributesOf(element.localName)
    .filter(({ name }) => !ELSEWHERE.includes(name))
    .map((attribute) => {
      const { name, description } = attribute;
      const control = Object.assign(controlFor(attribute), { name });
      const isFlag = control.type === 'checkbox';
      let shown;
      const write = () => writeAttribute(element, name, isFlag ? control.checked : control.value);
      onEdit(control, signal, write);
      // What is being typed is left alone, unless its own attribute changes to something else.
      const show = () => {
        const value = element.getAttribute(name);
        if (isFlag) control.checked = value !== null;
        else if (value !== shown && control.value !== (value ?? '')) control.value = value ?? '';
        shown = value;
      };
      return { node: field(name, control, description), show, isOwn: !COMMON.has(name) };
    });

  const section = (title, isOwn) =>
    create(
      'details',
      { open: isOwn },
      create('summary', {}, title),
      ...rows.filter((row) => row.isOwn === isOwn).map(({ node }) => node),
    );
  const sections = [
    section(`Attributes of <${element.localName}>`, true),
    section('Stage and placement', false),
  ];
  byId('attributes').replaceChildren(...sections);
  return { show: () => rows.forEach(({ show }) => show()) };
}
