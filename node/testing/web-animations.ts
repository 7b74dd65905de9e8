// As much of Web Animations as `tween()` uses: the eased progress at a time.
import bezier from 'bezier-easing';

type Handles = [number, number, number, number];

const KEYWORDS = new Map<string, Handles>([
  ['ease', [0.25, 0.1, 0.25, 1]],
  ['ease-in', [0.42, 0, 1, 1]],
  ['ease-out', [0, 0, 0.58, 1]],
  ['ease-in-out', [0.42, 0, 0.58, 1]],
]);

export class KeyframeEffect {
  currentTime = 0;

  constructor(
    _target: null,
    _keyframes: null,
    readonly timing: { duration: number; easing: string },
  ) {}

  getComputedTiming(): { progress: number } {
    const { duration, easing } = this.timing;
    const given = /^cubic-bezier\((.*)\)/.exec(easing)?.[1]?.split(',').map(Number) as Handles | undefined;
    const share = Math.min(1, Math.max(0, this.currentTime / duration));
    return { progress: bezier(...(given ?? KEYWORDS.get(easing) ?? ([0, 0, 1, 1] as Handles)))(share) };
  }
}

export class Animation {
  constructor(readonly effect: KeyframeEffect) {}

  set currentTime(milliseconds: number) {
    this.effect.currentTime = milliseconds;
  }
}
