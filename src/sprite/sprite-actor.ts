import type {
  DisplayNode,
  Engine,
  Point,
  PointMap,
  Rect,
  Size,
  SpriteNode,
  TiledNode,
} from '../ports/index.js';
import type { Lease } from '../loading/lease.js';
import { Actor, type ContentHit } from '../stage/actor.js';
import type { Crowd } from '../stage/child-set.js';
import { contains, mapRect, union } from '../shared/rects.js';
import type { FrameSet } from './frame-set.js';
import type { FrameTextures } from './frame-textures.js';
import type { SheetFrame } from './frames.js';
import {
  SpriteAnimation,
  type SpriteAnimationOptions,
  type SpriteEventType,
  type SpriteListener,
} from './sprite-animation.js';
import { SpriteCrowd, type CrowdTimer } from './sprite-crowd.js';
import type { SpriteSheet } from './sprite-sheet.js';

/** A fraction of the frame's size, or `sheet` for the one that the packer gave each frame. */
export type Pivot = Readonly<Point> | 'sheet';

/** An area that repeats a frame, with a copy that starts `offset` from its top left. */
export interface Tiling extends Size {
  offset: Point;
}

const CENTRE: Readonly<Point> = { x: 0.5, y: 0.5 };

/** A sprite on a stage, which shows the frame that `anim` is at. */
export class SpriteActor extends Actor {
  readonly anim: SpriteAnimation;
  /** @internal Tells the parent's `SpriteCrowd` when this sprite next needs an update. */
  timer: CrowdTimer | undefined;

  /** Call `restyle` after changing this. */
  tiling: Tiling | undefined;

  #sheet: SpriteSheet | undefined;
  #failure: Error | undefined;
  #pivot: Pivot = CENTRE;
  #pixelated = false;
  #sprite: (SpriteNode & Partial<TiledNode>) | undefined;
  #textures: Lease<FrameTextures> | undefined;
  /** What `#textures` were cut from. */
  #frames: FrameSet | undefined;

  constructor(options?: SpriteAnimationOptions, sheet?: SpriteSheet) {
    super();
    this.anim = new SpriteAnimation(options, sheet);
    this.anim.onChange = () => this.#refresh();
    this.#sheet = sheet;
  }

  override get name(): string {
    return this.anim.frames?.name ?? 'The sprite';
  }

  /** Setting the sheet calls `anim.define`, and throws if the options do not fit. */
  get sheet(): SpriteSheet | undefined {
    return this.anim.sheet;
  }
  set sheet(sheet: SpriteSheet | undefined) {
    this.#failure = undefined;
    this.anim.define(sheet ?? null);
  }

  get pivot(): Pivot {
    return this.#pivot;
  }
  set pivot(value: Pivot) {
    this.#pivot = value;
    this.#show();
  }

  /** Nearest-neighbour sampling, for pixel art. */
  get pixelated(): boolean {
    return this.#pixelated;
  }
  set pixelated(value: boolean) {
    if (value === this.#pixelated) return;
    this.#pixelated = value;
    this.#frames = undefined;
    this.#refresh();
  }

  /** Gives `anim` these options, and throws what its `define` throws. */
  aspect(_kind: typeof SpriteAnimation, options: SpriteAnimationOptions = {}): this {
    Object.assign(this.anim, options).define();
    return this;
  }

  /** Hears the events of `anim`. */
  addEventListener(type: SpriteEventType, listener: SpriteListener): void {
    this.anim.addEventListener(type, listener);
  }

  removeEventListener(type: SpriteEventType, listener: SpriteListener): void {
    this.anim.removeEventListener(type, listener);
  }

  /** @internal Every build fails with this error, until a sheet is set. */
  fail(error: Error): void {
    this.anim.show(0).define(null);
    this.#failure = error;
    this.rebuild();
  }

  /** The box around every frame of the clip. */
  override bounds(): Rect | undefined {
    return [...new Set(this.anim.sequence)].map((index) => this.#boxOf(index)).reduce(union);
  }

  override drawnBounds(map: PointMap): Rect | undefined {
    const box = this.#boxOf(this.anim.frame);
    return box && mapRect(box, map);
  }

  override hit(point: Point): ContentHit | undefined {
    const box = this.#boxOf(this.anim.frame);
    return box && contains(box, point) ? {} : undefined;
  }

  /** @internal */
  override createCrowd(parent: Actor): Crowd<Actor> {
    return new SpriteCrowd(parent);
  }

  override restyle(): void {
    super.restyle();
    if (this.#sprite && !this.#sprite.tile !== !(this.tiling && this.engine?.tiles)) this.rebuild();
    else this.#show();
  }

  override invalidate(): void {
    this.timer?.wake();
    super.invalidate();
  }

  protected override build({ display, tiles }: Engine): DisplayNode | undefined {
    if (this.#failure && !this.sheet) throw this.#failure;
    this.#frames = this.anim.frames;
    this.#textures = this.#frames?.texturesFor(display, { pixelated: this.#pixelated });
    const texture = this.#textures?.value.at(this.anim.frame);
    this.#sprite =
      texture && (this.tiling && tiles ? tiles.createTiles(texture) : display.createSprite(texture));
    this.#show();
    return this.#sprite;
  }

  protected override teardown(): void {
    this.timer?.wake();
    this.#sprite?.destroy();
    this.#textures?.release();
    this.#sprite = this.#textures = this.#frames = undefined;
  }

  protected override applyTint(color: number): void {
    if (this.#sprite) this.#sprite.tint = color;
  }

  protected override step(seconds: number): void {
    const { anim } = this;
    if (!this.stage?.reducedMotion) anim.advance(seconds);
    else if (!anim.looping && this.clock.timeScale) anim.advance(anim.duration / anim.speed);
    const sprite = this.#sprite;
    const textures = this.#textures?.value;
    if (!sprite || !textures) return;
    if (sprite.texture !== textures.at(anim.frame)) this.#show();
    // Children, tweens and filters need every step, and the crowd knows nothing of reduced motion.
    if (this.children.size || this.clock.motions?.size || this.look || this.stage?.reducedMotion) return;
    const clip = anim.running && this.clock.timeScale > 0 ? anim.clip : undefined;
    if (clip) this.timer?.delegate(this.clock.timeScale * anim.speed, clip, sprite, textures.uniform(clip));
    else this.timer?.rest();
  }

  protected override get moving(): boolean {
    return this.anim.running && !(this.stage?.reducedMotion && this.anim.looping);
  }

  /** Updates the sprite after a change to `anim`, which may have another sheet or other grid options. */
  #refresh(): void {
    const { sheet, frames } = this.anim;
    const display = this.engine?.display;
    if (sheet !== this.#sheet) {
      this.#sheet = sheet;
      return this.rebuild();
    }
    if (!this.#sprite || !frames || !display) return;
    const outdated = frames === this.#frames ? undefined : this.#textures;
    if (outdated) this.#textures = frames.texturesFor(display, { pixelated: this.#pixelated });
    this.#frames = frames;
    this.#show();
    outdated?.release();
  }

  #show(): void {
    const sprite = this.#sprite;
    if (!sprite || !this.#textures) return;
    const { frame } = this.anim;
    const { x, y } = this.#pivotOf(this.#frames?.frames[frame]);
    sprite.texture = this.#textures.value.at(frame);
    sprite.anchor.set(x, y);
    if (this.tiling) sprite.tile?.(this.tiling, this.tiling.offset);
    this.invalidate();
  }

  #pivotOf(frame: SheetFrame | undefined): Readonly<Point> {
    return this.#pivot === 'sheet' ? (frame?.anchor ?? CENTRE) : this.#pivot;
  }

  #boxOf(index: number): Rect | undefined {
    const frame = this.anim.frames?.frames[index];
    if (!frame) return undefined;
    const { width, height } = this.tiling ?? frame;
    const { x, y } = this.#pivotOf(frame);
    return { x: -x * width, y: -y * height, width, height };
  }
}
