import type { DisplayPort, Texture } from '../ports/display.js';
import type { Clip } from './clips.js';
import type { SheetFrame } from './frames.js';

/** Cutting a frame later uploads its page again, but a tile set's thousands would stall the first frame. */
const MOST_CUT_AT_ONCE = 1024;

/** A clip whose frames all fill the same rectangle, so that only the texture changes as it plays. */
export interface Flipbook {
  readonly clip: Clip;
  /** One for each place in the clip. */
  readonly textures: readonly Texture[];
}

function shapeOf({ width, height, area, rotated, untrimmed, anchor }: SheetFrame): string {
  return JSON.stringify([width, height, area.width, area.height, rotated, untrimmed, anchor]);
}

/** The textures of a sheet's frames on one Pixi. */
export class FrameTextures {
  readonly #display: DisplayPort;
  readonly #frames: readonly SheetFrame[];
  readonly #pages: readonly Texture[];
  readonly #textures: (Texture | undefined)[];
  readonly #flipbooks = new WeakMap<Clip, Flipbook | undefined>();

  constructor(display: DisplayPort, frames: readonly SheetFrame[], pages: readonly Texture[]) {
    this.#display = display;
    this.#frames = frames;
    this.#pages = pages;
    this.#textures = frames.map((_, index) =>
      frames.length > MOST_CUT_AT_ONCE ? undefined : this.#cut(index),
    );
  }

  at(index: number): Texture {
    return (this.#textures[index] ??= this.#cut(index));
  }

  /** @internal Nothing for a clip whose frames differ in size, trim or pivot. */
  flipbook(clip: Clip): Flipbook | undefined {
    if (!this.#flipbooks.has(clip)) this.#flipbooks.set(clip, this.#bind(clip));
    return this.#flipbooks.get(clip);
  }

  /** @internal */
  destroy(): void {
    for (const texture of this.#textures.splice(0)) if (texture) this.#display.destroyTexture(texture);
  }

  #bind(clip: Clip): Flipbook | undefined {
    const shapes = new Set(clip.frames.map((index) => shapeOf(this.#frames[index] as SheetFrame)));
    return shapes.size === 1 ? { clip, textures: clip.frames.map((index) => this.at(index)) } : undefined;
  }

  #cut(index: number): Texture {
    const frame = this.#frames[index] as SheetFrame;
    return this.#display.createFrame(this.#pages[frame.page] as Texture, frame);
  }
}
