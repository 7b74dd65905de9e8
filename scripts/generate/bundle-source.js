import { join } from 'node:path';
import { bundle } from '../build/bundle.js';
import { ROOT } from '../build/shared.js';

/** Bundles generated code as `dist/<name>`. Its imports start from the repository's root. */
export function bundleSource(name, source, external, output) {
  const input = join(ROOT, name);
  const generated = {
    name: 'generated',
    resolveId: (id) => (id === input ? id : null),
    load: (id) => (id === input ? source : null),
  };
  return bundle({ input, external, plugins: [generated], output: { file: `dist/${name}`, ...output } });
}
