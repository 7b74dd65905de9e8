import { perform, soundEventOf, type SoundEvent } from '../../src/layout/sounds/sound-adapter.js';
import { Sounds } from '../../src/layout/sounds/sounds.js';
import { siblingUrl } from '../../src/loading/urls.js';
import { until } from '../features/until.js';
import type { AnimOwner } from './owner.js';

/** Plays a skeleton's events by the rules of a layout's, and through the same player. */
export function start(owner: AnimOwner, signal: AbortSignal): () => void {
  const { actor, host } = owner;
  const sounds = new Sounds({ onProblem: (problem) => owner.warn(problem) });
  /** By name. Each lasts for as long as the animation that last asked for it. */
  const loops = new Map<string, SoundEvent>();
  let url: string | undefined;

  const send = (event: SoundEvent) => {
    const { spineID: spineId, ...sound } = event;
    if (owner.emit('spine-sound', { ...sound, spineId }, true) || event.action === 'stop')
      perform(sounds, event);
  };
  const update = () => {
    if (url !== actor.source?.url) sounds.reset();
    url = actor.source?.url;
    sounds.init(undefined, {
      muted: owner.muted,
      musicLevel: owner.volume,
      fxLevel: owner.volume,
      folder: owner.sounds || undefined,
      audioBase: url ? siblingUrl(url, '') : '',
      crossOrigin: owner.crossOrigin ?? host.element.crossOrigin,
      resolveUrl: owner.resolveUrl ?? host.element.resolveUrl,
    });
  };
  const followSource = () => url !== actor.source?.url && update();
  const endLoops = () => {
    followSource();
    for (const [name, event] of loops) {
      if (actor.session?.plays(event.animation)) continue;
      loops.delete(name);
      send({ ...event, action: 'stop' });
    }
  };

  owner.onTimelineEvent = (animation, keyed) => {
    followSource();
    const event = soundEventOf(owner.id, animation, keyed);
    const isLooping = event.loop && loops.has(event.name);
    if (event.loop && event.kind === 'fx') loops.set(event.name, event);
    if (!isLooping) send(event);
  };
  sounds.listen();
  until(signal, host.stage.stepped.add(endLoops));
  until(signal, () => {
    owner.onTimelineEvent = undefined;
    sounds.dispose();
  });
  return update;
}
