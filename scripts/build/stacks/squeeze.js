// The last twentieth of the Pixi 8 stack, which nearly every page downloads.
import { minifySync } from 'oxc-minify';

/** The private members that Pixi names in a string, where a bundler cannot follow. */
const NAMED_IN_STRINGS = /^_gpuRenderTargetHash$/;

/** esbuild's options for renaming `_private` members. */
export const SHORT_PRIVATE_NAMES = {
  mangleProps: /^_[a-z]/i,
  mangleQuoted: true,
  reserveProps: NAMED_IN_STRINGS,
};

/** Minifies esbuild's output again, with a minifier that rewrites more. */
export function squeeze(file, source) {
  for (const [, name] of source.matchAll(/["'`](_[a-z]\w*)["'`]/gi)) {
    if (!NAMED_IN_STRINGS.test(name))
      throw new Error(`${file} names ${name} in a string. Reserve that name.`);
  }
  const { code, errors } = minifySync(file, source, { module: true, compress: { target: 'es2022' } });
  if (errors.length) throw new Error(`${file} could not be minified: ${errors[0].message}`);
  return code;
}
