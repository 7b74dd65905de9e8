/**
 * A bitmap font for tests, of size 20, whose glyphs are plain blocks.
 *
 *   Characters  Block          Offset  Advance
 *   A           red, 10x20     0, 5    12       and 2 less before B
 *   B           green, 10x10   0, 15   12
 *   0-9 , .     white, 10x20   0, 5    12
 *   space                              6
 */
const BLOCKS = [
  { chars: 'A', color: '#f00', x: 0, height: 20 },
  { chars: 'B', color: '#0f0', x: 16, height: 10 },
  { chars: '0123456789,.', color: '#fff', x: 32, height: 20 },
];
const [PAGE_WIDTH, PAGE_HEIGHT] = [48, 24];

export function fontPage(scale = 1) {
  const canvas = new OffscreenCanvas(PAGE_WIDTH * scale, PAGE_HEIGHT * scale);
  const pen = canvas.getContext('2d');
  pen.scale(scale, scale);
  for (const { color, x, height } of BLOCKS) {
    pen.fillStyle = color;
    pen.fillRect(x, 0, 10, height);
  }
  return canvas;
}

/** The `.fnt`, as `text` or `xml`. Its `lineHeight` is in other units than its glyphs, as in real fonts. */
export function fontSource({ format = 'text', face = 'blocks', page = `${face}.png` } = {}) {
  const tags = [
    ['info', { face, size: 20 }],
    ['common', { lineHeight: 4, base: 3, scaleW: PAGE_WIDTH, scaleH: PAGE_HEIGHT, pages: 1 }],
    ['page', { id: 0, file: page }],
    ...BLOCKS.flatMap(({ chars, x, height }) =>
      [...chars].map((char) => {
        const place = { xoffset: 0, yoffset: 25 - height, xadvance: 12, page: 0 };
        return ['char', { id: char.codePointAt(0), x, y: 0, width: 10, height, ...place }];
      }),
    ),
    ['char', { id: 32, x: 0, y: 0, width: 0, height: 0, xoffset: 0, yoffset: 0, xadvance: 6, page: 0 }],
    ['kerning', { first: 65, second: 66, amount: -2 }],
  ];
  const lines = tags.map(([tag, fields]) => {
    const quoted = (value) => (format === 'xml' || typeof value === 'string' ? `"${value}"` : value);
    return [tag, ...Object.entries(fields).map(([key, value]) => `${key}=${quoted(value)}`)].join(' ');
  });
  return format === 'xml'
    ? `<font>\n${lines.map((line) => `<${line}/>`).join('\n')}\n</font>`
    : lines.join('\n');
}

/** `<face>.fnt` and its page, to `publish`. */
export function fontFiles({ face = 'blocks', format } = {}) {
  return { [`${face}.fnt`]: fontSource({ face, format }), [`${face}.png`]: fontPage() };
}
