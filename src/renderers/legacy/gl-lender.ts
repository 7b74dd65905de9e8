import type { Matrix, Texture } from '../../ports/index.js';
import { onceAny } from '../shared/once.js';
import type { GlLender } from '../webgl/gl-lender.js';
import type { Gl } from '../webgl/program.js';
import { isPremultiplied } from './namespace.js';
import type { LegacyBaseTexture, LegacyPixi, LegacyTexture, Pixi4GlTexture } from './namespace.js';

/** Pixi's interface for a batcher, which must flush when another batcher takes over. */
export interface ObjectRenderer {
  start(): void;
  stop(): void;
  flush(): void;
}

export interface LegacyGlLender extends GlLender {
  setObjectRenderer(objectRenderer: ObjectRenderer): void;
}

const onceChanged: GlLender['onceChanged'] = (texture, callback) =>
  onceAny((texture as LegacyTexture).baseTexture, ['update', 'dispose'], callback);

/** The WebGL renderer of Pixi 5 to 7. */
interface SystemsRenderer {
  readonly gl: Gl;
  readonly batch: Pick<LegacyGlLender, 'setObjectRenderer'>;
  readonly state: { set(state: object): void };
  readonly shader: { reset(): void };
  readonly geometry: { reset(): void };
  readonly texture: { bind(texture: Texture, unit: number): void };
  readonly projection: { projectionMatrix: Matrix };
}

export function systemsHost(PIXI: LegacyPixi, native: object): LegacyGlLender {
  const renderer = native as SystemsRenderer;
  const state = PIXI.State.for2d();
  return {
    gl: renderer.gl,
    setObjectRenderer: (objectRenderer) => renderer.batch.setObjectRenderer(objectRenderer),
    yieldContext() {
      renderer.state.set(state);
      renderer.shader.reset();
      renderer.geometry.reset();
      return renderer.projection.projectionMatrix;
    },
    bindTexture: (texture, unit) => renderer.texture.bind(texture, unit),
    onceChanged,
  };
}

interface Pixi4Renderer extends Pick<LegacyGlLender, 'gl' | 'setObjectRenderer'> {
  readonly CONTEXT_UID: number;
  readonly textureManager: { updateTexture(texture: LegacyBaseTexture, unit: number): void };
  readonly _activeRenderTarget: { projectionMatrix: Matrix };
  _activeShader: object | null;
  setBlendMode(mode: number): void;
  bindVao(vertexArray: null): void;
  bindTexture(texture: Texture, unit: number, exactly: true): void;
}

interface UploadedBaseTexture extends LegacyBaseTexture {
  _glTextures: Record<number, Pixi4GlTexture | undefined>;
}

const NORMAL_BLEND = 0;

export function pixi4Host(native: object): LegacyGlLender {
  const renderer = native as Pixi4Renderer;
  return {
    gl: renderer.gl,
    setObjectRenderer: (objectRenderer) => renderer.setObjectRenderer(objectRenderer),
    yieldContext() {
      renderer.setBlendMode(NORMAL_BLEND);
      renderer.bindVao(null);
      renderer._activeShader = null;
      return renderer._activeRenderTarget.projectionMatrix;
    },
    bindTexture(texture, unit) {
      renderer.bindTexture(texture, unit, true);
      // Pixi 4 premultiplies whatever it uploads for the first time.
      const base = (texture as LegacyTexture).baseTexture as UploadedBaseTexture;
      const uploaded = base._glTextures[renderer.CONTEXT_UID];
      if (!uploaded?.premultiplyAlpha || !isPremultiplied(base)) return;
      uploaded.premultiplyAlpha = false;
      renderer.textureManager.updateTexture(base, unit);
      if (uploaded.mipmap) uploaded.enableMipmap();
    },
    onceChanged,
  };
}
