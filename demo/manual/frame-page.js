import { byId } from '../dom.js';
import { withPackagesAt } from './examples.js';

const urlOf = (path) => new URL(path, location.href).href;
const imports = Object.fromEntries(
  Object.entries(JSON.parse(byId('imports').textContent)).map(([name, path]) => [name, urlOf(path)]),
);

/** The HTML of an example's frame. Its files are the demo's art. */
export function pageFor({ html, js = '' }) {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Example</title>
<base href="${urlOf('../demo/assets/')}">
<link rel="stylesheet" href="../manual/frame.css">
<script src="../manual/frame-console.js"></script>
<script type="importmap">${JSON.stringify({ imports })}</script>
<script type="module" src="${imports['spine-stage/elements']}"></script>
<body>
${withPackagesAt(html, urlOf('../'), urlOf('../demo/engines/packages/'))}
<script type="module">${js.replaceAll('</script', '<\\/script')}</script>`;
}
