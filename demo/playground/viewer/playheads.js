// A playhead is what the timeline shows and moves. `read()` gives its `time` and `duration` in seconds, its
// `frames`, and the `events` keyed in it. `seek(time)` moves it.
import { eventsIn, fpsOf } from '../rig-facts.js';

/** A time that was set may come back short by a rounding error. */
const SLACK_SECONDS = 1e-4;

/** Frames of one length, counted from 0 as in the Spine editor, where the last is the animation's end. */
function evenFrames(duration, rate) {
  const last = Math.ceil((duration - SLACK_SECONDS) * rate);
  const at = (time) =>
    time + 2 * SLACK_SECONDS >= duration ? last : Math.floor((time + SLACK_SECONDS) * rate);
  return { last, at, startOf: (frame) => frame / rate };
}

/** A sprite's frames, by when each ends. */
function timedFrames(ends) {
  return {
    last: ends.length - 1,
    at: (time) => Math.min(ends.findLastIndex((end) => end <= time + SLACK_SECONDS) + 1, ends.length - 1),
    startOf: (frame) => ends[frame - 1] ?? 0,
  };
}

function skeletonPlayhead(element) {
  let [animation, events] = [undefined, []];
  return {
    read() {
      const { time, duration } = element;
      const { rig } = element.actor;
      const playing = rig?.current(0)?.animation;
      if (playing !== animation) [animation, events] = [playing, rig && eventsIn(rig, playing)];
      return { time, duration, events, frames: evenFrames(duration, fpsOf(rig)) };
    },
    seek: (time) => (element.time = time),
  };
}

function spritePlayhead(element) {
  return {
    read() {
      const { time, duration, actor } = element;
      return { time, duration, frames: timedFrames(actor.anim.clip?.ends ?? [0]) };
    },
    seek: (time) => (element.time = time),
  };
}

/**
 * A layout has no one time. This follows those of its animations that `isMember` takes, and seeks by
 * stepping the stage, after starting them again if the time is an earlier one.
 */
export function layoutPlayhead(element, isMember) {
  const { animations, driver } = element.layout;
  const members = [...driver.rigs()].flatMap(([id, rig]) =>
    [...rig.info.animations]
      .filter(([name]) => isMember(name))
      .map(([name, length]) => ({ id, rig, name, length })),
  );
  const duration = Math.max(0, ...members.map(({ length }) => length));
  const loops = members.some(({ name, length }) => length === duration && name.includes('_loop'));
  const events = members.flatMap(({ rig, name }) => eventsIn(rig, name));
  const frames = evenFrames(duration, fpsOf(members[0]?.rig));
  let elapsed = 0;
  /** Only a time that was sought is exact, since playing begins somewhere inside a frame. */
  let sought;
  return {
    tick: (seconds) => (elapsed += seconds),
    read() {
      const time = loops && duration ? elapsed % duration : Math.min(elapsed, duration);
      return { time, duration, events, frames };
    },
    seek(time) {
      if (time < elapsed || elapsed !== sought) {
        for (const { id, name } of members) animations.play(id, name, false, { restart: true });
        elapsed = 0;
      }
      element.advance(time - elapsed);
      sought = elapsed;
    },
  };
}

export function playheadOf(element) {
  if (element.status !== 'ready') return undefined;
  if (element.localName === 'spine-anim') return skeletonPlayhead(element);
  if (element.localName === 'sprite-anim') return spritePlayhead(element);
  const running = element.layout.animations.getActive();
  return layoutPlayhead(element, (name) => running.includes(name));
}

/** At its very end a loop is back at its start, so a seek stops just short. */
export const lastMomentOf = (duration) => Math.max(0, duration - SLACK_SECONDS);
