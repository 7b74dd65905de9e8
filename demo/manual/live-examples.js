// Runs each example in a frame beside its code, and again after each edit.
import { CodeJar } from 'codejar';
import { create } from '../dom.js';
import { assemble, optionsOf } from './examples.js';
import { pageFor } from './frame-page.js';
import { highlight } from './highlight.js';

const TYPING_MS = 500;
const MAX_LINES = 40;
/** A browser keeps about 16 WebGL contexts, so only the examples this near to the view run. */
const NEAR = '300px';

class LiveExample {
  #holder = create('div', { className: 'result' });
  #log = create('ol', { className: 'console', ariaLabel: 'Console', tabIndex: 0 });
  #frame;
  #page;
  #isNear = false;

  constructor(block, number, onEdit) {
    const { language, words } = block.dataset;
    const editor = block.firstElementChild;
    const original = editor.textContent;
    Object.assign(this, { language, number, options: optionsOf(words), code: original });

    block.removeAttribute('tabindex');
    editor.setAttribute('role', 'textbox');
    editor.setAttribute('aria-multiline', true);
    editor.setAttribute('aria-label', `Code of example ${number}`);
    // Tab must leave the editor, for those who have only a keyboard.
    const jar = CodeJar(editor, () => highlight(editor, language), {
      catchTab: false,
      addClosing: false,
      tab: '  ',
    });
    const reset = create(
      'button',
      { type: 'button', hidden: true, onclick: () => jar.updateCode(original) },
      'Reset',
    );
    const edited = () => {
      this.code = jar.toString();
      reset.hidden = this.code === original;
      onEdit();
    };
    jar.onUpdate(edited);
    // A phone's keyboard changes the text with no key events.
    editor.addEventListener('input', edited);

    const again = create('button', { type: 'button', onclick: () => this.#run() }, 'Run again');
    const bar = create('div', { className: 'bar' }, create('span', {}, 'Edit the code'), reset, again);
    const node = create('div', { className: 'live' }, this.#holder);
    this.#holder.append(this.#log);
    block.replaceWith(node);
    node.prepend(create('div', { className: 'source' }, block, bar));

    const watch = (entries) => {
      const { isIntersecting } = entries.at(-1);
      if (isIntersecting === this.#isNear) return;
      this.#isNear = isIntersecting;
      this.#run();
    };
    new IntersectionObserver(watch, { rootMargin: NEAR }).observe(node);
  }

  /** Takes the page that it runs as. */
  show(page) {
    if (page === this.#page) return;
    this.#page = page;
    this.#run();
  }

  #run() {
    this.#frame?.remove();
    this.#log.replaceChildren();
    if (!this.#isNear) return;
    this.#frame = create('iframe', { title: `Result of example ${this.number}`, srcdoc: this.#page });
    this.#frame.addEventListener('example-log', ({ detail: { level, text } }) => {
      this.#log.append(create('li', { className: level }, text));
      if (this.#log.children.length > MAX_LINES) this.#log.firstChild.remove();
      this.#log.scrollTop = this.#log.scrollHeight;
    });
    this.#holder.prepend(this.#frame);
  }
}

export function startExamples() {
  let timer;
  // An edit to a page reaches the scripts under it too.
  const update = () => assemble(examples).forEach((parts, index) => examples[index].show(pageFor(parts)));
  const onEdit = () => {
    clearTimeout(timer);
    timer = setTimeout(update, TYPING_MS);
  };
  const examples = Array.from(
    document.querySelectorAll('pre[data-language]'),
    (block, index) => new LiveExample(block, index + 1, onEdit),
  );
  update();
}
