/**
 * How the manual's code blocks make up examples, for the site and for the tests. An `html` block is a page. A `js` block
 * is a module, run in the page of the nearest `html` block above it. Words after a block's language change that:
 *
 *   continued      the script goes on from the one before it
 *   fragment       it is not run, though a script must still parse
 *   expect=<code>  it must report that error or warning, and no other
 *   pixi=<major>   its `pixi.js` is that older major
 */

export function optionsOf(words) {
  const pairs = words
    .split(' ')
    .filter(Boolean)
    .map((word) => word.split('='));
  return Object.fromEntries(pairs.map(([name, value = true]) => [name, value]));
}

/** For each of a page's blocks, `{ language, options, code }`, the `html` and the `js` that it runs as. */
export function assemble(blocks) {
  let [html, js] = ['', ''];
  return blocks.map(({ language, options, code }) => {
    if (options.fragment) return { html: '', js: language === 'js' ? code : '' };
    if (language === 'js') return { html, js: (js = options.continued ? `${js}\n${code}` : code) };
    html = options.expect ? '' : code;
    return { html: code };
  });
}

/** An example's script tags name installed packages. This points them at the URLs of ours and of the others. */
export const withPackagesAt = (html, own, others) =>
  html.replaceAll(/(?<=src=")\.?\/?node_modules\/(spine-stage\/)?/g, (_, isOwn) => (isOwn ? own : others));
