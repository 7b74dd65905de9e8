import { choicesOf, eventsOf } from './elements.js';

const INTRODUCTION = `# Element reference

<!-- Written by \`npm run build\` from the comments in elements/. Edit those. -->

- Every attribute is live, and has a property of its name in camel case. The property takes the attribute's
  text or a typed value, and never reflects. Removing an attribute, or setting \`null\`, restores the default.
- A bad value gives a \`spine-warning\` that says what is valid, and the element goes on as it was.
- Lists of names have spaces between. In \`animation\` and \`skin\` of \`<spine-anim>\` they have commas.
- A pair is \`32 48\`, \`32,48\` or \`32x48\`. Other structures are JSON.
- y is down, rotation is in degrees, and times are in seconds.`;

const DRAWABLES = `A drawable element outside a stage is a stage of its own, 300 x 300 px until CSS says otherwise, with the
stage's attributes and members except \`start\` and \`stop\`. Inside one, it takes \`paused\`, \`speed\`, \`loading\`,
\`crossorigin\` and \`resolveUrl\` for itself, and the stage's other members read and control that stage. Drawable
elements nest: a child moves with its parent.`;

const EVENTS = `All of them bubble and are composed, and \`detail\` is plain data.

\`click\`, \`dblclick\`, \`contextmenu\` and the pointer events are the ordinary ones. Their target is the topmost
element drawn under the pointer, and they carry \`worldX\`, \`worldY\` and, on a skeleton, \`slot\`.`;

const code = (text) => (text ? `\`${text}\`` : '');
const cell = (text) => text.replaceAll('|', '\\|');

function table(heads, rows) {
  const lines = [heads, heads.map(() => '---'), ...rows].map((row) => `| ${row.map(cell).join(' | ')} |`);
  return rows.length ? lines.join('\n') : '';
}

function attributeRow(attribute) {
  const { name, type, description } = attribute;
  const takes =
    choicesOf(attribute).map(code).join(', ') || code(type.text.replaceAll(/readonly | \| undefined/g, ''));
  const fallback = attribute.default?.replaceAll(/[[\]',]/g, '').trim();
  return [code(name), takes, code(fallback === 'false' ? '' : fallback), description];
}

function memberRow({ kind, name, type, parameters = [], return: returned, description }) {
  if (kind === 'field') return [code(name), code(type.text), description];
  const names = parameters.map(({ name, optional, default: fallback }) =>
    optional || fallback ? `${name}?` : name,
  );
  const result = returned?.type.text;
  return [code(`${name}(${names.join(', ')})`), code(result === 'void' ? '' : result), description];
}

/** An element's tables, without what the reference has already said of those in `above`. */
function tablesOf(element, ...above) {
  const own = (list) =>
    element[list].filter(
      ({ name, description }) =>
        !above.some((other) =>
          other[list].some((item) => item.name === name && item.description === description),
        ),
    );
  const named = (list) => own(list).map(({ name, description }) => [code(name) || 'default', description]);
  const members = own('members').filter(({ attribute }) => !attribute);
  return [
    table(['Attribute', 'Takes', 'Default', 'Meaning'], own('attributes').map(attributeRow)),
    table(['Member', 'Gives', 'Meaning'], members.map(memberRow)),
    table(['Event', 'When'], named('events')),
    table(['Slot', 'Holds'], named('slots')),
    table(['CSS part', 'Is'], named('cssParts')),
  ];
}

/** `docs/elements.md` */
export function reference(elements) {
  const [stage, group, particles] = ['spine-stage', 'spine-group', 'spine-particles'].map((tag) =>
    elements.find(({ tagName }) => tagName === tag),
  );
  // A group has the members of every drawable element and no others, but its own `status` and `ready`.
  const members = group.members.map(({ name }) => particles.members.find((member) => member.name === name));
  const drawable = { ...group, members, slots: [] };
  const isDrawable = ({ members }) => members.some(({ name }) => name === 'attach');
  const heading = ({ tagName, description }, level) => [`${level} \`<${tagName}>\``, description];
  const others = elements.filter((element) => element !== stage);
  const details = eventsOf(elements).map(({ name, type }) => [
    code(name),
    code(type.text.slice('CustomEvent<'.length, -1)),
  ]);
  const blocks = [
    INTRODUCTION,
    [heading(stage, '##'), tablesOf(stage)],
    ['## Drawable elements', DRAWABLES, tablesOf(drawable, stage)],
    others.filter(isDrawable).map((element) => [heading(element, '###'), tablesOf(element, stage, drawable)]),
    '## Elements that draw nothing',
    others
      .filter((element) => !isDrawable(element))
      .map((element) => [heading(element, '###'), tablesOf(element)]),
    ['## Events', EVENTS, table(['Event', '`detail`'], details)],
  ];
  return `${blocks.flat(Infinity).filter(Boolean).join('\n\n')}\n`;
}
