import type { CoreObject, Point, Rect, Rig, SkeletonInfo, SpinePort, TimelineEvent } from '../ports/index.js';
import { unknownName, type Problem } from '../shared/errors.js';
import { lazy } from '../shared/lazy.js';
import { contains, intersection } from '../shared/rects.js';
import type { Actor, ContentHit } from '../stage/actor.js';
import { isInView, isOriginInView } from '../stage/culling.js';
import { Catalog, type CatalogFactory } from './catalog.js';
import { chooseSkin } from './choose-skin.js';
import { FrameEasing } from './frame-easing.js';
import { Declarations, type DeclaredTrack } from './declarations.js';
import { mixBetween, type Mix } from './mixes.js';
import { checkRequest, type PlayRequest } from './play-request.js';
import type { Playback } from './playback.js';
import { Player } from './player.js';
import { parseSkins } from './program.js';
import { hasArea, type Dressing } from './sampled-bounds.js';
import { SkeletonFraming, type SkeletonFrame } from './skeleton-framing.js';
import { SkeletonStepper } from './skeleton-stepper.js';
import { TrackQueues, type TrackPlan } from './track-queues.js';

const whyNothingDrawsCode = lazy('explaining a blank skeleton', () => import('./why-nothing-draws.js'));
const EVERYTHING = { has: () => true };

export interface PlaybackEvent {
  type: 'start' | 'loop' | 'complete' | 'timeline';
  animation: string;
  track: number;
  /** For `timeline`. */
  event?: TimelineEvent;
}

/** A skeleton's settings, which outlast a change of export. */
export interface SkeletonSettings {
  /** `run`; a queue, `jump > run`; parallel tracks, `run, aim`. Empty is the setup pose. */
  animation: string;
  /** Whether the last of a queue plays once, and does not loop. */
  once: boolean;
  /** Each replaces that track of `animation`. Set the list again when an item changes. */
  declaredTracks: readonly DeclaredTrack[];
  /** Adds blends and states to the export's animations. Set another function when their names change. */
  definitions: CatalogFactory | undefined;
  /** Seconds of crossfade between animations. */
  mix: number;
  /** Crossfades by pair, in place of `mix`: `run > jump: 0.05; * > idle: 0.4`. */
  mixes: string;
  /** An animation to loop for now, in place of what the first track is declared to play. */
  standIn: string;
  /** The animations that the pointer may start, which the frame must hold too. */
  reactions: readonly string[];
  /** Holds what is declared at a fraction of its length. */
  scrub: number | undefined;
  /** As `Rig.baked`. */
  baked: boolean | undefined;
  /** One skin, or several with commas between. */
  skin: string;
  frame: SkeletonFrame;
}

interface SessionOwner extends Actor {
  readonly settings: Readonly<SkeletonSettings>;
  readonly rig: Rig | undefined;
  readonly source: { url: string } | undefined;
  /** Whether a `play` call waits for the load. */
  readonly expectsPlay: boolean;
  readonly onEvent: ((event: PlaybackEvent) => void) | undefined;
}

/** Plays one export by a skeleton's settings. The session outlives its rig when the engine changes. */
export class SkeletonSession {
  /** Resolves once the export's warnings have been given, if they had to wait for code. */
  pendingWarnings: Promise<void> | undefined;

  readonly #owner: SessionOwner;
  readonly #tracks: TrackQueues;
  readonly #framing: SkeletonFraming;
  #declarations: Declarations;
  #definitions: CatalogFactory | undefined;
  #pairs: readonly Mix[] = [];
  /** The last `skin` setting whose names the export has. */
  #namedSkins: readonly string[] = [];
  #chosenSkin: string | undefined;
  #easing: FrameEasing | undefined;
  /** The resting frame that the easing's goal was computed from. Cleared when the goal is stale. */
  #easedFrom: Rect | undefined;
  #isNew = true;
  // Both last as long as the rig.
  #player: Player | undefined;
  #stepper: SkeletonStepper | undefined;

  constructor(owner: SessionOwner, info: SkeletonInfo) {
    this.#owner = owner;
    this.#tracks = new TrackQueues(new Catalog(info));
    this.#framing = new SkeletonFraming(() => owner.stage?.subject === owner, this.#tracks);
    this.#declarations = this.#createDeclarations();
  }

  get rig(): Rig | undefined {
    return this.#player?.rig;
  }

  /** What the lowest track in use plays. */
  get main(): Playback | undefined {
    return this.#tracks.main;
  }

  /** Lowest track first. */
  get playbacks(): readonly Playback[] | undefined {
    return this.#player?.playbacks;
  }

  /** Whether another step would change anything. */
  get moving(): boolean {
    return Boolean(this.#stepper?.moving) || Boolean(this.#easing?.moving);
  }

  /** As `Player.reach`. */
  get reach(): Rect | undefined {
    return this.#tracks.pending ? undefined : this.#player?.reach;
  }

  /** Whether another copy of the export has the same animations. */
  fits(info: SkeletonInfo): boolean {
    return this.#tracks.fit(info);
  }

  /** Continues on a new rig, which the next step or query poses. */
  begin(rig: Rig, spine: SpinePort, time: number | undefined): void {
    const tracks = this.#tracks;
    const player = (this.#player = new Player(rig, spine));
    this.#stepper = new SkeletonStepper(this.#owner, player, tracks, {
      applyTracks: (cuts) => this.#applyTracks(player, cuts),
      report: ({ playback: { animation, track }, type, ...rest }) => {
        if (type !== 'passed') this.#owner.onEvent?.({ type, animation, track, ...rest });
      },
    });
    this.apply(EVERYTHING);
    if (time !== undefined) tracks.seek(time);
    tracks.resumeOn(player);
    tracks.catalog.advance?.(0, player.playbacks);
    rig.skip(0);
    if (this.#isNew) this.#owner.stage?.reframe();
    this.pendingWarnings = this.#isNew ? this.#warnOfProblems(spine, player) : undefined;
    this.#isNew = false;
  }

  /** Called when the rig is destroyed. */
  suspend(): void {
    if (this.#stepper) this.#stepper.isStopped = true;
    this.#player = this.#stepper = undefined;
    this.#tracks.catalog.advance?.(0, []);
  }

  /** Follows the settings that have changed. */
  apply(changes: { has(name: string): boolean }): void {
    const { rig } = this;
    if (!rig) return;
    const { settings, stage } = this.#owner;
    const changed = changes.has('definitions') && this.#redefine() ? EVERYTHING : changes;
    const { catalog } = this.#tracks;
    const { mixes, reactions, scrub, standIn, frame, baked } = settings;
    if (changed.has('skin')) this.#nameSkins(rig.info);
    if (changed.has('mixes')) this.#pairs = this.#declarations.mixes(mixes);
    if (changed.has('reactions')) this.#declarations.has(...reactions);
    if (changed.has('scrub')) this.#tracks.scrub(scrub);
    if (changed.has('frame')) {
      if (frame !== this.#framing.frame) stage?.reframe();
      if (frame !== 'auto' && stage?.subject === this.#owner) stage.easedFrame = undefined;
      this.#framing.frame = frame;
      this.#declarations.has(...this.#framing.named());
    }
    if (['animation', 'once', 'declaredTracks', 'reactions'].some((name) => changed.has(name)))
      this.#declare();
    if (changed.has('standIn')) this.#tracks.standIn(catalog.animations.has(standIn) ? standIn : undefined);
    if (changed.has('scrub')) this.#player?.shake();
    this.#wearSkins(rig);
    rig.baked = baked;
    this.#owner.repose();
  }

  /** Seeks every track, and fires no skipped event. */
  seek(seconds: number): void {
    this.#tracks.seek(seconds);
  }

  /** Whether an animation is on any track. */
  plays(animation: string): boolean {
    return this.playbacks?.some((playback) => playback.animation === animation) ?? false;
  }

  async play(name: string, request: PlayRequest = {}): Promise<boolean> {
    for (const problem of checkRequest(request)) this.#owner.listener?.warning?.(problem);
    if (!this.#player || !this.#declarations.has(name)) return false;
    this.#owner.repose();
    return this.#tracks.play(name, request);
  }

  stop(track?: number): void {
    this.#tracks.stop(track);
  }

  /** The playhead of the track that a declaration is on. */
  timeOf(track: DeclaredTrack): number | undefined {
    return this.#tracks.on(this.#declarations.indexOf(track) ?? NaN)?.playhead;
  }

  /** The core's own objects. User code may change them at any time, so from now on the rig is posed in every step. */
  expose(): Record<'skeleton' | 'state', CoreObject> | undefined {
    if (this.#stepper?.isExposed === false) {
      this.#stepper.isExposed = true;
      this.#owner.repose();
    }
    return this.rig?.view as Record<'skeleton' | 'state', CoreObject> | undefined;
  }

  /** Marks the pose as dirty. */
  repose(): void {
    if (this.#stepper) this.#stepper.uneventfulSeconds = 0;
    this.#easedFrom = undefined;
    // A blend's value may have changed.
    if (this.#player) this.#tracks.catalog.advance?.(0, this.#player.playbacks);
    if (this.#owner.drivers) this.#player?.shake();
    else if (this.#player) this.#player.stale = true;
  }

  bounds(): Rect | undefined {
    const player = this.#player;
    return player && this.#framing.bounds(player.sampled);
  }

  /** Makes the frame hold a slot's override, or with `undefined` forgets the override. */
  frameDressed(slot: string, dressing: Dressing | undefined): void {
    this.#framing.dress(slot, dressing);
    this.#easedFrom = undefined;
  }

  /** After each step of a lone element: eases its stage's frame towards the box that holds what plays. */
  easeFrame(seconds: number): void {
    const [player, { stage, mask, children, frozen }] = [this.#player, this.#owner];
    const home = this.#framing.eases && !stage?.overflows ? stage?.contentBounds : undefined;
    if (!stage || !player) return;
    if (!home) return void (this.#easing = stage.easedFrame = undefined);
    const isStale = home !== this.#easedFrom || this.#stepper?.isExposed;
    const wasMoving = this.#easing?.moving;
    if (!isStale && !wasMoving) return;

    const isFirst = !this.#easing || (this.#easedFrom ?? home) !== home;
    const easing = (this.#easing ??= new FrameEasing(home));
    const goal =
      isStale && this.#framing.goal(home, this.#playing(player), player.sampled, children.size > 0);
    const isNew = goal && easing.aim((mask && intersection(goal, mask)) ?? goal);
    const snaps = isFirst || stage.reducedMotion || (isNew && frozen && seconds === 0);
    this.#easedFrom = home;
    if (!easing.moving && !isFirst) return;
    easing.step(snaps ? Infinity : seconds, snaps ? undefined : player.rig.bounds());
    stage.easedFrame = easing.frame;
  }

  hit(point: Point): ContentHit | undefined {
    const slot = this.#rigNear(point)?.slotAt(point.x, point.y);
    return slot && { slot: slot.name };
  }

  areaAt(point: Point): string | undefined {
    return this.#rigNear(point)?.areaAt(point.x, point.y)?.attachment;
  }

  mayBeInView(): boolean {
    const owner = this.#owner;
    // Children can be anywhere.
    if (owner.children.size || isOriginInView(owner)) return true;
    const { reach } = this;
    return !reach || isInView(owner, reach);
  }

  step(seconds: number, seen: boolean, isDriven: boolean): void {
    this.#stepper?.step(seconds, seen, isDriven);
  }

  /** A crowd is not posed and searched for a pointer that is nowhere near most of it. */
  #rigNear(point: Point): Rig | undefined {
    const { reach } = this;
    return !reach || contains(reach, point) ? this.rig : undefined;
  }

  /** User code that holds the core's objects may have started animations of its own. */
  #playing({ rig }: Player): TrackPlan[] {
    if (!this.#stepper?.isExposed) return this.#tracks.playing;
    const { tracks } = (rig.view as CoreObject).state as { tracks: unknown[] };
    const names = Array.from(tracks, (_, track) => rig.current(track)?.animation ?? '');
    return names
      .filter((name) => this.#tracks.catalog.animations.has(name))
      .map((name) => ({ names: [name] }));
  }

  #applyTracks(player: Player, cuts: boolean): void {
    this.#easedFrom = undefined;
    this.#wearSkins(player.rig);
    this.#tracks.applyTo(
      player,
      cuts ? undefined : (from, to) => mixBetween(this.#pairs, from, to) ?? this.#owner.settings.mix,
    );
  }

  /** Warns of the problems of a new source. */
  #warnOfProblems(spine: SpinePort, { rig, sampled }: Player): Promise<void> | undefined {
    const { warnings, hasImages, animations } = rig.info;
    const warn = (problem: Problem) => this.#warn(problem);
    warnings.forEach(warn);
    const isBlank =
      hasImages &&
      !sampled.drawsIn(animations.keys(), this.#framing.eases ? this.main?.animation : undefined);
    const isIdle = () => hasImages && this.#isIdle && !hasArea(sampled.over(undefined));
    if (!isBlank && !isIdle()) return undefined;
    return whyNothingDrawsCode.load().then((explain) => {
      const { name } = this.#owner;
      if (rig !== this.rig) return;
      if (isBlank) warn(explain.whyNothingDraws(spine, rig, name));
      else if (isIdle()) warn(explain.emptySetupPose(rig.info, name));
    }, warn);
  }

  /** Whether the skeleton is a lone element with nothing to show but its setup pose. */
  get #isIdle(): boolean {
    const { stage, settings, children, drivers, expectsPlay } = this.#owner;
    const isAsked = this.main ?? (settings.reactions.length || children.size || drivers?.size || expectsPlay);
    return stage?.subject === this.#owner && !isAsked;
  }

  /** Follows a new list of blends and states, and returns whether the catalog changed. */
  #redefine(): boolean {
    const { definitions } = this.#owner.settings;
    const { catalog } = this.#tracks;
    if (definitions === this.#definitions) return false;
    this.#definitions = definitions;
    this.#tracks.redefine(definitions?.(catalog, this.#owner.name) ?? new Catalog(catalog.info));
    this.#declarations = this.#createDeclarations();
    return true;
  }

  #createDeclarations(): Declarations {
    return new Declarations(this.#tracks.catalog, this.#owner.name, (problem) => this.#warn(problem));
  }

  #declare(): void {
    const { settings, stage } = this.#owner;
    const plans = this.#declarations.plans(settings.animation, settings.once, settings.declaredTracks);
    this.#tracks.declare(plans);
    const reactions = settings.reactions.filter((name) => this.#tracks.catalog.animations.has(name));
    if (this.#framing.declare(plans, reactions)) stage?.reframe();
    this.#player?.shake();
  }

  #nameSkins(info: SkeletonInfo): void {
    const { settings, name, stage } = this.#owner;
    const names = parseSkins(settings.skin, info);
    const unknown = names.find((name) => !info.skins.includes(name));
    if (unknown !== undefined) return this.#warn(unknownName('skin', unknown, info.skins, name));
    this.#namedSkins = names;
    if (this.#framing.changeSkin(names.length > 0)) stage?.reframe();
  }

  #wearSkins(rig: Rig): void {
    const { info } = rig;
    // Another copy of the export may lack them.
    const has = (skin: string | undefined) => info.skins.includes(skin ?? '');
    let skins = this.#namedSkins;
    if (!skins.length || !skins.every(has)) {
      const worn = has(this.#chosenSkin) ? this.#chosenSkin : undefined;
      this.#chosenSkin = chooseSkin(info, this.#tracks.catalog.expand(this.#tracks.queued), worn);
      skins = this.#chosenSkin === undefined ? [] : [this.#chosenSkin];
    }
    if (skins.join() === rig.skins.join()) return;
    rig.setSkins(skins);
    this.#player?.shake();
  }

  #warn(problem: Problem): void {
    this.#owner.listener?.warning?.({ ...problem, url: this.#owner.source?.url });
  }
}
