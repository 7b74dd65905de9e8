import { ParticlesActor, type ParticleSource } from '../src/layout/particles/particles-actor.js';
import type { Lease } from '../src/loading/lease.js';
import { lazy } from '../src/shared/lazy.js';
import { attribute } from './attributes/attribute.js';
import * as kinds from './attributes/kinds.js';
import type { Changes } from './base/base-element.js';
import { DrawableElement } from './base/drawable-element.js';
import type { LoadRequest } from './base/source-owner.js';
import { settings } from './spine-layout/kinds.js';

const loadParticlesCode = lazy('loading particles', () => import('../src/layout/loading/load-particles.js'));

/**
 * One particle emitter. The pointer passes through it.
 *
 * @tag spine-particles
 * @slot - Drawable elements that move with it.
 */
export class SpineParticlesElement extends DrawableElement<ParticleSource> {
  /** @internal */
  static override readonly tag = 'spine-particles';

  /** A URL or JSON: an emitter's config, an entry of `particles.json`, or that whole file. */
  @attribute(settings, '') declare src: string | object;
  /** Which entry of a file that has several: its key, or `spineId/key`. */
  @attribute(kinds.text, '') declare name: string;
  /** URLs of images or sheets with spaces between, in place of those that `src` names. */
  @attribute(kinds.names, []) declare textures: readonly string[];
  /** Emits. Without it, as the entry's `autoplay` says. Living particles always finish. */
  @attribute(kinds.flag) declare playing: boolean | undefined;

  readonly actor = new ParticlesActor();

  /** Emits for the config's `emitterLifetime`, or one wave where it has none. It waits for the load. */
  async emitOnce(): Promise<void> {
    if (this.status === 'ready' || (await this.whenLoaded())) this.actor.emitOnce();
  }

  /** @internal */
  override get sourceKey(): readonly unknown[] | undefined {
    return this.src ? [this.src, this.name, this.textures] : undefined;
  }

  /** @internal */
  override async load(request: LoadRequest): Promise<Lease<ParticleSource>> {
    const { src, name, textures } = this;
    const { loadParticles } = await loadParticlesCode.load();
    return loadParticles(src, { ...request, name, textures });
  }

  /** @internal */
  override show(source: ParticleSource | undefined): void {
    this.actor.show(source);
  }

  protected override apply(changes: Changes<this>): void {
    super.apply(changes);
    if (changes.has('playing')) this.actor.play(this.playing);
  }
}
