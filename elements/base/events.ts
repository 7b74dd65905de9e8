import type { Problem } from '../../src/shared/errors.js';
import type { Progress } from '../../src/loading/options.js';
import type { CameraUpdate } from '../../src/stage/stage.js';
import type { PixiMajor, RendererKind } from '../../src/ports/index.js';

export type Status = 'empty' | 'loading' | 'ready' | 'error';

/** The Pixi, renderer and runtime in use, as far as they are known yet. */
export interface Info {
  /** Absent on the engine that has no Pixi. */
  pixi?: PixiMajor;
  renderer?: RendererKind;
  /** The editor version that made the export. */
  spine?: string;
  /** The Spine runtime that read it. */
  runtime?: string;
}

export interface SpineEventDetail {
  name: string;
  source: 'timeline' | 'button' | 'text' | 'code';
  spineId?: string;
  animation?: string;
  int?: number;
  float?: number;
  string?: string;
  /** For an event that has audio: its volume from 0 to 1, and its balance from -1 (left) to 1 (right). */
  volume?: number;
  balance?: number;
  from?: string | number;
  to?: string | number;
  payload?: unknown;
}

export interface TrackDetail {
  animation: string;
  track: number;
  spineId?: string;
}

export interface SoundDetail {
  action: 'play' | 'stop';
  kind: 'music' | 'fx';
  name: string;
  loop: boolean;
  spineId: string;
  animation: string;
  /** The file that the event was given in the Spine editor. */
  audioPath?: string;
  /** For an event that has audio: its volume from 0 to 1, and its balance from -1 (left) to 1 (right). */
  volume?: number;
  balance?: number;
}

export interface ClipDetail {
  clip: string;
}

/** Each event's `detail`, by its name. */
export interface EventDetails {
  'spine-event': SpineEventDetail;
  'spine-start': TrackDetail;
  'spine-loop': TrackDetail;
  'spine-complete': TrackDetail;
  'sprite-loop': ClipDetail;
  'sprite-complete': ClipDetail;
  'spine-progress': Progress;
  'spine-load': Info;
  'spine-sound': SoundDetail;
  'spine-camera-update': CameraUpdate;
  'spine-warning': Problem;
  'spine-error': Problem;
}

/** What a stage adds to the pointer and mouse events in its box. */
export interface WorldPointer {
  worldX: number;
  worldY: number;
  /** The Spine slot under the pointer. */
  slot?: string;
  /** The name of the bounding-box attachment under the pointer. */
  area?: string;
}
