import '/dist/elements.js';
import { sceneOf } from './features.js';

const kebabCase = (name) => name.replace(/[A-Z]/g, '-$&');

function markupOf(tree) {
  if (typeof tree === 'string') return tree;
  const [tag, props, ...children] = tree;
  const attributes = Object.entries(props).map(([name, value]) => ` ${kebabCase(name)}="${value}"`);
  return `<${tag}${attributes.join('')}>${children.map(markupOf).join('')}</${tag}>`;
}

function create(tree) {
  if (typeof tree === 'string') return tree;
  const [tag, props, ...children] = tree;
  const element = Object.assign(document.createElement(tag), props);
  element.append(...children.map(create));
  return element;
}

/** Writes what differs between two trees of one shape. */
function patch(node, before, now, write) {
  if (typeof now === 'string') return void (now !== before && (node.data = now));
  for (const name in now[1]) if (now[1][name] !== before[1][name]) write(node, name, now[1][name]);
  for (let at = 2, child = node.firstChild; at < now.length; at++, child = child.nextSibling)
    patch(child, before[at], now[at], write);
}

const setAttribute = (element, name, value) => element.setAttribute(name, value);
const setProperty = (element, name, value) => (element[name] = value);

export async function mount(options) {
  let shown = sceneOf(options);
  if (options.byMarkup) document.body.innerHTML = markupOf(shown);
  else document.body.replaceChildren(create(shown));
  const stage = document.body.firstChild;
  await stage.ready;
  stage.addTickCallback(() =>
    patch(stage, shown, (shown = sceneOf(options)), options.byMarkup ? setAttribute : setProperty),
  );
}
