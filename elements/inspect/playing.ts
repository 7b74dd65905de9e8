import type { LayoutActor } from '../../src/layout/actor/layout-actor.js';
import type { SkeletonActor } from '../../src/playback/skeleton-actor.js';
import type { SpriteActor } from '../../src/sprite/sprite-actor.js';
import type { BaseElement } from '../base/base-element.js';
import { parentOf } from '../base/tree.js';
import { tagOf, type PartElement } from '../scene/art-rects.js';

const actorOf = <Kind>(element: object | undefined) => (element as { actor: Kind } | undefined)?.actor;

const namesOf = (playbacks: readonly { animation: string }[] | undefined) =>
  playbacks?.length === 1 ? playbacks[0]?.animation : playbacks?.map(({ animation }) => animation).join(', ');

/** What an element plays now: its animations from the lowest track up, its clip, or its states. */
export function playingOf(element: BaseElement & PartElement): string | null | undefined {
  switch (tagOf(element)) {
    case 'spine-anim':
      return namesOf(actorOf<SkeletonActor>(element)?.session?.playbacks);
    case 'sprite-anim':
      return actorOf<SpriteActor>(element)?.anim.current;
    case 'spine-layout':
      return actorOf<LayoutActor>(element)?.layout?.animations.activeStates().join(' ');
    case 'spine-instance': {
      const spines = actorOf<LayoutActor>(parentOf(element))?.layout?.driver.registry.spines;
      return namesOf(spines?.get(element.spineId ?? '')?.player.playbacks);
    }
    default:
      return undefined;
  }
}
