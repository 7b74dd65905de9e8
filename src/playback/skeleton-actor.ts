import type { DisplayNode, Engine, Point, PointMap, Rect, Rig } from '../ports/index.js';
import { Signal } from '../shared/signal.js';
import { messageOf } from '../shared/errors.js';
import { lazy } from '../shared/lazy.js';
import type { LoadedExport } from '../loading/load-export.js';
import { Actor, type ContentHit } from '../stage/actor.js';
import type { RigPart } from '../stage/rig-parts.js';
import type { PlaybackEvent, SkeletonSession, SkeletonSettings } from './skeleton-session.js';

const DEFAULT_SETTINGS: SkeletonSettings = {
  animation: '',
  once: false,
  declaredTracks: [],
  definitions: undefined,
  mix: 0.2,
  mixes: '',
  standIn: '',
  reactions: [],
  scrub: undefined,
  baked: undefined,
  skin: '',
  frame: 'auto',
};

export const sessionCode = lazy('playing skeletons', () => import('./skeleton-session.js'));

/** One Spine skeleton on a stage. An unknown name gives a warning, and is ignored. */
export class SkeletonActor extends Actor {
  override readonly hasRigs = true;
  onEvent: ((event: PlaybackEvent) => void) | undefined;
  /** The `play` calls that wait for the load. */
  readonly waitingPlays = new Set<{ track: number }>();

  readonly #settings = { ...DEFAULT_SETTINGS };
  #source: LoadedExport | undefined;
  #startTime: number | undefined;
  #poseCallbacks: Signal | undefined;
  /** Kept for as long as the source. */
  #session: SkeletonSession | undefined;

  // Kept for as long as the source, where the next engine can take them over.
  #rig: Rig | undefined;
  #removePoseCallback: (() => void) | undefined;

  override get name(): string {
    return this.#source?.name ?? 'The skeleton';
  }
  get rig(): Rig | undefined {
    return this.#rig;
  }
  get settings(): Readonly<SkeletonSettings> {
    return this.#settings;
  }
  /** The session that plays the source, from the first build on. */
  get session(): SkeletonSession | undefined {
    return this.#session;
  }

  get expectsPlay(): boolean {
    return this.waitingPlays.size > 0;
  }

  override get building(): Promise<void> | undefined {
    return super.building?.then(() => this.#session?.pendingWarnings) ?? this.#session?.pendingWarnings;
  }

  /** A new source starts from the beginning. */
  get source(): LoadedExport | undefined {
    return this.#source;
  }
  set source(source: LoadedExport | undefined) {
    if (source === this.#source) return;
    this.#endSession();
    this.swap(source);
  }

  /** Takes another copy of the same export, and keeps the playback state. */
  swap(source: LoadedExport | undefined): void {
    this.#source = source;
    this.rebuild(() => this.#dropRig());
  }

  /** Changes some of its settings. */
  configure(changes: Partial<SkeletonSettings>): void {
    const names = Object.keys(changes) as (keyof SkeletonSettings)[];
    const changed = new Set(names.filter((name) => changes[name] !== this.#settings[name]));
    Object.assign(this.#settings, changes);
    if (changed.size) this.#session?.apply(changed);
    if (changed.has('baked') && this.#rig) void this.#loadBaking(this.engine)?.then(() => this.repose());
  }

  /** The playhead of the lowest track in use. Setting it seeks every track, and fires no skipped event. */
  get time(): number {
    return (this.#session ? this.#session.main?.playhead : this.#startTime) ?? 0;
  }
  set time(seconds: number) {
    if (this.#session) this.#session.seek(seconds);
    else this.#startTime = seconds;
    this.repose();
  }

  /** The length of what the lowest track in use plays. */
  get duration(): number {
    return this.#session?.main?.seconds ?? 0;
  }

  /** Ends what the session's `play` began, on one track or on all. */
  stop(track?: number): void {
    for (const call of this.waitingPlays)
      if (call.track === (track ?? call.track)) this.waitingPlays.delete(call);
    this.#session?.stop(track);
    this.repose();
  }

  /** As `Rig.addPoseCallback`, on this rig and on those to come. */
  addPoseCallback(callback: () => void): () => void {
    const remove = (this.#poseCallbacks ??= new Signal((error) =>
      this.stage?.errors.emit({ code: 'callback', message: `A pose callback threw: ${messageOf(error)}` }),
    )).add(callback);
    this.#syncPoseCallback();
    return () => {
      remove();
      this.#syncPoseCallback();
    };
  }

  override remove(): void {
    this.#session?.stop();
    super.remove();
  }

  override repose(): void {
    this.#session?.repose();
    super.repose();
  }

  override prepare(engine: Engine): Promise<unknown> | undefined {
    if (!this.#source) return undefined;
    const runtime = engine.spine.prepare([this.#source]);
    const pages = engine.spine.takesLatePages ? undefined : this.#source.latePages?.fetch();
    const playback = sessionCode.module ? undefined : sessionCode.load();
    const more = [this.#loadBaking(engine), pages, playback].filter((loading) => loading !== undefined);
    return more.length ? Promise.all([runtime, ...more]) : runtime;
  }

  override bounds(): Rect | undefined {
    return this.#session?.bounds();
  }

  override drawnBounds(map: PointMap): Rect | undefined {
    return this.rig?.bounds(map);
  }

  override boundingBoxes(map: PointMap, name?: string): Point[][] | undefined {
    return this.rig?.boundingBoxes(name).map((corners) => corners.map(map));
  }

  override reach(): Rect | undefined {
    return this.#session?.reach;
  }

  override isClippedAt({ rig, name }: RigPart, { x, y }: Point): boolean | undefined {
    return rig.slot(name)?.isClippedAt(x, y);
  }

  override hit(point: Point): ContentHit | undefined {
    return this.#session?.hit(point);
  }

  override areaAt(point: Point): string | undefined {
    return this.#session?.areaAt(point);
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
    if (!this.#source || !sessionCode.module) return undefined;
    const rig = spine.createRig(spine.readSkeleton(this.#source.sourceFor(display)), this.#rig);
    if (rig === this.#rig) return rig.view;
    this.#dropRig();
    this.#rig = rig;
    if (this.#session?.fits(rig.info) === false) {
      this.#startTime = this.time;
      this.#endSession();
    }
    (this.#session ??= new sessionCode.module.SkeletonSession(this, rig.info)).begin(
      rig,
      spine,
      this.#startTime,
    );
    this.#startTime = undefined;
    if (this.#poseCallbacks) this.#syncPoseCallback();
    return rig.view;
  }

  protected override abandon(): void {
    this.#session?.stop();
    this.#dropRig();
  }

  protected override applyTint(color: number): void {
    this.#rig?.setTint(color);
    this.repose();
  }

  protected override get moving(): boolean {
    return this.#removePoseCallback !== undefined || (this.#session?.moving ?? false);
  }

  protected override step(seconds: number, seen: boolean): void {
    const session = this.#session;
    if (!session) return;
    const inView = !seen || session.mayBeInView();
    this.cull(!inView);
    session.step(seconds, seen && inView, this.#removePoseCallback !== undefined);
    if (this.stage?.subject === this) session.easeFrame(seconds);
  }

  #dropRig(): void {
    this.#session?.suspend();
    this.#rig?.destroy();
    this.#rig = this.#removePoseCallback = undefined;
  }

  #syncPoseCallback(): void {
    const callbacks = this.#poseCallbacks;
    if (callbacks?.size) this.#removePoseCallback ??= this.#rig?.addPoseCallback(() => callbacks.emit());
    else this.#removePoseCallback = void this.#removePoseCallback?.();
    this.repose();
  }

  /** If the baking code fails to load, the skeleton is posed live and looks the same. */
  #loadBaking(engine: Engine | undefined): Promise<void> | undefined {
    return this.#settings.baked ? engine?.load?.('baking').catch(() => undefined) : undefined;
  }

  #endSession(): void {
    this.#session?.stop();
    this.#session?.suspend();
    this.#session = undefined;
    if (this.stage?.subject === this) this.stage.easedFrame = undefined;
  }
}
