import type { HTMLAttributes } from 'preact';
import type {
  Attributes,
  Inherited,
  Listeners,
  SpineElementMap,
  SpinePropsMap,
  SpineTag,
  Unambiguous,
} from './props.js';

/** As it hydrates, Preact sets only the properties that are functions. */
type Functions<Own> = Pick<Own, keyof Own & 'resolveUrl'>;

type Tags = {
  [Tag in SpineTag]: Unambiguous<Attributes<Tag>> &
    Functions<SpinePropsMap[Tag]> &
    Inherited<Tag, HTMLAttributes<SpineElementMap[Tag]>> &
    Listeners<Tag, 'on'>;
};

declare module 'preact' {
  namespace JSX {
    interface IntrinsicElements extends Tags {}
  }
}
