import type {
  DisplayNode,
  Engine,
  Point,
  PointMap,
  Rect,
  Rig,
  SkeletonInfo,
  TimelineEvent,
} from '../ports/index.js';
import { unknownName } from '../shared/errors.js';
import type { LoadedExport } from '../loading/load-export.js';
import { Actor, type ContentHit } from '../stage/actor.js';
import { contains } from '../shared/rects.js';
import { bonePosition, unknownPart, type RigPart } from '../stage/rig-parts.js';
import { isInView, isOriginInView } from '../stage/spaces.js';
import { minorOf } from '../versions/skeleton-version.js';
import { Player } from './player.js';
import { parseProgram, parseSkins } from './program.js';
import { SkeletonFraming, type SkeletonFrame } from './skeleton-framing.js';
import { TrackQueues, type PlayRequest, type QueuedPlayback } from './track-queues.js';

/** Bounds the work when a listener answers every end with another animation of no length. */
const MAX_INSTANT_SLICES = 16;

export interface PlaybackEvent {
  type: 'start' | 'loop' | 'complete' | 'timeline';
  animation: string;
  track: number;
  /** For `timeline`. */
  event?: TimelineEvent;
}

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
  readonly #framing = new SkeletonFraming();
  #startTime: number | undefined;

  // Kept for as long as the source.
  #tracks: TrackQueues | undefined;
  #skins: readonly string[] = [];

  // Kept for as long as the engine.
  #rig: Rig | undefined;
  #player: Player<QueuedPlayback> | undefined;

  override get name(): string {
    return this.#source?.name ?? 'The skeleton';
  }
  get rig(): Rig | undefined {
    return this.#rig;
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
    if (!this.#rig) return;
    this.#rig.baked = value;
    void this.#loadBaking(this.engine)?.then(() => this.repose());
    this.repose();
  }

  /** One skin, or several with commas between. */
  get skin(): string {
    return this.#skin;
  }
  set skin(text: string) {
    this.#skin = text;
    if (this.#rig && this.#applySkins(this.#rig)) this.stage?.reframe();
  }

  get frame(): SkeletonFrame {
    return this.#framing.frame;
  }
  set frame(value: SkeletonFrame) {
    this.#framing.frame = value;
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
    return this.#tracks?.main?.duration ?? 0;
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

  override remove(): void {
    this.#tracks?.interrupt();
    super.remove();
  }

  override repose(): void {
    if (this.drivers) this.#player?.shake();
    else if (this.#player) this.#player.stale = true;
    super.repose();
  }

  override prepare(engine: Engine): Promise<unknown> | undefined {
    if (!this.#source) return undefined;
    const runtime = engine.spine.prepare([minorOf(this.#source.version)]);
    const baking = this.#loadBaking(engine);
    return baking ? Promise.all([runtime, baking]) : runtime;
  }

  override bounds(): Rect | undefined {
    const player = this.#player;
    return player && this.#framing.bounds(player.rig.info, player.sampled);
  }

  override drawnBounds(map: PointMap): Rect | undefined {
    return this.rig?.bounds(map);
  }

  override boundingBoxes(map: PointMap): Point[][] | undefined {
    return this.rig?.boundingBoxes().map((corners) => corners.map(map));
  }

  override isClippedAt({ rig, name }: RigPart, { x, y }: Point): boolean | undefined {
    return rig.slot(name)?.isClippedAt(x, y);
  }

  override hit({ x, y }: Point): ContentHit | undefined {
    // A crowd is not posed and searched for a pointer that is nowhere near most of it.
    const reach = this.#reach;
    const slot = !reach || contains(reach, { x, y }) ? this.rig?.slotAt(x, y) : undefined;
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
    const tracks = (this.#tracks ??= new TrackQueues(rig.info));
    this.#applySkins(rig);
    tracks.setOnce(this.#once);
    this.#declare(rig.info);
    if (this.#startTime !== undefined) tracks.seek(this.#startTime);
    this.#startTime = undefined;
    this.#player = new Player(rig, spine);
    tracks.resume();
    tracks.applyTo(this.#player, 0, true);
    rig.baked = this.#baked;
    rig.advance(0);
    return rig.view;
  }

  protected override teardown(): void {
    this.#rig?.destroy();
    this.#rig = this.#player = undefined;
  }

  protected override abandon(): void {
    this.#tracks?.interrupt();
  }

  protected override applyTint(color: number): void {
    this.#rig?.setTint(color);
    this.repose();
  }

  protected override get moving(): boolean {
    return this.#hasNews || (this.#player?.moving ?? false);
  }

  protected override step(seconds: number, seen: boolean): void {
    const player = this.#player;
    if (!player) return;
    const inView = !seen || this.#mayBeInView();
    this.cull(!inView);
    const shown = seen && inView;
    player.reducedMotion = this.stage?.reducedMotion ?? false;
    if (!(seconds > 0 && player.moving) && !this.#hasNews && !(player.stale && shown)) return;
    if (shown) this.invalidate();
    this.#stepInSlices(player, seconds, shown);
  }

  /** Whether even a step of no time has something to start or to report. */
  get #hasNews(): boolean {
    return (this.#tracks?.pending ?? false) || Boolean(this.#player?.reports.length);
  }

  /** A step is cut at each animation's end, so that one long step equals many short ones. */
  #stepInSlices(player: Player<QueuedPlayback>, seconds: number, seen: boolean): void {
    const tracks = this.#tracks as TrackQueues;
    // While time stands still, a crossfade would never be seen to start.
    const isHeld = seconds === 0 && this.frozen;
    let left = seconds;
    let instantSlices = 0;
    do {
      if (tracks.pending) tracks.applyTo(player, this.mix, isHeld || player.reducedMotion);
      const toEnd = player.secondsToEnd;
      if (player.reducedMotion) left = isHeld || toEnd === Infinity ? 0 : toEnd;
      const slice = Math.min(left, toEnd, player.longestStep);
      left -= slice;
      instantSlices = slice === 0 || player.reducedMotion ? instantSlices + 1 : 0;
      player.step(slice, seen, left === 0);
      if (player.reports.length) this.#report(player, tracks);
    } while (player === this.#player && instantSlices < MAX_INSTANT_SLICES && (left > 0 || tracks.pending));
  }

  /** A listener finds the pose of its event, and may change anything. */
  #report(player: Player<QueuedPlayback>, tracks: TrackQueues): void {
    tracks.moveOn();
    for (let report; player === this.#player && (report = player.reports.shift());) {
      const { playback, type, ...rest } = report;
      if (type !== 'passed')
        this.onEvent?.({ type, animation: playback.animation, track: playback.track, ...rest });
    }
  }

  /** Without that code it plays live, and looks the same. */
  #loadBaking(engine: Engine | undefined): Promise<void> | undefined {
    return this.#baked ? engine?.load?.('baking').catch(() => undefined) : undefined;
  }

  #mayBeInView(): boolean {
    // What hangs on it can be anywhere.
    if (this.children.size || isOriginInView(this)) return true;
    const reach = this.#reach;
    return !reach || isInView(this, reach);
  }

  get #reach(): Rect | undefined {
    return this.#tracks?.pending ? undefined : this.#player?.reach;
  }

  #declare(info: SkeletonInfo): void {
    const program = parseProgram(this.#animation, info);
    if (!this.#has('animation', program.flat(), [...info.animations.keys()])) return;
    if (!this.#tracks?.declare(program)) return;
    if (this.#framing.declare(program.flat())) this.stage?.reframe();
    this.repose();
  }

  /** Says whether the frame follows the change. */
  #applySkins(rig: Rig): boolean {
    const { info } = rig;
    const names = parseSkins(this.#skin, info);
    const isKnown = this.#has('skin', names, info.skins);
    if (isKnown) this.#skins = names;
    else if (!this.#skins.length) this.#skins = parseSkins('', info);
    rig.setSkins(this.#skins);
    this.#player?.shake();
    this.repose();
    return isKnown && this.#framing.changeSkin(this.#skin !== '');
  }

  #dropTracks(): void {
    this.#tracks?.interrupt();
    this.#tracks = undefined;
    this.#framing.reset();
  }

  #has(kind: string, names: readonly string[], valid: readonly string[]): boolean {
    const unknown = names.find((name) => !valid.includes(name));
    if (unknown !== undefined) {
      this.listener?.warning?.({ ...unknownName(kind, unknown, valid, this.name), url: this.#source?.url });
    }
    return unknown === undefined;
  }
}
