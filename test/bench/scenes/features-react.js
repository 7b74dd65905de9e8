import { createElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import * as components from '../../../dist/react.js';
import { sceneOf } from './features.js';

const componentOf = Object.fromEntries(
  Object.entries(components).map(([name, component]) => [
    name.replace(/\B[A-Z]/g, '-$&').toLowerCase(),
    component,
  ]),
);

function elementOf(tree) {
  if (typeof tree === 'string') return tree;
  const [tag, props, ...children] = tree;
  return createElement(componentOf[tag], props, ...children.map(elementOf));
}

let root;

/** Renders the whole scene again in every frame, as a component with the time in its state would. */
export async function mount(options) {
  root?.unmount();
  root = createRoot(document.body.appendChild(document.createElement('div')));
  const render = () => flushSync(() => root.render(elementOf(sceneOf(options))));
  render();
  const stage = document.querySelector('spine-stage');
  await stage.ready;
  stage.addTickCallback(render);
}
