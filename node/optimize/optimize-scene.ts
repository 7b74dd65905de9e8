import { zipSync } from 'fflate';
import { isImage } from '../../src/loading/content.js';
import { isSpineStageError } from '../../src/shared/errors.js';
import { folderIn, nameOf, withScope, type OpenInput } from '../files/inputs.js';
import { treeOf, type Bytes, type Files } from '../files/trees.js';
import { findingsOf, loadContent, type Content, type ContentOptions } from '../headless/scene.js';
import { takesOf, type Selection } from '../headless/takes.js';
import { soundsOf } from './companions.js';
import { planSheet } from './plan-sheet.js';
import { planSpines } from './plan-spines.js';
import { rooted, type Arrangement, type Bundle, type Plan } from './plan.js';
import { Proof, type Verdict } from './proof.js';
import type { Encoding } from './texels.js';

export interface SceneOptions extends Selection {
  /** The most pixels that the element's box is tall on any screen. Images are scaled down to suit it. */
  height?: number;
  /** Lossless WebP in place of AVIF. */
  lossless?: boolean;
  /** Plain files that other runtimes read, in place of a zip. */
  unpacked?: boolean;
}

export interface ProvenBundle extends Bundle {
  /** How the images were written, as in `AVIF at 60, repacked`. */
  setting: string;
  proof: Verdict;
}

/** Tried in turn. */
const AVIF_QUALITIES = [60, 75, 90];

/** The same bytes for the same files, whenever they are zipped. Images are compressed already. */
export function zip(files: Files): Bytes {
  const entries = Array.from(files, ([path, bytes]) => [path, [bytes, { level: isImage(bytes) ? 0 : 9 }]]);
  return zipSync(Object.fromEntries(entries) as Parameters<typeof zipSync>[0], { mtime: new Date(2000, 0) });
}

/** Loads a bundle as an element would load its files, for as long as `use` takes. */
export function withBundle<Result>(
  { kind, root }: Pick<OpenInput, 'kind' | 'root'>,
  { files, entry }: Bundle,
  options: ContentOptions,
  use: (content: Content) => Promise<Result>,
): Promise<Result> {
  return withScope(async (scope) => {
    const folder = folderIn(scope, treeOf(files));
    return use(await scope.hold(loadContent(kind, folder.urlOf(entry), { root, ...options })));
  });
}

type Judge = (bundle: Bundle, setting: string, isScaled: boolean) => Promise<ProvenBundle | undefined>;

/** The bundle with the boldest setting that passes. Lossless images are large, so any AVIF comes before them. */
async function search(plan: Plan, lossless: boolean, judge: Judge, onStep: (step: string) => void) {
  async function attempt(arrangement: Arrangement, encoding: Encoding) {
    const reason = plan.losslessFor ? ` for ${plan.losslessFor}` : '';
    const format = typeof encoding === 'number' ? `AVIF at ${encoding}` : `lossless WebP${reason}`;
    const setting = encoding === 'draft' ? arrangement.label : `${format}, ${arrangement.label}`;
    onStep(`trying ${setting}`);
    return judge(await arrangement.write(encoding), setting, arrangement.change === 'scaled');
  }

  let faithful: Arrangement | undefined;
  for await (const arrangement of plan.arrangements) {
    // A draft is quick to write, and tells whether the arrangement itself changes the picture.
    if (arrangement.change && !(await attempt(arrangement, 'draft'))) continue;
    faithful ??= arrangement;
    if (lossless || plan.losslessFor) break;
    for (const quality of AVIF_QUALITIES) {
      const bundle = await attempt(arrangement, quality);
      if (bundle) return bundle;
    }
  }
  return faithful && attempt(faithful, 'lossless');
}

/** Makes the smallest files that still draw as the input does. `onStep` gets a description of each step. */
export async function optimizeScene(
  input: OpenInput,
  options: SceneOptions & Pick<ContentOptions, 'skeletons'>,
  onStep: (step: string) => void = () => undefined,
): Promise<ProvenBundle> {
  const { content } = input;
  const { height, animations, skins, skeletons, unpacked = false, lossless = false } = options;
  const selection = content.kind === 'skeleton' ? { animations, skins } : {};
  onStep('drawing the original');
  const proof = await Proof.of(content, await takesOf(content, selection), height);
  const meter = height ? proof.meter : undefined;
  const plan =
    content.kind === 'sheet'
      ? // Other engines do not notice that a sheet's image has been scaled.
        await planSheet(input, unpacked ? 1 : meter?.magnifications.get(undefined))
      : await planSpines(input, { selection, lossless, isPortable: unpacked, meter });

  const judge: Judge = async (bundle, setting, isScaled) => {
    const verdict = await withBundle(input, bundle, { skeletons }, async (result) => {
      // A part that no pose shows, such as a particle's texture, would be missed by the pictures.
      const isNew = (code: string) =>
        code !== 'nothing-drawn' && !input.findings.some((known) => known.code === code);
      return (await findingsOf(result)).some(({ code }) => isNew(code))
        ? undefined
        : proof.judge(result, isScaled);
    }).catch((error: unknown) => {
      if (!isSpineStageError(error)) throw error;
    });
    return verdict?.passes ? { ...bundle, setting, proof: verdict } : undefined;
  };

  let result = await search(plan, lossless, judge, onStep);
  // An element cannot search a folder, so files that only a search found cannot ship as they are.
  if (!result && !input.found) {
    const asExported = rooted(new Map([...input.files, ...soundsOf(input)]), input.path);
    result = await judge(asExported, 'as exported, since every change showed', false);
  }
  if (!result)
    throw new Error(
      `${nameOf(input)} cannot be written so that it draws as it does now. Put its atlas and pages beside it, and try again.`,
    );
  return result;
}
