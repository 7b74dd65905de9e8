import { deflateSync, inflateSync } from 'node:zlib';
import type { Point, Rect, Size } from '../../src/ports/index.js';
import { Meter } from '../headless/meter.js';
import type { Raster } from '../headless/raster.js';
import type { Content, HeadlessScene } from '../headless/scene.js';
import { play, type Take } from '../headless/takes.js';
import { premultiplied } from './texels.js';

/** The share of a picture that may differ. */
const MOST_DIFFERING = 0.015;
/** A pixel differs where a channel is further off than this, of 255. */
const CHANNEL_SLACK = 32;
/** A bone that moves this far fails the proof. In units. */
const LEAST_BONE_SHIFT = 0.5;
/** Where nothing says how large a picture is shown, it has a pixel for each texel, up to this side. */
const USUAL_SIDE = 800;
const LONGEST_SIDE = 4096;

/** How a result compares with its original, in the pose where it does worst. */
export interface Verdict {
  passes: boolean;
  /** How many poses were compared. */
  poses: number;
  /** The share of a picture that differs. */
  differing: number;
  /** The furthest that a bone has moved, in units. */
  boneShift: number;
  pose: string;
}

interface Shot {
  /** Nothing where nothing is drawn. */
  view?: { frame: Rect; size: Size; deflated: Buffer };
  bones: Point[];
}

/** The size in pixels of a frame that is drawn at `scale`. */
export function sizeFor({ width, height }: Size, scale: number): Size {
  const fitting = Math.min(scale, LONGEST_SIDE / Math.max(width, height));
  const fitted = (side: number) => Math.max(1, Math.round(side * fitting));
  return { width: fitted(width), height: fitted(height) };
}

function bonesOf({ actor }: HeadlessScene): Point[] {
  return [...actor.rigs()].flatMap(([, rig]) =>
    rig.info.bones.map((name) => {
      const { tx = 0, ty = 0 } = rig.bone(name)?.worldMatrix() ?? {};
      return { x: tx, y: ty };
    }),
  );
}

/**
 * Only drawn pixels count, so that empty space hides no fault. Any resampling moves some along each edge, so where
 * images may be scaled, all the pixels of the box around the drawn ones count.
 */
function differingShare(a: Uint8Array, { data: b, width }: Raster, countsBox: boolean): number {
  let [drawn, differing, left, right, first, last] = [0, 0, width, 0, -1, 0];
  for (let at = 0; at < a.length; at += 4) {
    if (!a[at + 3] && !b[at + 3]) continue;
    let furthest = 0;
    for (let channel = at; channel < at + 4; channel++)
      furthest = Math.max(furthest, Math.abs((a[channel] as number) - (b[channel] as number)));
    if (furthest > CHANNEL_SLACK) differing++;
    if (!drawn++) first = at / 4;
    last = at / 4;
    left = Math.min(left, last % width);
    right = Math.max(right, last % width);
  }
  const box = (right - left + 1) * (Math.floor(last / width) - Math.floor(first / width) + 1);
  return drawn && differing / (countsBox ? box : drawn);
}

/** The pixels to a unit at which most of a scene's texels are one pixel wide. */
function nativeScale(scene: HeadlessScene, frame: Rect): number {
  const meter = new Meter();
  const scale = USUAL_SIDE / Math.max(frame.width, frame.height);
  scene.trace(meter, sizeFor(frame, scale));
  const magnifications = [...meter.magnifications.values()].sort((a, b) => a - b);
  return scale / Math.max(1, magnifications[magnifications.length >> 1] ?? 1);
}

function furthestShift(a: readonly Point[], b: readonly Point[]): number {
  if (a.length !== b.length) return Infinity;
  return a.reduce((most, from, at) => {
    const to = b[at] as Point;
    return Math.max(most, Math.hypot(to.x - from.x || 0, to.y - from.y || 0));
  }, 0);
}

/** The pictures and bone positions of an original in each take, which a result is compared with. */
export class Proof {
  /** How large each region was shown. */
  readonly meter = new Meter();
  readonly #shots = new Map<Take, Shot[]>();

  /** `height` is the most pixels that its element's box is tall. */
  static async of(content: Content, takes: readonly Take[], height?: number): Promise<Proof> {
    const proof = new Proof();
    let scale = 1;
    for (const take of takes) {
      const shots: Shot[] = [];
      for await (const scene of play(content, take)) {
        const frame = shots[0]?.view?.frame ?? scene.stage.framed;
        const isSeen = frame && frame.width * frame.height > 0;
        // A part of a layout is shown at the scale of the whole, whose takes come first.
        if (isSeen && !(height && take.id))
          scale = height ? height / frame.height : nativeScale(scene, frame);
        shots.push({
          bones: bonesOf(scene),
          view: isSeen ? proof.#shoot(scene, frame, sizeFor(frame, scale)) : undefined,
        });
      }
      proof.#shots.set(take, shots);
    }
    return proof;
  }

  /** Stops at the first pose that fails. */
  async judge(content: Content, isScaled: boolean): Promise<Verdict> {
    const worst = { passes: true, poses: 0, differing: 0, boneShift: 0, pose: '' };
    for (const [take, shots] of this.#shots) {
      let at = 0;
      for await (const scene of play(content, take)) {
        const { view, bones } = shots[at++] as Shot;
        if (view) scene.lookAt(view.frame);
        const differing = view
          ? differingShare(inflateSync(view.deflated), premultiplied(scene.draw(view.size)), isScaled)
          : 0;
        const boneShift = furthestShift(bones, bonesOf(scene));
        if (differing >= worst.differing || boneShift >= LEAST_BONE_SHIFT) worst.pose = take.label;
        worst.poses++;
        worst.differing = Math.max(worst.differing, differing);
        worst.boneShift = Math.max(worst.boneShift, boneShift);
        worst.passes = differing <= MOST_DIFFERING && boneShift < LEAST_BONE_SHIFT;
        if (!worst.passes) return worst;
      }
    }
    return worst;
  }

  #shoot(scene: HeadlessScene, frame: Rect, size: Size): Shot['view'] {
    scene.lookAt(frame);
    scene.trace(this.meter, size);
    return { frame, size, deflated: deflateSync(premultiplied(scene.draw(size)).data, { level: 1 }) };
  }
}
