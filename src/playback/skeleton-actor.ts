import type {
  CoreObject,
  DisplayNode,
  Engine,
  Point,
  PointMap,
  Rect,
  Rig,
  SpinePort,
  TimelineEvent,
} from '../ports/index.js';
import { Signal } from '../shared/signal.js';
import { loadChunk, messageOf, unknownName, type Problem } from '../shared/errors.js';
import type { LoadedExport } from '../loading/load-export.js';
import { Actor, type ContentHit } from '../stage/actor.js';
import { LIMITS } from '../shared/limits.js';
import { contains } from '../shared/rects.js';
import { bonePosition, unknownPart, type RigPart } from '../stage/rig-parts.js';
import { isInView, isOriginInView } from '../stage/spaces.js';
import { Declarations, type DeclaredTrack } from './declarations.js';
import { mixBetween, type Mix } from './mixes.js';
import { checkRequest, type PlayRequest } from './play-request.js';
import { Player } from './player.js';
import { parseSkins } from './program.js';
import { SkeletonFraming, type SkeletonFrame } from './skeleton-framing.js';
import { TrackQueues, type QueuedPlayback } from './track-queues.js';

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
  #declaredTracks: readonly DeclaredTrack[] = [];
  #mixes = '';
  #standIn = '';
  #reactions: readonly string[] = [];
  #scrub: number | undefined;
  #baked: boolean | undefined;
  #skin = '';
  readonly #framing = new SkeletonFraming();
  #startTime: number | undefined;
  #poseCallbacks: Signal | undefined;

  // Kept for as long as the source.
  #tracks: TrackQueues | undefined;
  #declarations: Declarations | undefined;
  #pairs: readonly Mix[] = [];
  #skins: readonly string[] = [];

  // Kept for as long as the engine.
  #rig: Rig | undefined;
  #player: Player<QueuedPlayback> | undefined;
  #reviewing: Promise<void> | undefined;
  #stopCallingBack: (() => void) | undefined;
  #isExposed = false;

  override get name(): string {
    return this.#source?.name ?? 'The skeleton';
  }
  get rig(): Rig | undefined {
    return this.#rig;
  }

  override get building(): Promise<void> | undefined {
    return super.building?.then(() => this.#reviewing) ?? this.#reviewing;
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
    this.#declare();
  }

  /** Whether the last of a queue plays once, and does not loop. */
  get once(): boolean {
    return this.#once;
  }
  set once(value: boolean) {
    this.#once = value;
    this.#declare();
  }

  /** Each takes the place of that track of `animation`. Set it again when one of them changes. */
  set declaredTracks(tracks: readonly DeclaredTrack[]) {
    this.#declaredTracks = tracks;
    this.#declare();
  }

  /** Crossfades by pair, in place of `mix`: `run > jump: 0.05; * > idle: 0.4`. */
  set mixes(text: string) {
    this.#mixes = text;
    if (this.#rig) this.#pairs = this.#declarations?.mixes(text) ?? [];
  }

  /** An animation to loop for now, in place of what the first track is declared to play. */
  set standIn(name: string) {
    if (name === this.#standIn) return;
    this.#standIn = name;
    if (this.#rig) this.#applyStandIn();
  }

  /** The animations that the pointer may start, which the frame must hold too. */
  set reactions(names: readonly string[]) {
    this.#reactions = names;
    if (this.#rig) this.#declarations?.has(...names);
    this.#declare();
  }

  /** Holds what is declared at a fraction of its length. */
  get scrub(): number | undefined {
    return this.#scrub;
  }
  set scrub(fraction: number | undefined) {
    if (fraction === this.#scrub) return;
    this.#scrub = fraction;
    this.#tracks?.scrub(fraction);
    this.#player?.shake();
    this.repose();
  }

  /** As `Rig.baked`. */
  get baked(): boolean | undefined {
    return this.#baked;
  }
  set baked(value: boolean | undefined) {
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
    this.#checkFrame();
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

  /** Whether what the lowest track in use plays has come to its end, and stays there. */
  get finished(): boolean {
    return this.#tracks?.main?.finished ?? false;
  }

  /** Whether an animation is on any track. */
  plays(animation: string): boolean {
    return this.#player?.playbacks.some((playback) => playback.animation === animation) ?? false;
  }

  /** Plays once by default, then returns to `animation`. Resolves with whether it reached its end. */
  async play(name: string, request: PlayRequest = {}): Promise<boolean> {
    for (const problem of checkRequest(request)) this.listener?.warning?.(problem);
    if (!this.#rig || !this.#tracks || !this.#declarations?.has(name)) return false;
    this.repose();
    return this.#tracks.play(name, request);
  }

  /** Ends what `play` began, on one track or on all. */
  stop(track?: number): void {
    this.#tracks?.stop(track);
    this.repose();
  }

  /** The playhead of the track that a declaration is on. */
  timeOf(track: DeclaredTrack): number | undefined {
    return this.#tracks?.on(this.#declarations?.indexOf(track) ?? NaN)?.playhead;
  }

  /** The core's own objects. Whoever has them may change them at any time, so the actor never rests again. */
  expose(): Record<'skeleton' | 'state', CoreObject> | undefined {
    if (this.#rig && !this.#isExposed) this.repose();
    this.#isExposed = this.#rig !== undefined;
    return this.#rig?.view as Record<'skeleton' | 'state', CoreObject> | undefined;
  }

  /** As `Rig.addPoseCallback`, on this rig and on those to come. */
  addPoseCallback(callback: () => void): () => void {
    const remove = (this.#poseCallbacks ??= new Signal((error) =>
      this.stage?.errors.emit({ code: 'callback', message: `A pose callback threw: ${messageOf(error)}` }),
    )).add(callback);
    this.#callBack();
    return () => {
      remove();
      this.#callBack();
    };
  }

  /** Where a bone is drawn, in the actor's own units. */
  bonePosition(bone: string): Point | undefined {
    const position = bonePosition(this, bone);
    if (!position && this.#rig) this.listener?.warning?.(unknownPart(this, 'bone', bone));
    return position;
  }

  override remove(): void {
    this.#tracks?.stop();
    super.remove();
  }

  override repose(): void {
    if (this.drivers) this.#player?.shake();
    else if (this.#player) this.#player.stale = true;
    super.repose();
  }

  override prepare(engine: Engine): Promise<unknown> | undefined {
    if (!this.#source) return undefined;
    const runtime = engine.spine.prepare([this.#source.minor]);
    const pages = engine.spine.takesLatePages ? undefined : this.#source.latePages?.fetch();
    const more = [this.#loadBaking(engine), pages].filter((loading) => loading !== undefined);
    return more.length ? Promise.all([runtime, ...more]) : runtime;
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

  override areaAt({ x, y }: Point): string | undefined {
    // A bounding box may lie beyond the art, but hardly by the art's own size.
    const reach = this.#reach;
    const margin = reach ? Math.max(reach.width, reach.height) : 0;
    const isFar =
      reach && Math.hypot(x - reach.x - reach.width / 2, y - reach.y - reach.height / 2) > 2 * margin;
    return isFar ? undefined : this.#rig?.areaAt(x, y)?.attachment;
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
    const isNew = !this.#tracks;
    if (isNew) this.stage?.reframe();
    const tracks = (this.#tracks ??= new TrackQueues(rig.info));
    this.#applySkins(rig);
    if (!this.#declarations) {
      this.#declarations = new Declarations(rig.info, this.name, (problem) => this.#warn(problem));
      this.mixes = this.#mixes;
      this.#declarations.has(...this.#reactions);
    }
    tracks.scrub(this.#scrub);
    this.#declare();
    this.#applyStandIn();
    this.#checkFrame();
    if (this.#startTime !== undefined) tracks.seek(this.#startTime);
    this.#startTime = undefined;
    this.#player = new Player(rig, spine);
    tracks.resume();
    tracks.applyTo(this.#player);
    rig.baked = this.#baked;
    rig.advance(0);
    this.#reviewing = isNew ? this.#review(spine, this.#player) : undefined;
    if (this.#poseCallbacks) this.#callBack();
    return rig.view;
  }

  protected override teardown(): void {
    this.#rig?.destroy();
    this.#rig = this.#player = this.#stopCallingBack = undefined;
    this.#isExposed = false;
  }

  protected override abandon(): void {
    this.#tracks?.stop();
  }

  protected override applyTint(color: number): void {
    this.#rig?.setTint(color);
    this.repose();
  }

  protected override get moving(): boolean {
    return this.#hasNews || this.#needsTime;
  }

  protected override step(seconds: number, seen: boolean): void {
    const player = this.#player;
    if (!player) return;
    const inView = !seen || this.#mayBeInView();
    this.cull(!inView);
    const shown = seen && inView;
    player.reducedMotion = this.stage?.reducedMotion ?? false;
    if (this.#isExposed) this.#yieldToCode(player, seconds === 0 && shown);
    if (!(seconds > 0 && this.#needsTime) && !this.#hasNews && !(player.stale && shown)) return;
    if (shown) this.invalidate();
    this.#stepInSlices(player, seconds, shown);
  }

  /** Whether a step of some time would change anything. */
  get #needsTime(): boolean {
    if (this.#isExposed || this.#stopCallingBack) return true;
    return Boolean(this.#player?.moving) || (this.#tracks?.secondsToStart ?? Infinity) < Infinity;
  }

  /** Whether even a step of no time has something to start or to report. */
  get #hasNews(): boolean {
    return (this.#tracks?.pending ?? false) || Boolean(this.#player?.reports.length);
  }

  /** A step is cut at each animation's end, so that one long step equals many short ones, up to the limit on events. */
  #stepInSlices(player: Player<QueuedPlayback>, seconds: number, seen: boolean): void {
    const tracks = this.#tracks as TrackQueues;
    // While time stands still, a crossfade would never be seen to start.
    const isHeld = seconds === 0 && this.frozen;
    let left = seconds;
    let instantSlices = 0;
    let events = 0;
    do {
      if (tracks.pending) this.#applyTracks(player, tracks, isHeld || player.reducedMotion);
      const toEnd = Math.min(player.secondsToEnd, tracks.secondsToStart);
      if (player.reducedMotion) left = isHeld || toEnd === Infinity ? 0 : toEnd;
      const slice =
        events < LIMITS.eventsPerStep
          ? Math.min(left, toEnd, player.longestStep)
          : Math.min(left, tracks.secondsToStart, ...player.playbacks.map((each) => each.remainingInAll));
      left -= slice;
      instantSlices = slice === 0 || player.reducedMotion ? instantSlices + 1 : 0;
      player.step(slice, seen, left === 0);
      tracks.wait(slice);
      events += player.reports.length;
      if (player.reports.length) this.#report(player, tracks);
      // A listener that answers each end with another animation cannot be jumped over.
      if (events > 2 * LIMITS.eventsPerStep && !player.playbacks.every(({ loop }) => loop)) left = 0;
    } while (player === this.#player && instantSlices < MAX_INSTANT_SLICES && (left > 0 || tracks.pending));
  }

  #callBack(): void {
    const callbacks = this.#poseCallbacks;
    if (callbacks?.size) this.#stopCallingBack ??= this.#rig?.addPoseCallback(() => callbacks.emit());
    else this.#stopCallingBack = void this.#stopCallingBack?.();
    this.repose();
  }

  /** Code that has the core's objects may have taken a track over, or changed the pose while time stood still. */
  #yieldToCode(player: Player<QueuedPlayback>, poses: boolean): void {
    for (const playback of player.playbacks) {
      if (player.rig.current(playback.track) === playback.entry) continue;
      playback.paused = true;
      playback.settle?.(false);
    }
    if (poses && !player.stale) player.pose();
  }

  #applyTracks(player: Player<QueuedPlayback>, tracks: TrackQueues, cuts: boolean): void {
    tracks.applyTo(player, cuts ? undefined : (from, to) => mixBetween(this.#pairs, from, to) ?? this.mix);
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

  /** Warns of what is amiss in a new source. */
  #review(spine: SpinePort, { rig, sampled }: Player<QueuedPlayback>): Promise<void> | undefined {
    const { warnings, hasImages, animations } = rig.info;
    const warn = (problem: Problem) => this.#warn(problem);
    warnings.forEach(warn);
    if (!hasImages || sampled.drawsIn(animations.keys())) return undefined;
    return loadChunk('explaining a blank skeleton', import('./why-nothing-draws.js')).then(
      ({ whyNothingDraws }) => {
        if (rig === this.#rig) warn(whyNothingDraws(spine, rig, this.name));
      },
      warn,
    );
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

  #declare(): void {
    const plans = this.#rig && this.#declarations?.plans(this.#animation, this.#once, this.#declaredTracks);
    if (!plans) return;
    this.#tracks?.declare(plans);
    const names = plans.flatMap((plan) => plan?.names ?? []);
    if (this.#framing.declare(names, this.#reactions, this.stage?.subject === this)) this.stage?.reframe();
    this.#player?.shake();
    this.repose();
  }

  #applyStandIn(): void {
    const name = this.#standIn;
    this.#tracks?.standIn(this.#rig?.info.animations.has(name) ? name : undefined);
    this.repose();
  }

  #checkFrame(): void {
    if (this.#rig) this.#declarations?.has(...this.#framing.named(this.#rig.info));
  }

  /** Says whether the frame follows the change. */
  #applySkins(rig: Rig): boolean {
    const { info } = rig;
    const names = parseSkins(this.#skin, info);
    const unknown = names.find((name) => !info.skins.includes(name));
    const isKnown = unknown === undefined;
    if (isKnown) this.#skins = names;
    else if (!this.#skins.length) this.#skins = parseSkins('', info);
    if (!isKnown) this.#warn(unknownName('skin', unknown, info.skins, this.name));
    rig.setSkins(this.#skins);
    this.#player?.shake();
    this.repose();
    return isKnown && this.#framing.changeSkin(this.#skin !== '');
  }

  #dropTracks(): void {
    this.#tracks?.stop();
    this.#tracks = this.#declarations = undefined;
    this.#framing.reset();
  }

  #warn(problem: Problem): void {
    this.listener?.warning?.({ ...problem, url: this.#source?.url });
  }
}
