import { Buffer, BufferUsage, Geometry, GpuProgram, Shader, State, Texture } from 'pixi.js';
import type { TextureSource, WebGPURenderer } from 'pixi.js';
import type { BlendMode, Drawing, Matrix, Run } from '../../ports/index.js';
import { multiplyPacked, packTint } from '../../shared/color.js';

// Pixi finds the attributes by a pattern that needs a comma after each.
const SOURCE = /* wgsl */ `
struct GlobalUniforms {
  uProjectionMatrix: mat3x3<f32>,
  uWorldTransformMatrix: mat3x3<f32>,
  uWorldColorAlpha: vec4<f32>,
  uResolution: vec2<f32>,
}
@group(0) @binding(0) var<uniform> globalUniforms: GlobalUniforms;
@group(1) @binding(0) var uTexture: texture_2d<f32>;
@group(1) @binding(1) var uSampler: sampler;

struct Varyings {
  @builtin(position) position: vec4<f32>,
  @location(0) uv: vec2<f32>,
  @location(1) light: vec4<f32>,
  @location(2) dark: vec3<f32>,
}

@vertex fn mainVertex(
  @location(0) aPosition: vec2<f32>,
  @location(1) aUv: vec2<f32>,
  @location(2) aLight: vec4<f32>,
  @location(3) aDark: vec4<f32>,
) -> Varyings {
  let clip = globalUniforms.uProjectionMatrix * globalUniforms.uWorldTransformMatrix * vec3(aPosition, 1.0);
  return Varyings(vec4(clip.xy, 0.0, 1.0), aUv, vec4(aLight.rgb * aLight.a, aLight.a), aDark.rgb * aLight.a);
}

@fragment fn mainFragment(given: Varyings) -> @location(0) vec4<f32> {
  let texel = textureSample(uTexture, uSampler, given.uv);
  return vec4((texel.a - texel.rgb) * given.dark + texel.rgb * given.light.rgb, texel.a * given.light.a);
}`;

/** A vertex is x, y, u, v and two packed colours. */
const VERTEX_WORDS = 6;

function grown(array: Uint32Array<ArrayBuffer>, length: number): Uint32Array<ArrayBuffer> {
  const larger = new Uint32Array(length * 2);
  larger.set(array);
  return larger;
}

/** The triangles of one flush, and their buffers on the GPU. */
class Batch {
  /** The indices from `start` up to the next call's show one page in one blend mode. */
  readonly calls: { source: TextureSource; blend: BlendMode; start: number }[] = [];
  readonly geometry: Geometry;
  indexCount = 0;
  #vertexCount = 0;
  #words = new Uint32Array(VERTEX_WORDS);
  #floats = new Float32Array(this.#words.buffer);
  #indices = new Uint32Array(3);
  readonly #vertexBuffer = new Buffer({
    data: this.#words,
    usage: BufferUsage.VERTEX | BufferUsage.COPY_DST,
  });
  readonly #indexBuffer = new Buffer({
    data: this.#indices,
    usage: BufferUsage.INDEX | BufferUsage.COPY_DST,
  });

  constructor() {
    const attribute = (format: 'float32x2' | 'unorm8x4', word: number) => ({
      buffer: this.#vertexBuffer,
      format,
      offset: word * 4,
      stride: VERTEX_WORDS * 4,
    });
    const attributes = {
      aPosition: attribute('float32x2', 0),
      aUv: attribute('float32x2', 2),
      aLight: attribute('unorm8x4', 4),
      aDark: attribute('unorm8x4', 5),
    };
    this.geometry = new Geometry({ attributes, indexBuffer: this.#indexBuffer });
  }

  add(run: Run, source: TextureSource, { a, b, c, d, tx, ty }: Matrix, ySign: number, color: number): void {
    const { positions, offset, uvs, vertexCount, indices, indexCount, blend } = run;
    const [firstVertex, start] = [this.#vertexCount, this.indexCount];
    const last = this.calls.at(-1);
    if (!indexCount) return;
    if (last?.source !== source || last.blend !== blend) this.calls.push({ source, blend, start });
    this.#reserve((this.#vertexCount += vertexCount), (this.indexCount += indexCount));

    const [words, floats] = [this.#words, this.#floats];
    const [light, dark] = [multiplyPacked(run.light, color), multiplyPacked(run.dark, color)];
    for (
      let from = 0, to = firstVertex * VERTEX_WORDS;
      from < vertexCount * 2;
      from += 2, to += VERTEX_WORDS
    ) {
      const x = positions[offset + from] as number;
      const y = (positions[offset + from + 1] as number) * ySign;
      floats[to] = a * x + c * y + tx;
      floats[to + 1] = b * x + d * y + ty;
      floats[to + 2] = uvs[from] as number;
      floats[to + 3] = uvs[from + 1] as number;
      words[to + 4] = light;
      words[to + 5] = dark;
    }
    for (let at = 0; at < indexCount; at++) this.#indices[start + at] = firstVertex + (indices[at] as number);
  }

  upload(): void {
    this.#vertexBuffer.setDataWithSize(this.#words, this.#vertexCount * VERTEX_WORDS, true);
    this.#indexBuffer.setDataWithSize(this.#indices, this.indexCount, true);
  }

  clear(): void {
    this.calls.length = this.indexCount = this.#vertexCount = 0;
  }

  #reserve(vertexCount: number, indexCount: number): void {
    if (indexCount > this.#indices.length) this.#indices = grown(this.#indices, indexCount);
    if (vertexCount * VERTEX_WORDS <= this.#words.length) return;
    this.#words = grown(this.#words, vertexCount * VERTEX_WORDS);
    this.#floats = new Float32Array(this.#words.buffer);
  }
}

/** Draws skeletons on a game's WebGPU renderer. What is added waits for `flush`, to be drawn together. */
export class GpuPainter {
  readonly #renderer: WebGPURenderer;
  readonly #state = State.for2d();
  readonly #shader = new Shader({
    gpuProgram: GpuProgram.from({
      vertex: { source: SOURCE, entryPoint: 'mainVertex' },
      fragment: { source: SOURCE, entryPoint: 'mainFragment' },
    }),
    resources: { uTexture: Texture.EMPTY.source, uSampler: Texture.EMPTY.source.style },
  });
  /** A frame's commands all run after its last write to a buffer, so each flush needs buffers of its own. */
  readonly #batches: Batch[] = [];
  #flushes = 0;

  constructor(renderer: WebGPURenderer) {
    this.#renderer = renderer;
    renderer.runners.postrender.add(this);
  }

  /** `color` is `0xAABBGGRR`, and multiplies the drawing's own. */
  add(drawing: Drawing, matrix: Matrix, color: number): void {
    const batch = (this.#batches[this.#flushes] ??= new Batch());
    const tinted = multiplyPacked(color, packTint(drawing.tint, 1));
    for (const run of drawing.runs()) {
      const source = (drawing.textureOf(run.image.region.page) as Texture | undefined)?.source;
      if (source && !source.destroyed) batch.add(run, source, matrix, drawing.ySign, tinted);
    }
  }

  flush(): void {
    const batch = this.#batches[this.#flushes];
    if (!batch?.indexCount) return;
    const { calls, geometry, indexCount } = batch;
    this.#flushes++;
    batch.upload();
    const shader = this.#shader;
    shader.groups[0] = this.#renderer.globalUniforms.bindGroup;
    calls.forEach(({ source, blend, start }, at) => {
      this.#bind(source);
      this.#state.blendMode = blend;
      const size = (calls[at + 1]?.start ?? indexCount) - start;
      this.#renderer.encoder.draw({ geometry, shader, state: this.#state, start, size });
    });
    // Pixi warns when a texture is destroyed while a shader holds it.
    this.#bind(Texture.EMPTY.source);
  }

  /** Pixi calls this after each frame. */
  postrender(): void {
    for (const batch of this.#batches) batch.clear();
    this.#flushes = 0;
  }

  #bind(source: TextureSource): void {
    Object.assign(this.#shader.resources, { uTexture: source, uSampler: source.style });
    this.#renderer.encoder.resetBindGroup(1);
  }
}
