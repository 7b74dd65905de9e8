import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { Attributes, Inherited, Listeners, SpineElementMap, SpineTag } from './props.js';

type Common<Element> = DetailedHTMLProps<HTMLAttributes<Element>, Element>;
/** React sets no property as it hydrates. */
type Tags = {
  [Tag in SpineTag]: Attributes<Tag> & Inherited<Tag, Common<SpineElementMap[Tag]>> & Listeners<Tag, 'on'>;
};

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements extends Tags {}
  }
}
