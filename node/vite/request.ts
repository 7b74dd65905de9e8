import { join } from 'node:path';
import type { SceneKind } from '../../src/loading/folder/scenes.js';
import type { Direction } from '../headless/scene.js';
import type { SceneOptions } from '../optimize/optimize-scene.js';

/** A scene that a tag or an import asks for. It is plain data, and the key of the cache. */
export interface Request {
  file: string;
  /** Without one, the file's content decides. */
  kind?: SceneKind;
  /** In a zip, the name after its `#`. */
  name?: string;
  options: Omit<SceneOptions, 'unpacked'>;
  /** The files that a tag's `atlas`, `image` and `images` name. */
  named?: { atlases: string[]; image?: string; pages: Record<string, string> };
  loading?: { pma?: boolean; root?: string; skeletons?: string[] };
  /** What the poster shows. Without it there is none. */
  poster?: Direction & { height?: number };
}

/** The parts of `art/hero.json?skins=red#boss`. */
export function splitUrl(url: string): { path: string; query: URLSearchParams; name: string | undefined } {
  const [, path = '', query, name] =
    /^(.*?)(?:\?([^#]*))?(?:(?<=\.zip|\?.*)#(.*))?$/is.exec(url.trim()) ?? [];
  return { path, query: new URLSearchParams(query), name };
}

/** The optimiser's options in a query, over the plugin's own. */
export function optionsIn(query: URLSearchParams, usual: Request['options']): Request['options'] {
  const names = (key: string) =>
    query
      .get(key)
      ?.split(',')
      .map((name) => name.trim());
  return {
    animations: names('animations'),
    skins: names('skins'),
    height: query.has('height') ? Number(query.get('height')) : usual.height,
    lossless: query.has('lossless') || usual.lossless,
  };
}

/** What the poster shows, by the attributes of a tag or the query of an import. */
export function directionIn(values: { get(name: string): string | null | undefined }): Direction {
  const [animation, skin, state, clip, frame] = ['animation', 'skin', 'state', 'clip', 'frame'].map(
    (name) => values.get(name) ?? undefined,
  );
  return { animation, skin, state, clip, frame: frame === undefined ? undefined : Number(frame) };
}

/** The file that a URL in a page means, as Vite takes an `<img>`'s. Nothing for one on another site. */
export function fileOf(path: string, pageFolder: string, root: string): string | undefined {
  if (!path || /^([a-z][\w+.-]*:|\/\/)/i.test(path)) return undefined;
  const decoded = path.replace(/(%[\da-f]{2})+/gi, decodeURIComponent);
  return join(decoded.startsWith('/') ? root : pageFolder, decoded);
}
