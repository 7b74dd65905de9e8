import { css } from '@lit/reactive-element';
import type { Rect } from '../../src/ports/index.js';
import { intersection, union } from '../../src/shared/rects.js';
import type { Actor } from '../../src/stage/actor.js';
import type { BaseElement } from '../base/base-element.js';
import { childrenOf } from '../base/tree.js';
import { styleUntil, until } from '../features/until.js';
import type { StageHost } from '../host/stage-host.js';
import { isPart, tagOf, transformRect, viewportToScreen } from '../scene/art-rects.js';
import { Box, LOWEST_Z, surroundingsOf, type Surroundings } from './box.js';

/** An outline that the page gives a box is drawn over the picture. */
const stageStyles = css`
  .picture {
    z-index: ${LOWEST_Z - 1};
  }
`;

const actorOf = (element: Element) => (element as { actor?: Actor }).actor;
const areaOf = ({ art }: Box) => (art ? art.width * art.height : 0);

/** A `<spine-text>` may get new text in every frame. */
const hasElements = ({ addedNodes, removedNodes }: MutationRecord) =>
  [...addedNodes, ...removedNodes].some(({ nodeType }) => nodeType === Node.ELEMENT_NODE);

/** An actor's children, back to front. */
function drawOrderOf({ lists }: Actor): Actor[] {
  return lists ? [...(lists.slots?.drawOrder() ?? []), ...lists.loose.actors] : [];
}

/** The boxes of the elements in one stage, nested as those elements are. */
export class BoxTree {
  /** The boxes that the page positions other things by. */
  anchors: Box[] = [];

  readonly #host: StageHost;
  readonly #boxes = new Map<EventTarget, Box>();
  #roots: Box[] = [];
  #elements: BaseElement[] = [];
  #isCurrent = false;
  #surroundings: Surroundings | undefined;

  constructor(host: StageHost, signal: AbortSignal) {
    this.#host = host;
    const outdate = () => (this.#isCurrent = false);
    const observer = new MutationObserver((records) => {
      if (records.some(hasElements)) outdate();
      // Outside the stage, an element needs its own box back before the next frame.
      const hasLeft = (node: Node) => node.isConnected && !host.element.contains(node);
      if (records.some(({ removedNodes }) => [...removedNodes].some(hasLeft))) this.#scan();
    });
    observer.observe(host.element, { childList: true, subtree: true });
    styleUntil(signal, host.element, stageStyles);
    until(signal, host.drawablesChanged.add(outdate));
    until(signal, () => {
      observer.disconnect();
      for (const box of this.#boxes.values()) box.destroy();
    });
  }

  /** Whether no element has come, gone or moved since the last look at the page. */
  get isCurrent(): boolean {
    return this.#isCurrent;
  }

  /** All of our elements in the stage, with a box or without. */
  get elements(): readonly BaseElement[] {
    this.#scan();
    return this.#elements;
  }

  get all(): Box[] {
    this.#scan();
    return [...this.#boxes.values()];
  }

  of(target: EventTarget | null | undefined): Box | undefined {
    return target ? this.#boxes.get(target) : undefined;
  }

  /** Measures some boxes, and places them. */
  update(due: readonly Box[]): void {
    const { stage } = this.#host;
    stage.updateView();
    if (stage.dirty && !stage.posing) stage.layers.scene.pose();
    for (const box of due) box.measure();
    this.place(due);
  }

  /** Places some boxes and those that they lie in, unless they are within `slack` pixels. Returns how many moved. */
  place(due: readonly Box[], slack = 0): number {
    const { stage, element } = this.#host;
    const { scene } = stage.layers;
    const changed = new Set(due);
    const enclose = (box: Box): void => {
      if (!box.children.length) return void (box.rect = box.art);
      box.children.forEach(enclose);
      if (box.children.some((child) => changed.has(child))) changed.add(box);
      if (changed.has(box)) box.rect = box.children.reduce((rect, child) => union(rect, child.rect), box.art);
    };
    this.#roots.forEach(enclose);

    // All that is read from the page comes before the first write, so that the browser lays it out only once.
    const own = actorOf(element);
    this.#stack(this.#roots, own ? drawOrderOf(own) : drawOrderOf(scene).flatMap(drawOrderOf), changed);
    const surroundings = (this.#surroundings = surroundingsOf(element, stage.view, this.#surroundings));
    this.anchors = [
      ...this.anchors.filter((box) => !changed.has(box) && box === this.of(box.element)),
      ...[...changed].filter(({ isAnchor }) => isAnchor),
    ];

    const screen = { x: 0, y: 0, width: stage.view.width, height: stage.view.height };
    // Beyond the stage's box, only drawn pixels may take the pointer from the page.
    const visible = (rect: Rect | undefined) => (stage.overflows ? intersection(rect, screen) : rect);
    return [...changed].filter((box) => box.place(visible(box.rect), surroundings, slack)).length;
  }

  /** Gives siblings their depths, and then each one's children. Returns where the HTML in them all is on screen. */
  #stack(siblings: Box[], drawOrder: Actor[], changed: Set<Box>): Rect[] {
    const depths = new Map(drawOrder.map((actor, depth) => [actor, depth]));
    // Parts lie under drawable children, and the smaller of two parts on top, so that each can be picked.
    const depthOf = (box: Box) => (box.isPart ? -1 : (depths.get(box.actor) ?? 0));
    siblings.sort((a, b) => depthOf(a) - depthOf(b) || areaOf(b) - areaOf(a));
    const allHtml: Rect[] = [];
    for (let index = siblings.length; index--;) {
      const box = siblings[index] as Box;
      const before = box.depth;
      box.depth = index;
      if (box.children.length || box.html.length) {
        const html = [
          ...this.#stack(box.children, drawOrderOf(box.actor), changed),
          ...this.#rectsOf(box.html),
        ];
        // HTML is over the whole picture, so its holder rises over any box that would keep the pointer from it.
        for (const { rect, depth } of html.length ? siblings.slice(index + 1) : [])
          if (html.some((each) => intersection(each, rect))) box.depth = Math.max(box.depth, depth + 1);
        if (html.length && box.depth !== before) changed.add(box);
        allHtml.push(...html);
      }
    }
    return allHtml;
  }

  #rectsOf(elements: Element[]): Rect[] {
    if (!elements.length) return [];
    const matrix = viewportToScreen(this.#host);
    return elements.flatMap((element) => transformRect(element.getBoundingClientRect(), matrix) ?? []);
  }

  #scan(): void {
    if (this.#isCurrent) return;
    this.#isCurrent = true;
    const gone = new Set(this.#boxes.values());
    this.#elements = [];
    this.#roots = this.#boxesIn(this.#host.element, gone);
    for (const box of gone) {
      box.destroy();
      this.#boxes.delete(box.element);
    }
  }

  #boxesIn(parent: Element, gone: Set<Box>): Box[] {
    const boxes: Box[] = [];
    const html = [...(parent.shadowRoot?.querySelectorAll('[part=controls]') ?? [])];
    for (const element of childrenOf(parent)) {
      const actor = actorOf(isPart(element) ? parent : element);
      // A stage in a stage, or an element that shows as a poster, has a box already.
      if (tagOf(element) === 'spine-stage' || ('stageParent' in element && !element.stageParent)) continue;
      this.#elements.push(element);
      if (tagOf(element) === 'spine-html') html.push(element);
      if (!actor || !element.shadowRoot) continue;
      let box = this.#boxes.get(element);
      if (box) gone.delete(box);
      if (box?.actor !== actor) this.#boxes.set(element, (box = new Box(element, actor, isPart(element))));
      box.children = this.#boxesIn(element, gone);
      boxes.push(box);
    }
    const holder = this.#boxes.get(parent);
    if (holder) holder.html = html;
    return boxes;
  }
}
