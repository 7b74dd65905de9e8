import type { HTMLAttributes } from 'svelte/elements';
import type {
  Attributes,
  Inherited,
  Listeners,
  PropertiesAlone,
  SpineElementMap,
  SpineTag,
  Stringable,
  Unambiguous,
} from './props.js';

/** Svelte writes each value as text on a server, and sets the properties as it hydrates. */
type Tags = {
  [Tag in SpineTag]: Unambiguous<Attributes<Tag, Stringable>> &
    PropertiesAlone<Tag> &
    Inherited<Tag, HTMLAttributes<SpineElementMap[Tag]>> &
    Listeners<Tag, 'on' | 'on:'>;
};

declare module 'svelte/elements' {
  interface SvelteHTMLElements extends Tags {}
}
