// Takes a last twentieth off what nearly every page downloads: the elements and the Pixi 8 stack.
import remapping from '@jridgewell/remapping';
import { minifySync } from 'oxc-minify';

/** The private members that Pixi names in a string, where a bundler cannot follow. */
const NAMED_IN_STRINGS = /^_gpuRenderTargetHash$/;

/** esbuild's options for renaming `_private` members. */
export const SHORT_PRIVATE_NAMES = {
  mangleProps: /^_[a-z]/i,
  mangleQuoted: true,
  reserveProps: NAMED_IN_STRINGS,
};

export function assertNoPrivateNameInString(file, code) {
  for (const [, name] of code.matchAll(/["'`](_[a-z]\w*)["'`]/gi)) {
    if (!NAMED_IN_STRINGS.test(name))
      throw new Error(`${file} names ${name} in a string. Reserve that name.`);
  }
}

/** Minifies esbuild's output again, with a minifier that rewrites more, and carries its source map along. */
export function squeeze(file, source, sourceMap) {
  const options = { module: true, compress: { target: 'es2022' }, sourcemap: Boolean(sourceMap) };
  const { code, map, errors } = minifySync(file, source, options);
  if (errors.length) throw new Error(`${file} could not be minified: ${errors[0].message}`);
  return { code, map: sourceMap && remapping([map, sourceMap], () => null).toString() };
}
