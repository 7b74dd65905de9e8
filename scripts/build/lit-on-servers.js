import { readFileSync } from 'node:fs';

const STAND_INS = 'const { HTMLElement = class {}, CSSStyleSheet = class {} } = globalThis;';

/** The one bundle for browsers also has to import on a server. These modules of Lit touch the DOM as they load. */
export function litOnServers() {
  return {
    name: 'lit-on-servers',
    load: {
      filter: { id: /[\\/](reactive-element|css-tag)\.js$/ },
      handler: (id) => STAND_INS + readFileSync(id, 'utf8'),
    },
  };
}
