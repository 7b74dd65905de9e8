import { bundleSource } from './bundle-source.js';
import { componentName, eventsOf, fieldsOf } from './elements.js';

const listenerName = (event) => `on-${event}`.replaceAll(/-(.)/g, (_, letter) => letter.toUpperCase());

function reactSource(elements) {
  const events = Object.fromEntries(eventsOf(elements).map(({ name }) => [listenerName(name), name]));
  const component = ({ name, tagName, properties }) => {
    const options = JSON.stringify({ tagName, displayName: componentName(name), ...fieldsOf(properties) });
    return `export const ${componentName(name)} = create({ events, elementClass: elements.${name}, ...${options} });`;
  };
  return `
    import * as elements from './elements.js';
    import { createClientComponent } from './scripts/generate/react-client.js';
    import { createServerComponent } from './scripts/generate/react-server.js';
    const create = typeof document === 'undefined' ? createServerComponent : createClientComponent;
    const events = ${JSON.stringify(events)};
    ${elements.map(component).join('\n')}`;
}

/** `dist/react.js`. */
export function buildReact(elements) {
  const output = { banner: "'use client';" };
  return bundleSource('react.js', reactSource(elements), ['react', './elements.js'], output);
}

export function reactDeclarations(elements) {
  const component = ({ name, tagName, description }) =>
    `/** ${description} */\nexport const ${componentName(name)}: Component<'${tagName}'>;`;
  return `import type { Component } from '../../../types/react-component.js';

${elements.map(component).join('\n')}
`;
}
