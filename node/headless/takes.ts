// A take is one choice of animation, skin, state or frame, with the times at which to sample it. Together, a scene's
// takes cover all that it can show.
import { LayoutActor } from '../../src/layout/actor/layout-actor.js';
import type { LoadedExport } from '../../src/loading/load-export.js';
import { chooseSkin } from '../../src/playback/choose-skin.js';
import type { SkeletonInfo } from '../../src/ports/index.js';
import { HeadlessScene, exportsOf, sharedEngine, type Content, type Direction } from './scene.js';

export interface Take {
  /** How a report names it. */
  label: string;
  /** In a layout, the skeleton that is shown alone. */
  id?: string;
  direction: Direction;
  /** The seconds to advance before each sample. */
  steps: number[];
}

/** The animations and skins to keep. A missing list keeps them all. */
export interface Selection {
  animations?: readonly string[];
  skins?: readonly string[];
}

/** Shares of an animation's length. They add up to less than the whole, where a loop would start over. */
const ANIMATION_STEPS = [0, 0.37, 0.44];
const STATE_STEPS = [0.2, 0.6];
const MOST_FRAMES = 48;

export async function readSkeleton(loaded: LoadedExport) {
  const { spine, display } = await sharedEngine();
  const source = loaded.sourceFor(display);
  await spine.prepare([loaded]);
  return { source, info: spine.describe(spine.readSkeleton(source)) };
}

function skeletonTakes(info: SkeletonInfo, selection: Selection): Take[] {
  const { animations = [...info.animations.keys()], skins = info.skins } = selection;
  const outfits = skins.filter((skin) => skin !== 'default');
  const take = (animation: string | undefined, skin: string | undefined, shares: number[]) => ({
    label: [animation ?? 'the setup pose', skin && `in ${skin}`].filter(Boolean).join(' '),
    direction: { animation, skin },
    steps: shares.map((share) => share * (info.animations.get(animation ?? '') ?? 0)),
  });
  const skinFor = (animation: string) => {
    const usual = chooseSkin(info, [animation]);
    return usual === undefined || outfits.includes(usual) ? usual : outfits[0];
  };
  return [
    // With no skin named, one is chosen by its pixels, which an encoder may change.
    take(undefined, undefined, selection.skins ? [] : [0]),
    ...animations.map((animation) => take(animation, skinFor(animation), ANIMATION_STEPS)),
    ...outfits.map((skin, at) => take(animations[at % animations.length], skin, [0.2])),
  ].filter(({ steps }) => steps.length);
}

async function layoutTakes(content: Content): Promise<Take[]> {
  const scene = await HeadlessScene.show(content);
  const states = scene.actor instanceof LayoutActor ? (scene.actor.layout?.animations.getStates() ?? []) : [];
  scene.close();
  const takes: Take[] = [
    { label: 'the first frame', direction: {}, steps: [0] },
    ...states.map((state) => ({ label: `the state ${state}`, direction: { state }, steps: STATE_STEPS })),
  ];
  for (const [id, loaded] of exportsOf(content)) {
    const { info } = await readSkeleton(loaded);
    takes.push(...skeletonTakes(info, {}).map((take) => ({ ...take, id, label: `${take.label} of ${id}` })));
  }
  return takes;
}

export async function takesOf(content: Content, selection: Selection = {}): Promise<Take[]> {
  if (content.kind === 'skeleton') return skeletonTakes((await readSkeleton(content.value)).info, selection);
  if (content.kind === 'layout') return layoutTakes(content);
  const { length } = content.value.cut().frames;
  const count = Math.min(length, MOST_FRAMES);
  return Array.from({ length: count }, (_, at) => Math.floor((at * length) / count)).map((frame) => ({
    label: `frame ${frame}`,
    direction: { frame },
    steps: [0],
  }));
}

/** Plays a take, and yields its scene at each of its moments. */
export async function* play(content: Content, { id, direction, steps }: Take): AsyncGenerator<HeadlessScene> {
  const part = id === undefined ? undefined : exportsOf(content).get(id);
  const scene = await HeadlessScene.show(part ? { kind: 'skeleton', value: part } : content, direction);
  try {
    for (const seconds of steps) {
      scene.stage.advance(seconds);
      yield scene;
    }
  } finally {
    scene.close();
  }
}
