// The scene and its choices, as the fragment of the page's URL: `#scene=served/spine-anim/hero.json&skin=red`.

const TEXT = 'text:';
/** Characters that a fragment may hold as they are, which keeps it readable. */
const PLAIN = /%(2F|3A|2C|3B)/g;

export function readAddress() {
  const { scene, time, view, ...rest } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const texts = Object.entries(rest).filter(([name]) => name.startsWith(TEXT));
  const [zoom, x, y] = view?.split(' ').map(Number) ?? [];
  const choices = {
    // A link that names only a scene opens it as the list would.
    attributes: Object.keys(rest).length ? rest : undefined,
    texts: Object.fromEntries(texts.map(([name, text]) => [name.slice(TEXT.length), text])),
    time: time > 0 ? Number(time) : undefined,
    view: zoom > 0 && Number.isFinite(zoom + x + y) ? { zoom, x, y } : undefined,
  };
  return { key: scene, choices };
}

export function writeAddress(key, { attributes, texts, time, view }) {
  const short = (number) => Number(number.toFixed(5));
  const fields = new URLSearchParams({ scene: key, ...attributes });
  for (const [name, text] of Object.entries(texts)) fields.set(TEXT + name, text);
  if (time) fields.set('time', short(time));
  if (view) fields.set('view', [view.zoom, view.x, view.y].map(short).join(' '));
  const hash = `#${String(fields).replace(PLAIN, decodeURIComponent)}`;
  if (hash !== location.hash) history.replaceState(null, '', hash);
}
