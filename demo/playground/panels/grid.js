import { byId, create } from '../../dom.js';
import { sharpenIfSmall, writeAttribute } from '../choices.js';
import { cellsOf, clipsFor, guessCell, inkIn } from './cells.js';
import { onEdit, onResize } from './fields.js';

/** A cell that is drawn smaller than this has no room for its number. */
const NUMBERED_PIXELS = 22;

/** For a plain image: asks for the size of a cell, shows the grid that it makes, and gives it clips. */
export class Grid {
  #played;
  #signal;
  #inputs;
  #question = create('p');
  #guess = create('button', { type: 'button', hidden: true });
  #canvas = create('canvas');
  #reading;
  /** `{ image, hasInk, cell }`, once the file has been read. */
  #sheet;
  /** What it last had to offer as `clips`. */
  #clips = '';

  constructor(played, signal) {
    this.#played = played;
    this.#signal = signal;
    byId('grid').hidden = played.scene.kind !== 'image';
    this.#inputs = ['width', 'height'].map((side) => {
      const input = create('input', { type: 'number', min: 1, name: `cell-${side}`, placeholder: side });
      input.setAttribute('aria-label', `Cell ${side}`);
      onEdit(input, signal, () => this.#cut(this.#typed));
      return input;
    });
    this.#guess.onclick = () => this.#cut(this.#sheet.cell);
    const [width, height] = this.#inputs;
    const row = create('div', { className: 'cell-size' }, width, '×', height, this.#guess);
    byId('grid').replaceChildren(this.#question, row, this.#canvas);
    onResize(this.#canvas, signal, () => this.show());
  }

  async show() {
    const { element, scene } = this.#played;
    if (scene.kind !== 'image') return;
    const stamp = scene.folder.stamps.get(scene.src);
    if (!this.#reading || this.#reading.stamp !== stamp) this.#reading = { stamp, sheet: this.#read(scene) };
    const sheet = (this.#sheet = await this.#reading.sheet);
    if (this.#signal.aborted) return;
    byId('grid').hidden = !sheet;
    if (!sheet) return;

    this.#offerClips();
    const { image, cell } = sheet;
    const rows = cellsOf(element, image);
    if (element.size && String(element.size) !== String(this.#typed))
      this.#inputs.forEach((input, side) => (input.value = element.size[side]));
    const state = rows.length
      ? `in ${rows[0].length} × ${rows.length} cells of`
      : 'in all. How large is one cell?';
    this.#question.textContent = `${image.width} × ${image.height} pixels ${state}`;
    Object.assign(this.#guess, {
      hidden: !cell || rows.length > 0,
      textContent: cell ? `Try ${cell.join(' × ')}` : '',
    });
    this.#draw(image, rows.flat());
  }

  /** With one side given, a cell is square. */
  get #typed() {
    const [width, height] = this.#inputs.map(({ valueAsNumber }) => valueAsNumber);
    return width || height ? [width || height, height || width] : undefined;
  }

  /** The element says what is wrong with a file that cannot be read. */
  async #read({ folder, src }) {
    const image = await folder
      .read(src)
      .then(createImageBitmap)
      .catch(() => undefined);
    const hasInk = image && inkIn(image);
    return image && { image, hasInk, cell: guessCell(image, hasInk) };
  }

  #cut(size) {
    writeAttribute(this.#played.element, 'size', size?.join(' '));
    if (this.#sheet) this.#offerClips();
  }

  /** Clips that the user wrote stay. Those made here follow the grid. */
  #offerClips() {
    const { element } = this.#played;
    const { image, hasInk } = this.#sheet;
    const [before, clips] = [this.#clips, clipsFor(cellsOf(element, image), hasInk)];
    this.#clips = clips;
    if (clips === before || (element.getAttribute('clips') ?? before) !== before) return;
    writeAttribute(element, 'clips', clips);
    sharpenIfSmall(element, element.size);
  }

  #draw(image, cells) {
    const canvas = this.#canvas;
    const { clientWidth: width, clientHeight: height } = canvas;
    const scale = Math.min((width - 2) / image.width, (height - 2) / image.height);
    Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    const { color } = getComputedStyle(canvas);
    const pen = Object.assign(canvas.getContext('2d'), {
      imageSmoothingEnabled: scale < 2,
      imageSmoothingQuality: 'high',
      strokeStyle: color,
      fillStyle: color,
      font: '10px system-ui',
      textBaseline: 'top',
    });
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.translate(
      Math.floor((width - image.width * scale) / 2),
      Math.floor((height - image.height * scale) / 2),
    );
    pen.drawImage(image, 0, 0, image.width * scale, image.height * scale);
    // A line is sharp when it runs through the middle of its pixels.
    const place = (pixels) => Math.round(pixels * scale) - 0.5;
    for (const cell of cells) {
      const [x, y] = [place(cell.x), place(cell.y)];
      const [across, down] = [place(cell.x + cell.width) - x, place(cell.y + cell.height) - y];
      pen.strokeRect(x, y, across, down);
      if (Math.min(cell.width, cell.height) * scale >= NUMBERED_PIXELS)
        pen.fillText(cell.index, x + 2.5, y + 2.5);
    }
  }
}
