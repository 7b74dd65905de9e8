import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { Listeners, Props, SpineElementMap, SpineTag } from './props.js';

type Common<Element> = DetailedHTMLProps<HTMLAttributes<Element>, Element>;
type Tags = { [Tag in SpineTag]: Props<Tag, Common<SpineElementMap[Tag]>> & Listeners<Tag, 'on'> };

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements extends Tags {}
  }
}
