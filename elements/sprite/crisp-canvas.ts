const holders = new WeakMap<HTMLElement, number>();

/**
 * A box rarely lies on whole device pixels, so the browser resamples its canvas and blurs what was drawn
 * sharp. This turns resampling off for a stage's picture, until every caller has called the returned function.
 */
export function keepCrisp(picture: HTMLElement): () => void {
  const count = (change: number) => {
    const total = (holders.get(picture) ?? 0) + change;
    holders.set(picture, total);
    picture.style.imageRendering = total ? 'pixelated' : '';
  };
  count(1);
  return () => count(-1);
}
