// Part of `dist/angular.js`.
import { ElementRef, inject, NgZone } from '@angular/core';
import { attributeText, NEEDED_TO_LOAD } from './server-attributes.js';

const isServer = typeof document === 'undefined';

/** The base of a tag's directive. It passes each input to the element's property, or on a server to its attribute. */
export function directiveBase({ fields, flags }) {
  return class {
    #element = inject(ElementRef).nativeElement;
    #zone = inject(NgZone);

    static {
      for (const key of Object.keys(fields)) {
        Object.defineProperty(this.prototype, key, {
          set(value) {
            // What the element starts in answer, such as a load, must not count as Angular's own work.
            if (isServer) this.#write(key, value);
            else this.#zone.runOutsideAngular(() => (this.#element[key] = value));
          },
        });
      }
    }

    /** Angular has now set the first inputs. */
    ngOnInit() {
      if (!isServer) this.#zone.runOutsideAngular(() => this.#element.removeAttribute('defer-hydration'));
    }

    #write(key, value) {
      const [element, text] = [this.#element, fields[key] && attributeText(key, value, flags)];
      if (value && NEEDED_TO_LOAD.includes(key)) element.setAttribute('defer-hydration', '');
      if (!fields[key]) return;
      if (text === undefined) element.removeAttribute(fields[key]);
      else element.setAttribute(fields[key], text);
    }
  };
}
