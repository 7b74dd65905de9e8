import type { Problem } from '../../src/shared/errors.js';
import { cached } from '../../src/shared/memo.js';
import type { StageAttributes } from '../base/stage-attributes.js';
import type { LoadTracker } from './load-tracker.js';

/** More than these would bury the scene, and the console has them all. */
const MAX_ERRORS_SHOWN = 3;
const PROGRESS = { part: 'progress', role: 'progressbar', 'aria-label': 'Loading' };

/** Sets attributes, and removes those whose value is empty. An unchanged one is left alone, to spare a restyle. */
function withAttributes<Node extends Element>(node: Node, attributes: Record<string, string | number>): Node {
  for (const [name, value] of Object.entries(attributes)) {
    if (!value) node.removeAttribute(name);
    else if (node.getAttribute(name) !== `${value}`) node.setAttribute(name, `${value}`);
  }
  return node;
}

const create = <Tag extends keyof HTMLElementTagNameMap>(tag: Tag, attributes: Record<string, string>) =>
  withAttributes(document.createElement(tag), attributes);

function errorText(problems: Problem[]): string {
  const messages = [...new Set(problems.map(({ message }) => message))];
  const rest = messages.splice(MAX_ERRORS_SHOWN).length;
  return [...messages, ...(rest ? [`The console has ${rest} more.`] : [])].join('\n');
}

/** What is in a stage's box: its picture, its HTML content over that, and its poster, progress bar and errors. */
export class BoxParts {
  readonly root = create('div', { class: 'box' });
  /** Fills the box, and holds the canvas. */
  readonly picture = this.root.appendChild(create('div', { class: 'picture' }));
  readonly #overlays = new Map<string, HTMLSlotElement>();

  render(
    element: StageAttributes,
    content: Element[],
    loads: LoadTracker,
    problem: Problem | undefined,
  ): void {
    const { root, picture } = this;
    const { alt, poster, renderRoot } = element;
    if (!root.parentNode) {
      picture.after(...content);
      renderRoot.append(root);
    }
    withAttributes(picture, { role: alt && 'img', 'aria-label': alt });

    this.#overlay('poster', !loads.hasPicture, (slot) => {
      if (!poster) return slot.replaceChildren();
      const image =
        slot.querySelector('img') ?? Object.assign(create('img', { part: 'poster' }), { alt: '' });
      slot.append(withAttributes(image, { src: poster }));
    });
    this.#overlay('progress', loads.loading.size > 0 && loads.progress < 1, (slot) => {
      const track = slot.firstElementChild ?? slot.appendChild(create('div', PROGRESS));
      const bar = track.querySelector('div') ?? track.appendChild(create('div', { part: 'progress-bar' }));
      withAttributes(track, { 'aria-valuenow': Math.round(loads.progress * 100) });
      bar.style.scale = `${loads.progress} 1`;
    });
    const errors = errorText([problem ?? [], [...loads.failed.values()], ...loads.flaws.values()].flat());
    this.#overlay('error', errors !== '', (slot) => {
      const alert =
        slot.firstElementChild ?? slot.appendChild(create('div', { part: 'error', role: 'alert' }));
      if (alert.textContent !== errors) alert.textContent = errors;
    });
  }

  /** Keeps a named slot over the picture while it is wanted. `fill` updates the slot's fallback content. */
  #overlay(name: string, isWanted: boolean, fill: (slot: HTMLSlotElement) => void): void {
    const overlays = this.#overlays;
    if (!isWanted) {
      overlays.get(name)?.remove();
      return void overlays.delete(name);
    }
    fill(
      cached(overlays, name, () => {
        const slot = create('slot', { class: 'overlay', name });
        // The poster lies under the other two.
        return this.root.insertBefore(slot, name === 'poster' ? this.root.querySelector('.overlay') : null);
      }),
    );
  }
}
