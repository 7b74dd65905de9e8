import { publish } from '../support/publish.js';

/** Runs before any stack, and records what a stack must not do to a page. */
function watchPage() {
  const seen = { violations: [], contexts: [], frames: 0, listeners: [], logs: [] };
  const spy = (owner, method, note) => {
    const original = owner[method];
    owner[method] = function (...args) {
      const result = original.apply(this, args);
      note(args, result, this);
      return result;
    };
  };
  addEventListener('securitypolicyviolation', (event) => seen.violations.push(event.violatedDirective));
  spy(HTMLCanvasElement.prototype, 'getContext', ([kind], context) => {
    if (context && kind.includes('webgl') && !seen.contexts.includes(context)) seen.contexts.push(context);
  });
  spy(window, 'requestAnimationFrame', () => seen.frames++);
  spy(EventTarget.prototype, 'addEventListener', ([type], _, target = window) => {
    if (target === window || target === document) seen.listeners.push(type);
  });
  for (const level of ['log', 'warn', 'error', 'groupCollapsed'])
    spy(console, level, ([text]) => seen.logs.push(text));
  Object.assign(window, { seen, load: (url) => import(url) });
}

/** A page of its own under `default-src 'self'`. Its window has `load(url)`, and `seen` as above. */
export async function openPage() {
  const folder = await publish({
    'page.html': new Response('<!doctype html><script src="watch.js"></script>', {
      headers: { 'content-type': 'text/html', 'content-security-policy': "default-src 'self'" },
    }),
    'watch.js': `'use strict'; (${watchPage})();`,
  });
  const frame = Object.assign(document.createElement('iframe'), { src: folder.url('page.html') });
  await new Promise((resolve) => document.body.appendChild(frame).addEventListener('load', resolve));
  return frame.contentWindow;
}

export function closePages() {
  for (const frame of document.querySelectorAll('iframe')) frame.remove();
}
