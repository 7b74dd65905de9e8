import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';

const STYLES = /css`([^`$]*)`/g;

/** Minifies Lit's `css` templates. Their line breaks stay behind them, for the source map's sake. */
export function minifyStyles() {
  const minified = (template, css) => {
    const { code } = transformSync(css, { loader: 'css', minify: true });
    return `css\`${code.trim()}\`${template.replace(/[^\n]/g, '')}`;
  };
  return {
    name: 'minify-styles',
    load: {
      filter: { id: /[\\/]elements[\\/].*\.ts$/ },
      handler: (id) => readFileSync(id, 'utf8').replace(STYLES, minified),
    },
  };
}
