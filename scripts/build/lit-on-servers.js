import { readFileSync } from 'node:fs';

const STAND_INS = `const {
  HTMLElement = class {},
  CSSStyleSheet = class {},
  document = { createTreeWalker() {} },
} = globalThis;`;

/** The one bundle for browsers also has to import on a server. These modules of Lit touch the DOM as they load. */
export function litOnServers() {
  return {
    name: 'lit-on-servers',
    setup(build) {
      build.onLoad({ filter: /[\\/](reactive-element|css-tag|lit-html)\.js$/ }, ({ path }) => ({
        contents: STAND_INS + readFileSync(path, 'utf8'),
      }));
    },
  };
}
