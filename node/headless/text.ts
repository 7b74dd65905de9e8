import type { BrowserText, TextPort, TextStyle } from '../../src/ports/index.js';
import { sceneDisplay } from '../../src/renderers/no-pixi/display.js';
import { capabilitiesOf, fontLayoutOf } from '../../src/renderers/shared/pixi-text.js';

const ALIGNMENTS = { left: 0, justify: 0, center: 0.5, right: 1 };

function linesOf(
  text: string,
  { wordWrap, wordWrapWidth }: TextStyle,
  widthOf: (line: string) => number,
): string[] {
  const wrap = (lines: string[], word: string) => {
    const longer = `${lines.at(-1)} ${word}`;
    return lines.length && widthOf(longer) <= wordWrapWidth ? lines.with(-1, longer) : [...lines, word];
  };
  return text.split(/\r\n?|\n/).flatMap((line) => (wordWrap ? line.split(' ').reduce(wrap, []) : line));
}

function createText(): BrowserText {
  const blank = sceneDisplay.createTexture(document.createElement('canvas'));
  const node = Object.assign(sceneDisplay.createSprite(blank), { text: '', style: {} });
  node.anchor.set(0.5);
  return {
    node,
    draw(text, style) {
      const { ascent, descent, lineHeight, strokeWidth, padding } = fontLayoutOf(style);
      const canvas = document.createElement('canvas');
      const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
      const font = { font: style.font, letterSpacing: `${style.letterSpacing}px` };
      const widthOf = (line: string) => Object.assign(pen, font).measureText(line).width;
      const lines = linesOf(text, style, widthOf);
      const widest = Math.max(...lines.map(widthOf));
      const size = {
        width: widest + strokeWidth,
        height: (lines.length - 1) * lineHeight + ascent + descent + strokeWidth,
      };
      canvas.width = Math.ceil(size.width + 2 * padding);
      canvas.height = Math.ceil(size.height + 2 * padding);
      const paint = { fillStyle: style.fill?.[0] ?? '#000', strokeStyle: style.stroke?.color ?? '#000' };
      Object.assign(pen, paint, { lineWidth: strokeWidth, lineJoin: 'round' });
      lines.forEach((line, row) => {
        const x = padding + strokeWidth / 2 + (widest - widthOf(line)) * ALIGNMENTS[style.align];
        const y = padding + strokeWidth / 2 + ascent + row * lineHeight;
        if (strokeWidth) pen.strokeText(line, x, y);
        pen.fillText(line, x, y);
      });
      Object.assign(node, { text, texture: sceneDisplay.createTexture(canvas) });
      return size;
    },
    destroy: () => node.destroy(),
  };
}

/** Text in this machine's fonts, with a plain fill and a stroke: near enough for a poster, and for its size. */
export const headlessText: TextPort = {
  capabilities: capabilitiesOf(false),
  createText,
  forgetMetrics: () => undefined,
  findBitmapFont: () => undefined,
};
