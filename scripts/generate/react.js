import { build } from 'esbuild';
import { ESBUILD_OPTIONS, ROOT } from '../build/shared.js';
import { eventsOf } from './elements.js';

const listenerName = (event) => `on-${event}`.replaceAll(/-(.)/g, (_, letter) => letter.toUpperCase());

const componentName = (className) => className.replace(/Element$/, '');

function reactSource(elements) {
  const events = Object.fromEntries(eventsOf(elements).map(({ name }) => [listenerName(name), name]));
  const component = ({ name, tagName }) =>
    `export const ${componentName(name)} = createComponent({
      react, events, tagName: '${tagName}', elementClass: elements.${name}, displayName: '${componentName(name)}',
    });`;
  return `
    import { createComponent } from '@lit/react';
    import * as react from 'react';
    import * as elements from './elements.js';
    const events = ${JSON.stringify(events)};
    ${elements.map(component).join('\n')}`;
}

/** `dist/react.js`. @lit/react is bundled, since as a dependency it would bring React's types to everyone. */
export async function buildReact(elements) {
  const { metafile } = await build({
    ...ESBUILD_OPTIONS,
    stdin: { contents: reactSource(elements), resolveDir: ROOT },
    outfile: 'dist/react.js',
    external: ['react', './elements.js'],
    banner: { js: "'use client';" },
    legalComments: 'none',
    metafile: true,
  });
  return metafile;
}

export function reactDeclarations(elements) {
  const component = ({ name, tagName, description }) =>
    `/** ${description} */\nexport const ${componentName(name)}: Component<'${tagName}'>;`;
  return `import type { Component } from '../../../types/react-component.js';

${elements.map(component).join('\n')}
`;
}
