const watchers = new Set<() => void>();
const tellWatchers = () => [...watchers].forEach((watcher) => watcher());
const pageFonts = () =>
  typeof document === 'undefined' ? undefined : (document.fonts as FontFaceSet | undefined);

/** Calls back whenever web fonts have arrived, until the returned function is called. */
export function watchWebFonts(callback: () => void): () => void {
  watchers.add(callback);
  pageFonts()?.addEventListener('loadingdone', tellWatchers);
  return () => {
    watchers.delete(callback);
    if (!watchers.size) pageFonts()?.removeEventListener('loadingdone', tellWatchers);
  };
}

/** Fetches the `@font-face` files that some text needs. `undefined` when there is nothing to wait for. */
export function loadWebFonts(font: string, text: string): Promise<unknown> | undefined {
  const fonts = pageFonts();
  if (!fonts) return undefined;
  // WebKit's check passes a face that has already failed, and nobody would be told.
  const isReady = fonts.check(font, text) && ![...fonts].some(({ status }) => status === 'error');
  return isReady ? undefined : fonts.load(font, text);
}
