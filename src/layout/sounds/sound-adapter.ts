import type { TimelineEvent } from '../../ports/index.js';

/** What a skeleton event asks of the sound. */
export interface SoundEvent {
  action: 'play' | 'stop';
  kind: 'music' | 'fx';
  /** The event's name, without a trailing `_loop`. */
  name: string;
  loop: boolean;
  spineID: string;
  animation: string;
  /** The file that the event was given in the Spine editor, if it was given one. */
  audioPath?: string;
  /** For an event that has audio: its volume from 0 to 1, and its balance from -1 (left) to 1 (right). */
  volume?: number;
  balance?: number;
}

/** Connects a layout to an audio library. `Sounds` is the built-in one. */
export interface SoundAdapter {
  playMusic(name: string, event: SoundEvent): unknown;
  playFX(name: string, loop: boolean, event: SoundEvent): unknown;
  stopFX(name: string, event: SoundEvent): unknown;
  /** Called for a build from a manifest, before anything plays. */
  init?(manifest: object): void;
  /** Called when the layout is destroyed, if that layout called `init`. */
  dispose?(): void;
}

/** The sound that a timeline's event asks for, by its name. */
export function soundEventOf(spineID: string, animation: string, keyed: TimelineEvent): SoundEvent {
  const { audioPath, volume, balance } = keyed;
  const name = keyed.name.replace(/_loop$/, '');
  const kind = name.includes('music') ? 'music' : 'fx';
  const loop = kind === 'music' || name !== keyed.name;
  return {
    action: 'play',
    kind,
    name,
    loop,
    spineID,
    animation,
    ...(audioPath && { audioPath, volume, balance }),
  };
}

/** Makes the adapter's call that a request stands for. */
export function perform(adapter: SoundAdapter, event: SoundEvent): void {
  if (event.action === 'stop') adapter.stopFX(event.name, event);
  else if (event.kind === 'music') adapter.playMusic(event.name, event);
  else adapter.playFX(event.name, event.loop, event);
}
