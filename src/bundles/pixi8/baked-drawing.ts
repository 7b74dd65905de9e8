import {
  Buffer,
  BufferImageSource,
  BufferUsage,
  Geometry,
  Shader,
  State,
  type Renderer,
  type WebGLRenderer,
} from 'pixi.js';
import { TEXEL_BYTES, TEXELS_PER_ROW, type Bake } from '../../spine/game-runtimes/esoteric/baking/bake.js';
import { Playhead } from '../../spine/game-runtimes/esoteric/baking/playhead.js';
import type { BakedSpine } from '../../spine/game-runtimes/esoteric/pixi8-drawing.js';
import { useBaking } from './runtime.js';
import { bakedProgram } from './baked-shader.js';

/** The floats of each attribute that an instance has. */
const INSTANCE = { aMatrix: 4, aOrigin: 2, aTint: 4, aFrames: 3 } as const;
const INSTANCE_FLOATS = Object.values(INSTANCE).reduce((sum: number, size) => sum + size, 0);
const FLOAT_BYTES = 4;
/** Where Pixi's shaders keep the projection. */
const GLOBAL_GROUP = 100;

/** A bake on the GPU. */
class BakedMesh {
  readonly #bake: Bake;
  readonly #frames: BufferImageSource;
  readonly #buffer: Buffer;
  readonly #options: { geometry: Geometry; shader: Shader; state: State; instanceCount: number };
  #instances = new Float32Array(INSTANCE_FLOATS);

  constructor(bake: Bake) {
    this.#bake = bake;
    this.#frames = new BufferImageSource({
      resource: bake.texels,
      width: TEXELS_PER_ROW,
      height: bake.texels.byteLength / TEXEL_BYTES / TEXELS_PER_ROW,
      scaleMode: 'nearest',
      autoGenerateMipmaps: false,
    });
    const usage = BufferUsage.VERTEX | BufferUsage.COPY_DST;
    const buffer = (this.#buffer = new Buffer({ data: this.#instances, usage, shrinkToFit: false }));

    const geometry = new Geometry({ indexBuffer: bake.indices });
    geometry.addAttribute('aImage', { buffer: bake.vertices, format: 'float32x3' });
    let offset = 0;
    for (const [name, size] of Object.entries(INSTANCE)) {
      const stride = INSTANCE_FLOATS * FLOAT_BYTES;
      geometry.addAttribute(name, { buffer, format: `float32x${size}`, offset, stride, instance: true });
      offset += size * FLOAT_BYTES;
    }
    const pages = Object.fromEntries(bake.pages.map(({ source }, index) => [`uPage${index}`, source]));
    const resources = { ...pages, uFrames: this.#frames };
    const shader = new Shader({ glProgram: bakedProgram(bake.pages.length), resources });
    const state = Object.assign(State.for2d(), { blendMode: bake.blendMode });
    this.#options = { geometry, shader, state, instanceCount: 0 };
  }

  draw(renderer: Renderer, spines: readonly BakedSpine[]): void {
    const floats = spines.length * INSTANCE_FLOATS;
    if (floats > this.#instances.length) this.#instances = new Float32Array(floats * 2);
    for (let index = 0; index < spines.length; index++)
      this.#write(spines[index] as BakedSpine, index * INSTANCE_FLOATS);
    this.#buffer.setDataWithSize(this.#instances, floats, true);

    const options = this.#options;
    options.instanceCount = spines.length;
    options.shader.groups[GLOBAL_GROUP] = renderer.globalUniforms.bindGroup;
    (renderer as WebGLRenderer).encoder.draw(options);
  }

  destroy(): void {
    const { geometry, shader } = this.#options;
    Reflect.deleteProperty(shader.groups, GLOBAL_GROUP);
    shader.destroy();
    geometry.destroy(true);
    this.#frames.destroy();
  }

  #write({ view, playhead }: BakedSpine, at: number): void {
    const { groupTransform: matrix, groupAlpha, skeleton } = view;
    const { color } = skeleton;
    const out = this.#instances;
    const bake = this.#bake;
    const time = playhead.time + playhead.ahead;
    const frame = (playhead.frame = bake.frameAt(time, playhead.frame));
    out[at++] = matrix.a;
    out[at++] = matrix.b;
    out[at++] = matrix.c;
    out[at++] = matrix.d;
    out[at++] = matrix.tx;
    out[at++] = matrix.ty;
    out[at++] = color.r;
    out[at++] = color.g;
    out[at++] = color.b;
    out[at++] = color.a * groupAlpha;
    out[at++] = frame * bake.vertexCount;
    out[at++] = (frame + 1) * bake.vertexCount;
    out[at] = bake.progress(frame, time);
  }
}

const meshes = new WeakMap<Bake, BakedMesh>();

function meshOf(bake: Bake): BakedMesh {
  const mesh = new BakedMesh(bake);
  meshes.set(bake, mesh);
  bake.unload = () => {
    meshes.delete(bake);
    mesh.destroy();
  };
  return mesh;
}

/** Draws the skeletons that show one bake, and follow each other in the draw order, in one call. */
export function install(): void {
  useBaking({
    Playhead,
    draw: (renderer, bake, spines) => (meshes.get(bake) ?? meshOf(bake)).draw(renderer, spines),
  });
}
