import type { Rig } from '../../ports/index.js';
import type * as spine from '../spine-ts.js';
import { keyTimes } from '../keys.js';
import { contextOf, type RigContext } from './rig-context.js';

/** A constraint's animated values. Its mixes are `mix`, or have names such as `mixRotate` and `rotateMix`. */
type ConstraintPose = Record<string, number>;

interface Constraint {
  readonly data: spine.Named;
  /** Since 4.3. Before, a constraint is its own pose. */
  readonly pose?: ConstraintPose;
  /** The bone that sets a slider's time. */
  bone?: unknown;
}

/** 4.3 has only the first of these. */
const LISTS = [
  'constraints',
  'ikConstraints',
  'transformConstraints',
  'pathConstraints',
  'physicsConstraints',
];

const constraintsOf = (skeleton: spine.Skeleton) =>
  LISTS.flatMap((list) => (skeleton as unknown as Record<string, Constraint[] | undefined>)[list] ?? []);

const poseOf = (constraint: Constraint) => constraint.pose ?? (constraint as unknown as ConstraintPose);

const keysConstraint = (timeline: spine.Timeline) =>
  Object.keys(timeline).some((key) => /constraintIndex/i.test(key));

export const constraintNames = (rig: Rig): string[] =>
  constraintsOf(contextOf(rig).display.skeleton).map(({ data }) => data.name);

/**
 * What each of a constraint's mixes is at full strength. A transform constraint that only turns a bone must not start
 * to move it too, so the mixes keep the proportions of the setup pose. If those are all 0, the keys give them.
 */
function fullMixes({ core, display }: RigContext, index: number): [name: string, full: number][] {
  const skeleton = new core.classes.Skeleton(display.skeleton.data);
  const pose = poseOf(constraintsOf(skeleton)[index] as Constraint);
  const names = Object.keys(pose).filter((name) => /^mix|Mix$/.test(name));
  const sizeOf = (mixes: number[]) => Math.max(...mixes.map(Math.abs));
  let mixes = names.map((name) => pose[name] as number);
  for (const { timelines } of names.length > 1 && !sizeOf(mixes) ? skeleton.data.animations : []) {
    for (const timeline of timelines.filter(keysConstraint)) {
      for (const time of keyTimes({ timelines: [timeline], duration: 0 })) {
        core.dialect.applyTimeline(timeline, skeleton, time, time, null);
        const keyed = names.map((name) => pose[name] as number);
        if (sizeOf(keyed) > sizeOf(mixes)) mixes = keyed;
      }
    }
  }
  const size = names.length > 1 && sizeOf(mixes);
  return names.map((name, at) => [name, size ? (mixes[at] as number) / size : 1]);
}

/** Overrides the constraints of one name on a rig, over whatever plays. A change shows in the next pose. */
export class ConstraintOverride {
  mix: number | undefined;
  /** In seconds of a slider's animation. */
  time: number | undefined;
  /** Gives the constraints back to the animations. */
  readonly destroy: () => void;
  readonly #context: RigContext;
  readonly #targets: { constraint: Constraint; mixes: [string, number][] }[];

  constructor(rig: Rig, name: string) {
    const context = (this.#context = contextOf(rig));
    this.#targets = constraintsOf(context.display.skeleton).flatMap((constraint, index) =>
      constraint.data.name === name ? { constraint, mixes: fullMixes(context, index) } : [],
    );
    this.destroy = rig.addPoseCallback(() => this.#apply());
  }

  get isSlider(): boolean {
    return this.#targets.some(({ constraint }) => 'time' in poseOf(constraint));
  }

  #apply(): void {
    const { mix, time } = this;
    for (const { constraint, mixes } of this.#targets) {
      const pose = poseOf(constraint);
      if (mix !== undefined) for (const [name, full] of mixes) this.#setForOnePose(pose, name, mix * full);
      if (time === undefined || !('time' in pose)) continue;
      this.#setForOnePose(pose, 'time', time);
      this.#setForOnePose(constraint, 'bone', null);
    }
  }

  #setForOnePose<Target, Key extends keyof Target>(target: Target, key: Key, value: Target[Key]): void {
    const before = target[key];
    this.#context.pose.undos.push(() => (target[key] = before));
    target[key] = value;
  }
}
