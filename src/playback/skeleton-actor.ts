import type { DisplayNode, Engine, Point, Rect, Rig, SkeletonInfo } from '../ports/index.js';
import { unknownName } from '../shared/errors.js';
import type { LoadedExport } from '../loading/load-export.js';
import { Actor, type ContentHit } from '../stage/actor.js';
import { contains } from '../shared/rects.js';
import { bonePosition, unknownPart, type RigPart } from '../stage/rig-parts.js';
import { isInView, isOriginInView } from '../stage/spaces.js';
import { minorOf } from '../versions/skeleton-version.js';
import { Extent, type SkeletonFrame } from './extent.js';
import { Player, type PlaybackEvent } from './player.js';
import { parseProgram, parseSkins } from './program.js';
import { SampledBounds } from './sampled-bounds.js';
import { Tracks, type PlayRequest } from './tracks.js';

/** One Spine skeleton on a stage. Names that its export lacks are warned about, and change nothing. */
export class SkeletonActor extends Actor {
  override readonly hasRigs = true;
  onEvent: ((event: PlaybackEvent) => void) | undefined;
  /** Seconds of crossfade between animations. */
  mix = 0.2;

  #source: LoadedExport | undefined;
  #animation = '';
  #once = false;
  #baked = false;
  #skin = '';
  readonly #extent = new Extent();
  #startTime: number | undefined;

  // Kept for as long as the source.
  #tracks: Tracks | undefined;
  #skins: readonly string[] = [];

  // Kept for as long as the engine.
  #rig: Rig | undefined;
  #player: Player | undefined;
  #posed = false;

  override get name(): string {
    return this.#source?.name ?? 'The skeleton';
  }
  get rig(): Rig | undefined {
    this.#player?.catchUp();
    return this.#rig;
  }
  get reducedMotion(): boolean {
    return this.stage?.reducedMotion ?? false;
  }

  /** A new source starts from the beginning. */
  get source(): LoadedExport | undefined {
    return this.#source;
  }
  set source(source: LoadedExport | undefined) {
    if (source === this.#source) return;
    this.#dropTracks();
    this.swap(source);
  }

  /** Takes another copy of the same export, and goes on from where it was. */
  swap(source: LoadedExport | undefined): void {
    this.#source = source;
    this.#skins = [];
    this.rebuild();
  }

  /** `run`; a queue, `jump > run`; parallel tracks, `run, aim`. Empty is the setup pose. */
  get animation(): string {
    return this.#animation;
  }
  set animation(text: string) {
    this.#animation = text;
    if (this.#rig) this.#declare(this.#rig.info);
  }

  /** Whether the last of a queue plays once, and does not loop. */
  get once(): boolean {
    return this.#once;
  }
  set once(value: boolean) {
    this.#once = value;
    this.#tracks?.setOnce(value);
    this.repose();
  }

  /** Shares sampled frames with its like, where the engine can. Whatever cannot be baked plays live. */
  get baked(): boolean {
    return this.#baked;
  }
  set baked(value: boolean) {
    this.#baked = value;
    if (this.#rig) void this.#loadBaking(this.engine)?.then(() => this.repose());
    this.repose();
  }

  /** One skin, or several with commas between. */
  get skin(): string {
    return this.#skin;
  }
  set skin(text: string) {
    this.#skin = text;
    if (this.#rig && this.#dress(this.#rig)) this.stage?.reframe();
  }

  get frame(): SkeletonFrame {
    return this.#extent.frame;
  }
  set frame(value: SkeletonFrame) {
    this.#extent.frame = value;
    this.stage?.reframe();
  }

  /** The playhead of the lowest track in use. Setting it seeks every track, and fires no skipped event. */
  get time(): number {
    return this.#tracks ? (this.#tracks.main?.playhead ?? 0) : (this.#startTime ?? 0);
  }
  set time(seconds: number) {
    if (this.#tracks) this.#tracks.seek(seconds);
    else this.#startTime = seconds;
    this.repose();
  }

  /** The length of what the lowest track in use plays. */
  get duration(): number {
    return this.#tracks?.main?.cue?.duration ?? 0;
  }

  /** Plays once by default, then returns to `animation`. Resolves with whether it reached its end. */
  async play(name: string, request?: PlayRequest): Promise<boolean> {
    if (!this.#rig || !this.#tracks) return false;
    if (!this.#has('animation', [name], [...this.#rig.info.animations.keys()])) return false;
    this.repose();
    return this.#tracks.play(name, request);
  }

  /** Where a bone is drawn, in the actor's own units. */
  bonePosition(bone: string): Point | undefined {
    const position = bonePosition(this, bone);
    if (!position && this.#rig) this.listener?.warning?.(unknownPart(this, 'bone', bone));
    return position;
  }

  /** For a `PlayerHost`. @internal */
  emit(event: PlaybackEvent): void {
    this.onEvent?.(event);
  }

  override remove(): void {
    this.#tracks?.interrupt();
    super.remove();
  }

  override repose(): void {
    this.#posed = false;
    this.#player?.reconsider();
    super.repose();
  }

  override prepare(engine: Engine): Promise<unknown> | undefined {
    if (!this.#source) return undefined;
    const runtime = engine.spine.prepare([minorOf(this.#source.version)]);
    const baking = this.#loadBaking(engine);
    return baking ? Promise.all([runtime, baking]) : runtime;
  }

  override bounds(): Rect | undefined {
    return this.#rig && this.#extent.bounds(this.#rig.info);
  }

  override hit({ x, y }: Point): ContentHit | undefined {
    // A crowd is not posed and searched for a pointer that is nowhere near most of it.
    const reach = this.#reach();
    const slot =
      this.node?.visible && (!reach || contains(reach, { x, y })) ? this.rig?.slotAt(x, y) : undefined;
    return slot && { slot: slot.name };
  }

  override rigs(): Iterable<readonly [string, Rig]> {
    const { rig } = this;
    return rig ? [['', rig]] : [];
  }

  override rigPart(name: string): RigPart | undefined {
    const { rig } = this;
    return rig && { rig, name };
  }

  protected override build({ spine, display }: Engine): DisplayNode | undefined {
    if (!this.#source) return undefined;
    const rig = (this.#rig = spine.createRig(spine.readSkeleton(this.#source.sourceFor(display))));
    if (this.#tracks?.fit(rig.info) === false) {
      this.#startTime = this.time;
      this.#dropTracks();
    }
    if (!this.#tracks) this.stage?.reframe();
    const tracks = (this.#tracks ??= new Tracks(rig.info));
    this.#dress(rig);
    tracks.setOnce(this.#once);
    this.#declare(rig.info);
    if (this.#startTime !== undefined) tracks.seek(this.#startTime);
    this.#startTime = undefined;
    this.#player = new Player(rig, tracks, this);
    return rig.view;
  }

  protected override teardown(): void {
    this.#player?.stop();
    this.#rig?.destroy();
    this.#rig = this.#player = this.#extent.sampled = undefined;
  }

  protected override abandon(): void {
    this.#tracks?.interrupt();
  }

  protected override applyTint(color: number): void {
    this.#rig?.setTint(color);
    this.repose();
  }

  protected override get moving(): boolean {
    return this.#player?.moving ?? false;
  }

  protected override step(seconds: number, seen: boolean): void {
    const player = this.#player;
    if (!player) return;
    const inView = !seen || this.#mayBeInView();
    this.cull(!inView);
    const shown = seen && inView;
    const changes = (seconds > 0 && player.moving) || player.pending;
    if (!changes && (this.#posed || !shown)) return;
    if (!this.#posed && this.drivers?.size) player.shake();
    if (!this.#posed && this.#rig) this.#rig.baked = this.#baked && !this.drivers?.size;
    this.#posed = shown;
    if (shown) this.invalidate();
    player.step(seconds, shown);
  }

  /** Without that code it plays live, and looks the same. */
  #loadBaking(engine: Engine | undefined): Promise<void> | undefined {
    return this.#baked ? engine?.load?.('baking').catch(() => undefined) : undefined;
  }

  #mayBeInView(): boolean {
    // What hangs on it can be anywhere.
    if (this.children.size || isOriginInView(this)) return true;
    const reach = this.#reach();
    return !reach || isInView(this, reach);
  }

  /** A box that it stays within for now, if one is known. Good until the next call. */
  #reach(): Rect | undefined {
    if (this.drivers?.size || !this.#rig) return undefined;
    const isLoose = this.#player?.blends || this.#rig.info.hasPhysics;
    return this.#extent.reach(this.#tracks?.main?.cue?.animation, isLoose);
  }

  #declare(info: SkeletonInfo): void {
    const program = parseProgram(this.#animation, info);
    if (!this.#has('animation', program.flat(), [...info.animations.keys()])) return;
    if (!this.#tracks?.declare(program)) return;
    if (this.#extent.declare(program.flat())) this.stage?.reframe();
    this.repose();
  }

  /** Says whether the frame follows the change. */
  #dress(rig: Rig): boolean {
    const { info, data } = rig;
    const names = parseSkins(this.#skin, info);
    const isKnown = this.#has('skin', names, info.skins);
    if (isKnown) this.#skins = names;
    else if (!this.#skins.length) this.#skins = parseSkins('', info);
    rig.setSkins(this.#skins);
    this.#extent.sampled = this.engine && SampledBounds.of(this.engine.spine, data, this.#skins);
    this.repose();
    return isKnown && this.#extent.dress(this.#skin !== '');
  }

  #dropTracks(): void {
    this.#tracks?.interrupt();
    this.#tracks = undefined;
    this.#extent.reset();
  }

  #has(kind: string, names: readonly string[], valid: readonly string[]): boolean {
    const unknown = names.find((name) => !valid.includes(name));
    if (unknown !== undefined) {
      this.listener?.warning?.({ ...unknownName(kind, unknown, valid, this.name), url: this.#source?.url });
    }
    return unknown === undefined;
  }
}
