import type { DisplayPort, Texture } from '../ports/display.js';
import { createFrame, destroyFrame } from '../renderers/shared/frames.js';
import type { CompiledClip } from './compiled-clip.js';
import type { SheetFrame } from './frames.js';

/** Cutting a frame later uploads its page again, so up to this many frames are all cut at once. */
const MOST_CUT_AT_ONCE = 1024;

/** A clip whose frames all fill the same rectangle, so that only the texture changes as it plays. */
export interface UniformClip {
  readonly clip: CompiledClip;
  /** One for each step of the clip. */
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
  readonly #uniforms = new WeakMap<CompiledClip, UniformClip | undefined>();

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

  /** @internal `undefined` for a clip whose frames differ in size, trim or pivot. */
  uniform(clip: CompiledClip): UniformClip | undefined {
    if (!this.#uniforms.has(clip)) this.#uniforms.set(clip, this.#bind(clip));
    return this.#uniforms.get(clip);
  }

  /** @internal */
  destroy(): void {
    for (const texture of this.#textures.splice(0)) if (texture) destroyFrame(this.#display, texture);
  }

  #bind(clip: CompiledClip): UniformClip | undefined {
    const shapes = new Set(clip.frames.map((index) => shapeOf(this.#frames[index] as SheetFrame)));
    return shapes.size === 1 ? { clip, textures: clip.frames.map((index) => this.at(index)) } : undefined;
  }

  #cut(index: number): Texture {
    const frame = this.#frames[index] as SheetFrame;
    return createFrame(this.#display, this.#pages[frame.page] as Texture, frame);
  }
}
