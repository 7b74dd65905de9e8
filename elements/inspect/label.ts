/** How other tools name an element: `spine-anim#hero`, or with no id `spine-anim hero.json`. */
export function labelOf({ localName, id, src }: Element & { src?: unknown }): string {
  const file = typeof src === 'string' && !src.startsWith('data:') ? /([^/?#]*)([?#]|$)/.exec(src)?.[1] : '';
  return id ? `${localName}#${id}` : `${localName} ${file ?? ''}`.trim();
}
