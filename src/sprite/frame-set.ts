import type { DisplayPort, TextureOptions } from '../ports/display.js';
import type { Lease } from '../loading/lease.js';
import type { LoadedImage } from '../loading/load-image.js';
import { fileNameOf } from '../loading/urls.js';
import { cached } from '../shared/memo.js';
import { compileClips, type ClipSet, type ClipSetOptions } from './clips.js';
import { FrameTextures } from './frame-textures.js';
import type { FrameList } from './frames.js';
import { OptionsCache } from './options-cache.js';

export interface SheetPage {
  image: Pick<LoadedImage, 'width' | 'height' | 'textureFor'>;
  /** Pixels to a unit. */
  resolution: number;
  /** The filter that the sheet asks for. */
  sampling?: TextureOptions;
}

type TexturesByPixi = Map<DisplayPort['Container'], { textures: FrameTextures; holders: number }>;

/** A sheet cut with one set of grid options. Sprites with equal options share its frames, clips and textures. */
export class FrameSet implements FrameList {
  readonly url: string;
  readonly frames: FrameList['frames'];
  readonly clips: FrameList['clips'];
  readonly cols: number | undefined;

  readonly #pages: readonly SheetPage[];
  readonly #clipSets = new OptionsCache<ClipSet>();
  readonly #smooth: TexturesByPixi = new Map();
  readonly #pixelated: TexturesByPixi = new Map();

  constructor({ url, frames, clips, cols }: FrameList, pages: readonly SheetPage[]) {
    this.url = url;
    this.frames = frames;
    this.clips = clips;
    this.cols = cols;
    this.#pages = pages;
  }

  /** How messages name it. */
  get name(): string {
    return fileNameOf(this.url);
  }

  compile({ clips, fps, loop, perDirection, directions, directionsIn }: ClipSetOptions): ClipSet {
    const options = { clips, fps, loop, perDirection, directions, directionsIn };
    return this.#clipSets.get(options, () => compileClips(this, options));
  }

  /** A texture for each frame. Release them before the sheet. */
  texturesFor(display: DisplayPort, { pixelated = false } = {}): Lease<FrameTextures> {
    const byPixi = pixelated ? this.#pixelated : this.#smooth;
    const shared = cached(byPixi, display.Container, () => this.#cut(display, pixelated));
    shared.holders++;
    let isHeld = true;
    return {
      value: shared.textures,
      release() {
        if (!isHeld) return;
        isHeld = false;
        if (--shared.holders) return;
        byPixi.delete(display.Container);
        shared.textures.destroy();
      },
    };
  }

  #cut(display: DisplayPort, pixelated: boolean) {
    const pages = this.#pages.map(({ image, resolution, sampling = { mipmaps: true } }) =>
      image.textureFor(display, { ...(pixelated ? { pixelated } : sampling), resolution }),
    );
    return { textures: new FrameTextures(display, this.frames, pages), holders: 0 };
  }
}
