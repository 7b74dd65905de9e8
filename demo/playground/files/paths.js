/** With its closing slash. Empty for a file at the top. */
export const folderOf = (path) => path.slice(0, path.lastIndexOf('/') + 1);
export const nameOf = (path) => path.slice(folderOf(path).length);
export const isImage = (path) => /\.(png|webp|avif|jpe?g|gif)$/i.test(path);

/** Escapes only what an attribute would misread, so that the path stays readable in markup. */
export const encodePath = (path) => path.replace(/[%#?:,]|^ /g, encodeURIComponent);

/** `hero.skel.bytes` gives `hero`, with the folder that it had. */
export const stemOf = (path) => path.replace(/(\.(json|skel|atlas))?\.\w+$/i, '');
/** `hero-pro.json` and `hero-pma.atlas` belong together. */
export const familyOf = (path) => stemOf(path).replace(/(-pro|-ess)?(-pma)?$/i, '');

/** Shallowest first, and then as a person would sort them. */
export const byPath = (a, b) =>
  a.split('/').length - b.split('/').length || a.localeCompare(b, 'en', { numeric: true });
