import { join } from 'node:path';
import { bundle } from '../build/bundle.js';
import { ROOT } from '../build/shared.js';
import { eventsOf } from './elements.js';

const listenerName = (event) => `on-${event}`.replaceAll(/-(.)/g, (_, letter) => letter.toUpperCase());

const componentName = (className) => className.replace(/Element$/, '');

function reactSource(elements) {
  const events = Object.fromEntries(eventsOf(elements).map(({ name }) => [listenerName(name), name]));
  const component = ({ name, tagName, properties }) => {
    const fields = Object.fromEntries(properties.map(({ name, attribute }) => [name, attribute ?? '']));
    const flags = properties.filter((property) => property.default === 'false').map(({ name }) => name);
    const options = JSON.stringify({ tagName, displayName: componentName(name), fields, flags });
    return `export const ${componentName(name)} = create({ react, events, elementClass: elements.${name}, ...${options} });`;
  };
  return `
    import { createComponent } from '@lit/react';
    import * as react from 'react';
    import * as elements from './elements.js';
    import { createServerComponent } from './scripts/generate/react-server.js';
    const create = typeof document === 'undefined' ? createServerComponent : createComponent;
    const events = ${JSON.stringify(events)};
    ${elements.map(component).join('\n')}`;
}

/** `dist/react.js`. @lit/react is bundled, since as a dependency it would bring React's types to everyone. */
export function buildReact(elements) {
  const input = join(ROOT, 'react.js');
  const generated = {
    name: 'generated',
    resolveId: (id) => (id === input ? id : null),
    load: (id) => (id === input ? reactSource(elements) : null),
  };
  return bundle({
    input,
    external: ['react', './elements.js'],
    plugins: [generated],
    output: { file: 'dist/react.js', banner: "'use client';" },
  });
}

export function reactDeclarations(elements) {
  const component = ({ name, tagName, description }) =>
    `/** ${description} */\nexport const ${componentName(name)}: Component<'${tagName}'>;`;
  return `import type { Component } from '../../../types/react-component.js';

${elements.map(component).join('\n')}
`;
}
