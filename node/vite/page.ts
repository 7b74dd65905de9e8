import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse, type DefaultTreeAdapterTypes as Html } from 'parse5';
import type { ResolvedConfig } from 'vite';
import type { SceneKind } from '../../src/loading/folder/scenes.js';
import { mapValues } from '../../src/shared/map-values.js';
import { directionIn, fileOf, optionsIn, splitUrl, type Request } from './request.js';

const KINDS = new Map<string, SceneKind | undefined>([
  ['spine-anim', 'skeleton'],
  ['spine-layout', 'layout'],
  ['sprite-anim', 'sheet'],
  ['spine-asset', undefined],
]);

/** The attributes that a poster follows, and those that leave the first frame as it is. Any other may change it. */
const POSTER_HOLDS =
  /^(src|atlas|images?|pma|root|animation|skin|state|clip|frame|id|class|style|title|role|tabindex|slot|part|width|height|alt|position|background|loading|paused|speed|once|mix|mixes|fps|controls|(hover|click)-animation|motion|offscreen|sounds|muted|volume|inertia|baked|quiet|resolution|max-fps|pixi|force-canvas|crossorigin|cursor|(data|aria)-.*|on.*|fit=(contain|cover|fill))$/;

/** `publicDir` is empty where there is none. */
type Site = Pick<ResolvedConfig, 'root' | 'publicDir'>;

/** One of our tags in a page, with the edits that are to be made to it. */
export class Tag {
  readonly name: string;
  readonly attributes: Map<string, string>;
  readonly children: Tag[] = [];
  /** HTML to insert before its children. */
  content = '';
  readonly #node: Html.Element;
  readonly #changes = new Map<string, string | undefined>();

  /** `parent` is the nearest of our tags around it. One in a `<template>` is not loaded with the page. */
  constructor(
    node: Html.Element,
    readonly parent: Tag | undefined,
    readonly isInTemplate: boolean,
  ) {
    this.#node = node;
    this.name = node.tagName;
    this.attributes = new Map(node.attrs.map(({ name, value }) => [name, value]));
    parent?.children.push(this);
  }

  /** The stage that it is, or is in. */
  get stage(): Tag {
    return this.parent?.stage ?? this;
  }

  get hasOwnPoster(): boolean {
    const isPoster = (node: Html.ChildNode) =>
      'attrs' in node && node.attrs.some(({ name, value }) => name === 'slot' && value === 'poster');
    return this.attributes.has('poster') || this.#node.childNodes.some(isPoster);
  }

  /** `undefined` removes the attribute. */
  set(name: string, value: string | undefined): void {
    this.#changes.set(name, value);
  }

  edits(): Edit[] {
    const { startTag, attrs = {} } = this.#node.sourceCodeLocation ?? {};
    if (!startTag) return [];
    const afterName = startTag.startOffset + 1 + this.name.length;
    const changes = Array.from(this.#changes, ([name, value]) => {
      const { startOffset: start = afterName, endOffset: end = afterName } = attrs[name] ?? {};
      const text = value === undefined ? '' : `${attrs[name] ? '' : ' '}${name}="${escaped(value)}"`;
      return { start, end, text };
    });
    return [...changes, { start: startTag.endOffset, end: startTag.endOffset, text: this.content }];
  }
}

interface Edit {
  start: number;
  end: number;
  text: string;
}

export const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('"', '&quot;');

/** A page's HTML, which is changed only where our tags are, and at the end of its head. */
export class Page {
  readonly tags: Tag[] = [];
  readonly head: string[] = [];
  readonly #html: string;
  readonly #folder: string;
  readonly #site: Site;
  #headEnd = 0;

  constructor(html: string, file: string, site: Site) {
    this.#html = html;
    this.#folder = dirname(file);
    this.#site = site;
    this.#visit(parse(html, { sourceCodeLocationInfo: true }), undefined, false);
  }

  /** The file behind a URL of the page. Nothing for another site, or for `public/`, which Vite copies as it is. */
  fileOf(url: string | undefined): string | undefined {
    const { path } = splitUrl(url ?? '');
    const { root, publicDir } = this.#site;
    const inPublic = publicDir && fileOf(path, join(publicDir, this.#folder.slice(root.length)), publicDir);
    const file = fileOf(path, this.#folder, root);
    return file && existsSync(file) && !(path.startsWith('/') && inPublic && existsSync(inPublic))
      ? file
      : undefined;
  }

  /** What a tag asks the optimiser for, if its `src` is a file of the project. */
  requestOf(tag: Tag, usual: Request['options']): Request | undefined {
    const { attributes, name: tagName, children } = tag;
    const file = this.fileOf(attributes.get('src'));
    if (!file || !KINDS.has(tagName) || attributes.has('vite-ignore')) return undefined;
    const { query, name } = splitUrl(attributes.get('src') ?? '');
    const locate = (url: string) =>
      this.fileOf(url) ?? fileOf(url, this.#folder, this.#site.publicDir) ?? url;
    const [atlas, image, images, pma] = ['atlas', 'image', 'images', 'pma'].map((key) => attributes.get(key));
    const named = {
      atlases: atlas?.split(',').map(locate) ?? [],
      image: image && locate(image),
      pages: mapValues(JSON.parse(images ?? '{}') as Record<string, string>, locate),
    };
    const isPlain = [...attributes].every(
      ([key, value]) => POSTER_HOLDS.test(key) || POSTER_HOLDS.test(`${key}=${value}`),
    );
    const hasPoster = isPlain && KINDS.get(tagName) && !tag.parent && !children.length && !tag.hasOwnPoster;
    return {
      file,
      kind: KINDS.get(tagName),
      name,
      options: optionsIn(query, usual),
      named: (atlas ?? image ?? images) ? named : undefined,
      loading: {
        pma: pma === undefined ? undefined : pma !== 'false',
        root: attributes.get('root'),
        skeletons: children.flatMap((child) => child.attributes.get('of') ?? []),
      },
      poster: hasPoster
        ? { ...directionIn(attributes), height: Number(attributes.get('height')) || undefined }
        : undefined,
    };
  }

  toString(): string {
    const edits = [
      ...this.tags.flatMap((tag) => tag.edits()),
      { start: this.#headEnd, end: this.#headEnd, text: this.head.join('') },
    ];
    return edits
      .sort((a, b) => b.start - a.start)
      .reduce((html, { start, end, text }) => html.slice(0, start) + text + html.slice(end), this.#html);
  }

  #visit(node: Html.ParentNode, parent: Tag | undefined, isInTemplate: boolean): void {
    for (const child of node.childNodes) {
      const { sourceCodeLocation: place, nodeName } = child;
      // A page may leave out the tags of its head, which then ends with the last thing in it.
      if (place && (nodeName === '#documentType' || node.nodeName === 'head'))
        this.#headEnd = place.endOffset;
      if (!('tagName' in child)) continue;
      if (['html', 'head'].includes(nodeName))
        this.#headEnd = child.sourceCodeLocation?.startTag?.endOffset ?? this.#headEnd;
      const tag = /^(spine-|sprite-anim$)/.test(nodeName) ? new Tag(child, parent, isInTemplate) : undefined;
      if (tag) this.tags.push(tag);
      if ('content' in child) this.#visit(child.content, undefined, true);
      else this.#visit(child, tag ?? parent, isInTemplate);
    }
  }
}
