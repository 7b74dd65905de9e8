/** One actor's own time, and the motions that run on it. */
export class ActorClock {
  paused = false;
  speed = 1;
  /** What moves the actor, such as tweens. Each is given the seconds of every step, until it removes itself. */
  motions: Set<(seconds: number) => void> | undefined;

  /** The actor's seconds for each of its parent's. */
  get timeScale(): number {
    return this.paused ? 0 : this.speed;
  }

  /** Runs the motions for a step of the parent, and returns that step in the actor's own seconds. */
  step(parentSeconds: number): number {
    const seconds = Math.min(parentSeconds * this.timeScale, Number.MAX_SAFE_INTEGER);
    if (this.motions) for (const motion of this.motions) motion(seconds);
    return seconds;
  }
}
