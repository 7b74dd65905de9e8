import { soundPlacesOf } from '../../src/layout/actor/staged-layout.js';
import type { LoadedProject } from '../../src/layout/loading/load-project.js';
import { soundEventOf } from '../../src/layout/sounds/sound-adapter.js';
import { SoundLoader } from '../../src/layout/sounds/sound-loader.js';
import { DEFAULT_SETTINGS } from '../../src/layout/sounds/sound-settings.js';
import type { Scope } from '../../src/loading/lease.js';
import type { LoadOptions } from '../../src/loading/options.js';
import type { Engine } from '../../src/ports/index.js';

/** Any runtime's `SkeletonData`. Our own cores hand it over as `data`. */
interface WithEvents {
  data?: WithEvents;
  events?: { name: string; audioPath?: string | null }[];
}

function eventsOf(project: LoadedProject, { spine, display }: Engine) {
  return project.sourcesFor(display).flatMap((source) => {
    try {
      const read: WithEvents = spine.readSkeleton(source);
      return (read.data ?? read).events ?? [];
    } catch {
      // The layout reports a broken skeleton, and goes on without it.
      return [];
    }
  });
}

/**
 * Holds the files of a layout's sounds undecoded, since decoded audio is ten times the size. An event with no listing
 * and no audio path is skipped: most such events are not sounds, and each would cost ten guessed URLs.
 */
export async function preloadSounds(
  project: LoadedProject,
  engine: Engine,
  { crossOrigin, resolveUrl }: LoadOptions,
  scope: Scope,
): Promise<void> {
  const settings = {
    ...DEFAULT_SETTINGS,
    ...soundPlacesOf(project),
    crossOrigin,
    resolveUrl,
    // The layout warns of a bad sound when it is played.
    onProblem: () => undefined,
  };
  const loader = new SoundLoader(() => settings, { keep: (file) => scope.defer(() => file.release()) });
  scope.defer(() => loader.dispose());
  if (project.manifest) loader.add(project.manifest);
  const named = eventsOf(project, engine).flatMap(({ name, audioPath }) =>
    audioPath ? loader.get(soundEventOf('', '', { name, int: 0, float: 0, string: '' }).name, audioPath) : [],
  );
  await Promise.all([loader.loadListed(), ...named]);
  loader.dispose();
}
