import type { Matrix, Point, Rig } from '../../ports/index.js';
import { cached } from '../../shared/memo.js';
import { findNamed } from '../describe.js';
import { identity, viewMatrix } from '../pose/bone-matrix.js';
import { contextOf, type RigContext } from '../pose/rig-context.js';
import type * as spine from '../spine-ts.js';
import type { BlendAnimation } from './blend-animation.js';
import { bonePropertiesOf, Curve } from './curve.js';

type Axis = 'x' | 'y';

/** How far an animation has moved the bone from setup along one axis, at a time of that animation. */
type Offset = (time: number) => number;

const MIX_BLEND_ADD = 3;
/** Maps the root bone's place, y up, to the node's units. */
const FLIP_Y: Matrix = { a: 1, b: 0, c: 0, d: -1, tx: 0, ty: 0 };

/** The distance that an entry has covered by a track time, through all its cycles. */
function travelAt(entry: spine.TrackEntry, offset: Offset, trackTime: number): number {
  const { from, to, repeat } = entry.span ?? {
    from: 0,
    to: entry.animation.duration,
    repeat: entry.loop ? Infinity : 1,
  };
  const length = Math.abs(to - from);
  const cycles = length && Math.min(Math.floor(trackTime / length), repeat - 1);
  const time = from + Math.sign(to - from) * Math.min(trackTime - cycles * length, length);
  return offset(time) + (cycles && cycles * (offset(to) - offset(from)));
}

/** The mean progress of an entry's crossfade, from 0 to 1, over the next seconds. */
function meanMix({ mixingFrom, mixTime, mixDuration }: spine.TrackEntry, seconds: number): number {
  if (!mixingFrom || mixTime >= mixDuration) return 1;
  const fading = Math.min(seconds, mixDuration - mixTime);
  const meanWhileFading = (mixTime + fading / 2) / mixDuration;
  return seconds ? 1 - ((1 - meanWhileFading) * fading) / seconds : meanWhileFading;
}

/**
 * Holds a bone where its animations start, and reports the travel that they key for it. The travel is read from the
 * keys as time passes, and not from the pose. So it is the same when the rig is unseen, and a seek adds none.
 */
export class RootMotion {
  readonly destroy: () => void;
  readonly #context: RigContext;
  readonly #bone: spine.Bone;
  readonly #axes: readonly Axis[];
  readonly #offsets = {
    x: new WeakMap<object, Offset | undefined>(),
    y: new WeakMap<object, Offset | undefined>(),
  };
  readonly #matrix = identity();

  /** `axes` and the travel are in the units of the rig's node, y down. The rig has a bone of that name. */
  constructor(rig: Rig, name: string, axes: readonly Axis[], onTravel: (travel: Point) => void) {
    const { state, skeleton } = (this.#context = contextOf(rig)).display;
    this.#bone = skeleton.bones.find(({ data }) => data.name === name) as spine.Bone;
    this.#axes = axes;
    const update = state.update.bind(state);
    state.update = (seconds) => {
      if (seconds > 0) onTravel(this.#toNode(this.#travelOver(seconds, 'x'), this.#travelOver(seconds, 'y')));
      update(seconds);
    };
    const removeCallback = rig.addPoseCallback(() => this.#holdBone());
    this.destroy = () => {
      Reflect.deleteProperty(state, 'update');
      removeCallback();
    };
  }

  #travelOver(seconds: number, axis: Axis): number {
    const covered = (entry: spine.TrackEntry, offset: Offset) =>
      travelAt(entry, offset, entry.trackTime + seconds * entry.timeScale) -
      travelAt(entry, offset, entry.trackTime);
    return this.#mix(axis, seconds, covered) ?? 0;
  }

  #holdBone(): void {
    const { core, pose } = this.#context;
    const [local, setup] = [core.dialect.localPose(this.#bone), core.dialect.setupPose(this.#bone)];
    const travelled = (axis: Axis) => {
      const start = this.#mix(axis, 0, (_, offset) => offset(0));
      return start === undefined ? 0 : local[axis] - setup[axis] - start;
    };
    const removed = this.#toNode(travelled('x'), travelled('y'));
    const { a, b, c, d } = this.#parentMatrix();
    const determinant = a * d - b * c;
    if (!determinant) return;
    const { x, y } = local;
    pose.undos.push(() => Object.assign(local, { x, y }));
    local.x -= (removed.x * d - removed.y * c) / determinant;
    local.y -= (removed.y * a - removed.x * b) / determinant;
  }

  /** Mixes a value of each entry as the core mixes their poses. Returns nothing if no entry keys that axis. */
  #mix(
    axis: Axis,
    seconds: number,
    valueOf: (entry: spine.TrackEntry, offset: Offset) => number,
  ): number | undefined {
    let total: number | undefined;
    for (const track of this.#context.display.state.tracks) {
      const beneath = total ?? 0;
      let share = 1;
      for (let entry = track; entry && share > 0; entry = entry.mixingFrom) {
        const mix = meanMix(entry, seconds);
        const offset = entry.delay > 0 ? undefined : this.#offsetOf(entry.animation, axis);
        const adds = entry.additive ?? entry.mixBlend === MIX_BLEND_ADD;
        if (offset)
          total = (total ?? 0) + share * mix * entry.alpha * (valueOf(entry, offset) - (adds ? 0 : beneath));
        share *= 1 - mix;
      }
    }
    return total;
  }

  #offsetOf(animation: spine.Animation, axis: Axis): Offset | undefined {
    return cached(this.#offsets[axis], animation, () => {
      const { bones, data } = this.#context.display.skeleton;
      const { blend } = animation as Partial<BlendAnimation>;
      if (!blend) return keyedOffset(animation, bones.indexOf(this.#bone), axis);
      const stops = blend.stops.map((stop) => {
        const own = findNamed(data.animations, 'animation', stop.animation);
        return { duration: own.duration, offset: this.#offsetOf(own, axis) };
      });
      const mean: Offset = (phase) =>
        stops.reduce(
          (sum, { duration, offset }, at) =>
            sum + (blend.weights[at] as number) * (offset?.(phase * duration) ?? 0),
          0,
        );
      return stops.some(({ offset }) => offset) ? mean : undefined;
    });
  }

  #parentMatrix(): Matrix {
    const { parent } = this.#bone;
    return parent ? viewMatrix(this.#context.core, parent, this.#matrix) : FLIP_Y;
  }

  /** Maps a move of the bone to the node's units, and keeps only the chosen axes. */
  #toNode(x: number, y: number): Point {
    const { a, b, c, d } = this.#parentMatrix();
    return {
      x: this.#axes.includes('x') ? a * x + c * y : 0,
      y: this.#axes.includes('y') ? b * x + d * y : 0,
    };
  }
}

function keyedOffset({ timelines }: spine.Animation, bone: number, axis: Axis): Offset | undefined {
  for (const timeline of timelines) {
    const column = timeline.boneIndex === bone ? (bonePropertiesOf(timeline)?.indexOf(axis) ?? -1) : -1;
    if (column < 0) continue;
    const curve = new Curve(timeline, column, 0);
    return (time) => curve.at(time);
  }
  return undefined;
}
