let pen: OffscreenCanvasRenderingContext2D | null | undefined;

/** A CSS colour as the canvas writes it back: `#rrggbb` or `rgba(r, g, b, a)`. */
function normalize(color: string): string | undefined {
  const context = (pen ??= new OffscreenCanvas(1, 1).getContext('2d'));
  if (!context) return undefined;
  // The canvas ignores what is no colour, and keeps the one it had.
  const [first, second] = ['#000', '#fff'].map((before) => {
    context.fillStyle = before;
    context.fillStyle = color;
    return context.fillStyle;
  });
  return first === second ? first : undefined;
}

function channelsOf(color: unknown): number[] {
  if (typeof color !== 'string') {
    const { r, g, b, a } = color as Partial<Record<string, number>>;
    return [r, g, b, a].filter((channel) => channel !== undefined);
  }
  // Pixi names these two as it loads, perhaps where there is no canvas.
  const text = { white: '#ffffff', black: '#000000' }[color] ?? color;
  const css = (/^#[\da-f]{6}$/i.test(text) ? text : normalize(text)) ?? '';
  if (css.startsWith('#')) return [1, 3, 5].map((start) => parseInt(css.slice(start, start + 2), 16));
  return css.startsWith('rgb')
    ? css
        .slice(css.indexOf('(') + 1, -1)
        .split(',')
        .map(Number)
    : [];
}

/** Stands in for the colord package, as Pixi's `Color` calls it. The build points that import here. */
export function parseColor(color: unknown) {
  const [r, g, b, a = 1] = channelsOf(color);
  return { isValid: () => b !== undefined, rgba: { r, g, b, a } };
}
