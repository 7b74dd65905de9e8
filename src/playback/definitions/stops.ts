import type { Point, SkeletonInfo } from '../../ports/index.js';
import { unknownName, type Problem } from '../../shared/errors.js';

export interface Stop extends Point {
  readonly animation: string;
}

const NUMBER = String.raw`\s+([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d{1,2})?)`;
const ON_A_LINE = new RegExp(`^(.+?)${NUMBER}$`, 'i');
const ON_A_PLANE = new RegExp(`^(.+?)${NUMBER}${NUMBER}$`, 'i');

/** Reads `idle 0, walk 1` or `ahead 0 0, left -1 0`. A stop with a mistake is left out, with a warning. */
export function parseStops(
  text: string,
  { animations }: SkeletonInfo,
  file: string,
  warn: (problem: Problem) => void,
): Stop[] {
  const parts = text
    .split(',')
    .map((part) => part.trim())
    .filter(Boolean);
  const isKnown = (match: RegExpExecArray | null) => animations.has(match?.[1] ?? '');
  // An animation's name may itself end in a number, as `attack 2` does.
  const isLine = parts.every((part) => isKnown(ON_A_LINE.exec(part)));
  const refuse = (message: string) => warn({ code: 'bad-attribute', message });
  const example = 'Write each animation with its place, as in stops="idle 0, walk 1, run 3".';
  if (!parts.length) refuse(`A <spine-blend> has no stops. ${example}`);

  const stops: Stop[] = [];
  for (const part of parts) {
    const matches = (isLine ? [ON_A_LINE] : [ON_A_PLANE, ON_A_LINE]).map((pattern) => pattern.exec(part));
    const [, animation, across, down = 0] = matches.find(isKnown) ?? matches.find(Boolean) ?? [];
    const [x, y] = [Number(across), Number(down)];
    const twin = stops.find((stop) => stop.x === x && stop.y === y);
    if (animation === undefined) refuse(`"${part}" is no stop. ${example}`);
    else if (!animations.has(animation)) warn(unknownName('animation', animation, animations.keys(), file));
    else if (twin)
      refuse(`The stop "${part}" is in the same place as "${twin.animation}". Move one of them.`);
    else stops.push({ animation, x, y });
  }
  return stops;
}
