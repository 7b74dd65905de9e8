import type { HTMLAttributes } from 'preact';
import type { Listeners, Props, SpineElementMap, SpineTag } from './props.js';

type Tags = { [Tag in SpineTag]: Props<Tag, HTMLAttributes<SpineElementMap[Tag]>> & Listeners<Tag, 'on'> };

declare module 'preact' {
  namespace JSX {
    interface IntrinsicElements extends Tags {}
  }
}
