import type { ExportOptions } from '../../loading/load-export.js';
import type { Manifest } from '../../loading/manifest.js';
import type { SettingsName } from '../../loading/manifest-parser.js';
import { bareName } from '../../loading/urls.js';

export const IMAGE = /\.(png|webp|avif|jpe?g|gif)$|^data:image\//i;

/** Where one file may be, likeliest first. */
export interface FileCandidates {
  urls: string[];
  /** A manifest or an attribute names it, so its absence is an error and not a failed guess. */
  required: boolean;
}

/** Knows where a project's files are: from a manifest, or by their names in the root's folder. */
export interface Catalog {
  /** The id of the entry skeleton. */
  readonly root: string;
  /** The folder that paths start from, with the query that goes to its files. */
  readonly base: string;
  readonly manifest?: Manifest;
  /** The skeletons to load whether or not a slot names them. */
  readonly listed: readonly string[];

  skeleton(id: string): FileCandidates;
  /** The candidate atlases of a skeleton, best first. If there are none, the export's loader searches. */
  atlases(id: string): Pick<ExportOptions, 'atlas' | 'pages'>[];
  settings(name: SettingsName): FileCandidates;
  /** Every asset that a manifest lists, with its files best first. `kind` tests their paths. */
  assets(kind: RegExp): { aliases: string[]; urls: string[] }[];
}

/** The files that a manifest lists under an alias, or else under one with the same bare name. */
export function listedUnder(catalog: Catalog, alias: string, kind: RegExp): string[] {
  const assets = catalog.assets(kind);
  const exact = assets.find(({ aliases }) => aliases.includes(alias));
  return (exact ?? assets.find(({ aliases }) => aliases.map(bareName).includes(bareName(alias))))?.urls ?? [];
}
