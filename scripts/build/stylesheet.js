import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readElements } from '../generate/elements.js';
import { ROOT } from './shared.js';

const FITS = ['cover', 'fill', 'none', 'scale-down'];

/**
 * `dist/elements.css`: each tag's box and poster as its shadow root will have them, for the time before the script has run. Once
 * a tag is defined no rule here matches it, and until then the layer lets the page's own rules win.
 */
export function writeStylesheet() {
  const elements = readElements();
  const hasBox = ({ attributes }) => attributes.some(({ name }) => name === 'fit');
  const anyOf = (some) => `:where(${some.map(({ tagName }) => tagName).join(', ')}):not(:defined)`;
  const [any, box] = [anyOf(elements), anyOf(elements.filter(hasBox))];
  const css = `@layer spine-stage {
  ${any} {
    display: none;
  }
  ${box}:not([hidden]) {
    display: inline-block;
    position: relative;
    width: 300px;
    height: 300px;
    min-width: 0;
    min-height: 0;
    aspect-ratio: auto 1;
    contain: strict;
  }
  :where(spine-stage):not(:defined):not([hidden]) {
    display: block;
    width: auto;
    height: auto;
    aspect-ratio: 16 / 9;
  }
  ${box}:is([width], [height]) {
    width: attr(width px, auto);
    height: attr(height px, auto);
  }
  ${box}[width][height] {
    aspect-ratio: auto attr(width type(<number>)) / attr(height type(<number>));
  }
  /* For a browser with no typed attr(), the React components say the same in the style. */
  ${box}:is([style*='--spine-box-width'], [style*='--spine-box-height']) {
    width: calc(var(--spine-box-width) * 1px);
    height: calc(var(--spine-box-height) * 1px);
  }
  ${box}[style*='--spine-box-width'][style*='--spine-box-height'] {
    aspect-ratio: auto var(--spine-box-width) / var(--spine-box-height);
  }
  :where(spine-text):not(:defined) {
    -webkit-text-fill-color: transparent;
  }
  ${box} > [slot='poster'] {
    position: absolute;
    inset: 0;
    width: fit-content;
    height: fit-content;
    margin: auto;
  }
  ${box} > img[slot='poster'] {
    box-sizing: border-box;
    width: 100%;
    height: 100%;
    padding: inherit;
    object-fit: contain;
    object-position: var(--spine-position, center);
  }
  ${box}[position] {
    --spine-position: attr(position type(*));
  }
${FITS.map((fit) => `  ${box}[fit='${fit}'] > img[slot='poster'] {\n    object-fit: ${fit};\n  }\n`).join('')}  ${box} > :is([slot='progress'], [slot='error']),
  ${box} ${any} {
    display: none !important;
  }
}
`;
  writeFileSync(join(ROOT, 'dist/elements.css'), css);
}
