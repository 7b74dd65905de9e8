/**
 * Finds the examples in a page of the manual. An `html` block is a page. A `js` block is a module, run in
 * the page of the nearest `html` block above it. Words after a block's language change that:
 *
 *   continued      the script goes on from the one before it
 *   fragment       it is not run, though a script must still parse
 *   expect=<code>  it must report that error or warning, and no other
 *   pixi=<major>   its `pixi.js` is that older major
 */
const BLOCK = /^( *)```(html|js)((?: [^\n]*)?)\n(.*?)^\1```$/gms;

function optionsOf(words) {
  const pairs = words
    .split(' ')
    .filter(Boolean)
    .map((word) => word.split('='));
  return Object.fromEntries(pairs.map(([name, value = true]) => [name, value]));
}

export function examplesIn(markdown, file) {
  const examples = [];
  let [html, js] = ['', ''];
  for (const { 2: language, 3: words, 4: code, index } of markdown.matchAll(BLOCK)) {
    const title = `${file}:${markdown.slice(0, index).split('\n').length}`;
    const options = optionsOf(words);
    if (options.fragment) {
      if (language === 'js') examples.push({ title, options, html: '', js: code });
    } else if (language === 'html') {
      examples.push({ title, options, html: code });
      html = options.expect ? '' : code;
    } else {
      js = options.continued ? js + code : code;
      examples.push({ title, options, html, js });
    }
  }
  return examples;
}
