import type { DisplayPort, Texture } from '../../engine/display.js';
import type { SheetFrame } from './frames.js';

/** Cutting a frame later uploads its page again, but a tile set's thousands would stall the first frame. */
const MOST_CUT_AT_ONCE = 1024;

/** The textures of a sheet's frames on one Pixi. */
export class FrameTextures {
  readonly #display: DisplayPort;
  readonly #frames: readonly SheetFrame[];
  readonly #pages: readonly Texture[];
  readonly #textures: (Texture | undefined)[];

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

  /** @internal */
  destroy(): void {
    for (const texture of this.#textures.splice(0)) if (texture) this.#display.destroyTexture(texture);
  }

  #cut(index: number): Texture {
    const frame = this.#frames[index] as SheetFrame;
    return this.#display.createFrame(this.#pages[frame.page] as Texture, frame);
  }
}
