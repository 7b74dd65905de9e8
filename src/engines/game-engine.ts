import type {
  BitmapFont,
  Engine,
  EngineTypes,
  PixiMajor,
  SkeletonData,
  SkeletonSource,
} from '../ports/index.js';
import type { TextPort, Texture, TextureImage } from '../ports/index.js';
import { SpineStageError } from '../shared/errors.js';
import { CutFont, type FontPages } from '../text/cut-font.js';
import { parseFont } from '../text/parse-font.js';
import { createEngine, type FeatureLoader } from './create-engine.js';

/** An engine on a game's own Pixi. A game with no loader also makes its textures, fonts and skeletons with it. */
export interface GameEngine<Types extends EngineTypes = EngineTypes> extends Engine<Types> {
  readonly pixi: PixiMajor;
  readonly display: Engine<Types>['display'] & {
    /** A texture of the game's Pixi, from an image that has loaded. */
    textureFromImage(image: TextureImage | HTMLImageElement): Types['texture'];
  };
  readonly text: TextPort & {
    /** Takes a `.fnt` file's text, and its pages by file name. Returns the face, for `fontFamily`. */
    registerBitmapFont(fnt: string, pages: Readonly<Record<string, Texture>>): string;
  };
  readonly spine: Engine<Types>['spine'] & {
    readSkeleton(
      skeleton: SkeletonSource['skeleton'],
      atlasText: string,
      textures?: SkeletonSource['textures'],
    ): SkeletonData;
    readSkeletonFromAssets(skeletonAlias: string, atlasAlias?: string): SkeletonData;
  };
}

/** Copies an `<img>` to a canvas, because its `width` and `height` may not be its size in pixels. */
function pixelsOf(image: TextureImage | HTMLImageElement): TextureImage {
  if (!('naturalWidth' in image)) return image;
  const { naturalWidth: width, naturalHeight: height, src: url } = image;
  if (!width)
    throw new SpineStageError('bad-image', `${url} has not loaded. Await its decode() first.`, { url });
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d')?.drawImage(image, 0, 0);
  return canvas;
}

/** Only elements draw with filters and tiles, so a game downloads those `effects` on demand. */
export function createGameEngine<Types extends EngineTypes>(
  ports: Engine<Types> & { pixi: PixiMajor; text: TextPort },
  effects: Partial<Record<string, () => ReturnType<FeatureLoader>>>,
): GameEngine<Types> {
  const { display, text, spine } = ports;
  const fonts = new Map<string, BitmapFont>();
  const findBitmapFont = (name: string) => fonts.get(name) ?? text.findBitmapFont(name);

  function registerBitmapFont(fnt: string, textures: Readonly<Record<string, Texture>>): string {
    const file = parseFont(fnt);
    const pages: FontPages = new Map();
    for (const [id, name] of file.pages) {
      const texture = Object.hasOwn(textures, name) ? textures[name] : undefined;
      const message = `The font "${file.face}" needs the page "${name}". Pass it by that name.`;
      if (!texture) throw new SpineStageError('not-found', message);
      pages.set(id, { texture, scale: 1 });
    }
    fonts.set(file.face, new CutFont(display, file, pages));
    return file.face;
  }

  const withHelpers: GameEngine<Types> = {
    ...ports,
    display: { ...display, textureFromImage: (image) => display.createTexture(pixelsOf(image)) },
    text: { ...text, registerBitmapFont, findBitmapFont },
    spine: {
      ...spine,
      readSkeleton: (skeleton: object, atlasText?: string, textures: SkeletonSource['textures'] = {}) =>
        spine.readSkeleton(
          typeof atlasText === 'string'
            ? { name: 'The skeleton', skeleton, atlasText, textures }
            : (skeleton as SkeletonSource),
        ),
      readSkeletonFromAssets: (skeleton: string | { skeleton: string }, atlas?: string) =>
        spine.readSkeletonFromAssets(typeof skeleton === 'string' ? { skeleton, atlas } : skeleton),
    },
  };
  return createEngine(withHelpers, (feature) => effects[feature === 'isolation' ? 'filters' : feature]?.());
}
