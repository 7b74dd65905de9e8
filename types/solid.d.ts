import type { JSX } from 'solid-js';
import type {
  Attributes,
  Inherited,
  Listeners,
  PrefixedProperties,
  SpineElementMap,
  SpineTag,
  Stringable,
} from './props.js';

/** Solid sets the property that a name's hyphens spell, and on a server writes its text. Any other takes `prop:`. */
type Tags = {
  [Tag in SpineTag]: Omit<Attributes<Tag, Stringable>, 'crossorigin' | `on${string}`> &
    PrefixedProperties<Tag> &
    Inherited<Tag, JSX.HTMLAttributes<SpineElementMap[Tag]>> &
    Listeners<Tag, 'on:'>;
};

declare module 'solid-js' {
  namespace JSX {
    interface IntrinsicElements extends Tags {}
  }
}
