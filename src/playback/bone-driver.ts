import type { Point, PointMap, Rig, RigBone } from '../ports/index.js';
import type { Problem } from '../shared/errors.js';
import { toParentSpace } from '../spine/parent-space.js';
import type { Actor } from '../stage/actor.js';
import { between, unknownPart } from '../stage/rig-parts.js';
import { fromScreen } from '../stage/spaces.js';

/** Where a bone is to go, in its actor's units, y down. What is left out stays as animated. */
export interface BoneGoal extends Partial<Point> {
  /** Radians, clockwise. */
  rotation?: number;
  /** A point on the stage's screen, which stands in for `x` and `y`. */
  screen?: Point;
  /** How far `screen` takes it from `x` and `y`, from 0 to 1, the default. */
  pull?: number;
  /** How far the bone goes, from 0 (as animated) to 1, the default. */
  strength?: number;
}

/** How far a bone is taken from its animated pose: in its actor's units, and in degrees anticlockwise. */
export interface BoneMove extends Point {
  turn: number;
}

type LocalPose = Pick<RigBone, 'x' | 'y' | 'rotation'>;
const CHANNELS = ['x', 'y', 'rotation'] as const;

/** Holds one bone of an actor at a goal, over whatever is playing. */
export class BoneDriver {
  onWarning: ((problem: Problem) => void) | undefined;
  /** May change the move in each pose, as a limit or a smoothing does. */
  adjust: ((move: BoneMove, goal: BoneGoal) => void) | undefined;
  readonly actor: Actor;
  readonly #path: string;
  #goal: BoneGoal = {};
  #rig: Rig | undefined;
  #bone: RigBone | undefined;
  #stopDriving: (() => void) | undefined;
  #warnedOf: unknown;
  #animated: LocalPose | undefined;
  #written: LocalPose | undefined;

  constructor(actor: Actor, path: string) {
    this.actor = actor;
    this.#path = path;
    (actor.drivers ??= new Set()).add(this);
    actor.repose();
  }

  get goal(): BoneGoal {
    return this.#goal;
  }
  set goal(goal: BoneGoal) {
    this.#goal = goal;
    this.actor.repose();
  }

  /** Gives the bone back to the animations. */
  destroy(): void {
    this.#unbind();
    this.actor.drivers?.delete(this);
    this.actor.repose();
  }

  /** @internal Finds the bone again if the actor has other rigs than before. */
  bind(): void {
    const actor = this.actor;
    const { rig, name = '' } = actor.rigPart(this.#path) ?? {};
    // The world may have moved under a pointer that has not.
    if (this.#goal.screen && this.#bone && actor.stage?.dirty) actor.repose();
    if (rig && rig === this.#rig) return;
    this.#unbind();
    this.#rig = rig;
    this.#bone = rig?.bone(name);
    if (rig && this.#bone) {
      const [bone, toParent] = [this.#bone, toParentSpace(rig, name)];
      this.#stopDriving = rig.addPoseCallback(() => this.#drive(rig, bone, toParent));
      actor.repose();
    } else if (this.#warnedOf !== actor.content) {
      this.#warnedOf = actor.content;
      this.onWarning?.(unknownPart(actor, 'bone', this.#path));
    }
  }

  #unbind(): void {
    if (this.#bone) this.#undo(this.#bone);
    this.#stopDriving?.();
    this.#stopDriving = this.#rig = this.#bone = this.#animated = this.#written = undefined;
  }

  /** A channel that no animation keys still holds what we wrote last time. */
  #undo(bone: RigBone): void {
    for (const channel of CHANNELS) {
      if (this.#animated && bone[channel] === this.#written?.[channel])
        bone[channel] = this.#animated[channel];
    }
  }

  #drive(rig: Rig, bone: RigBone, toParent: PointMap): void {
    const { actor } = this;
    const { content } = actor;
    if (!content) return;
    this.#undo(bone);
    this.#animated = { x: bone.x, y: bone.y, rotation: bone.rotation };

    const { screen, pull = 1, rotation, strength = 1 } = this.#goal;
    const local = (x: number, y: number) => toParent(between(actor, content, rig.view, { x, y }));
    // The actor's axes, as the bone's parent sees them.
    const origin = local(0, 0);
    const axis = ({ x, y }: Point) => ({ x: x - origin.x, y: y - origin.y });
    const [right, down] = [axis(local(1, 0)), axis(local(0, 1))];
    const determinant = right.x * down.y - right.y * down.x;
    if (!determinant) return;

    const at = axis(bone);
    const animatedX = (at.x * down.y - at.y * down.x) / determinant;
    const animatedY = (right.x * at.y - right.y * at.x) / determinant;
    let { x = animatedX, y = animatedY } = this.#goal;
    if (screen) {
      const pulled = fromScreen(actor, screen);
      x += (pulled.x - x) * pull;
      y += (pulled.y - y) * pull;
    }
    const move = { x: (x - animatedX) * strength, y: (y - animatedY) * strength, turn: 0 };
    if (rotation !== undefined) {
      const toward = axis(local(Math.cos(rotation), Math.sin(rotation)));
      const turn = (Math.atan2(toward.y, toward.x) * 180) / Math.PI - bone.rotation;
      move.turn = (turn - 360 * Math.round(turn / 360)) * strength;
    }
    this.adjust?.(move, this.#goal);
    bone.x += move.x * right.x + move.y * down.x;
    bone.y += move.x * right.y + move.y * down.y;
    bone.rotation += move.turn;
    this.#written = { x: bone.x, y: bone.y, rotation: bone.rotation };
  }
}
