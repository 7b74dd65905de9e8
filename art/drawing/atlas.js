import { atlasText, region, skeletonJson } from '../spine/index.js';
import { at, measure, png, scaled } from './svg.js';

const GAP = 4;
const powerOfTwo = (size) => 2 ** Math.ceil(Math.log2(size));

/** Packs on shelves, tallest first. Sides are powers of two, so that WebGL 1 can make mipmaps. */
function pack(pictures) {
  const area = pictures.reduce((sum, { width, height }) => sum + width * height, 0);
  const width = powerOfTwo(Math.max(Math.sqrt(area), ...pictures.map((picture) => picture.width + 2 * GAP)));
  let [x, y, bottom] = [GAP, GAP, 0];
  const regions = pictures
    .toSorted((a, b) => b.height - a.height)
    .map((picture) => {
      if (x + picture.width + GAP > width) [x, y] = [GAP, bottom];
      const placed = { ...picture, x, y };
      x += picture.width + GAP;
      bottom = Math.max(bottom, y + picture.height + GAP);
      return placed;
    });
  return { width, height: powerOfTwo(bottom), regions };
}

/** Collects drawings for one texture page. */
export class Atlas {
  #pictures = [];

  /** `density` is pixels per unit. */
  constructor(density = 2) {
    this.density = density;
  }

  /** Adds a drawing, and gives the attachment that shows it with its origin on the bone. */
  draw(name, drawing, { density = this.density, bounds = measure(drawing) } = {}) {
    const [width, height] = [Math.ceil(bounds.width * density), Math.ceil(bounds.height * density)];
    const fitted = scaled(
      `${width / bounds.width} ${height / bounds.height}`,
      at(-bounds.x, -bounds.y, drawing),
    );
    this.#pictures.push({ name, width, height, drawing: fitted });
    const centre = { x: bounds.x + bounds.width / 2, y: -bounds.y - bounds.height / 2 };
    return region(name, bounds.width, bounds.height, centre);
  }

  render() {
    const page = pack(this.#pictures);
    const drawings = page.regions.map(({ x, y, drawing }) => at(x, y, drawing));
    return { ...page, image: png(page.width, page.height, ...drawings) };
  }
}

/** Renders the atlas once, if there is one, and gives a function from a Spine minor to the export's files. */
export function spineExport(name, atlas, description) {
  if (!atlas) return (minor) => ({ [`${name}.json`]: skeletonJson(description, minor) });
  const page = { name: `${name}.png`, ...atlas.render() };
  return (minor) => ({
    [`${name}.json`]: skeletonJson(description, minor),
    [`${name}.atlas`]: atlasText([page], minor),
    [page.name]: page.image,
  });
}
