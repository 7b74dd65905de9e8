// Takes a last twentieth off what nearly every page downloads: the elements and the Pixi 8 stack.
import remapping from '@jridgewell/remapping';
import { minifySync } from 'oxc-minify';

/** Minifies esbuild's output again, with a minifier that rewrites more, and carries its source map along. */
export function squeeze(file, source, sourceMap) {
  const options = { module: true, compress: { target: 'es2022' }, sourcemap: Boolean(sourceMap) };
  const { code, map, errors } = minifySync(file, source, options);
  if (errors.length) throw new Error(`${file} could not be minified: ${errors[0].message}`);
  return { code, map: sourceMap && remapping([map, sourceMap], () => null).toString() };
}
