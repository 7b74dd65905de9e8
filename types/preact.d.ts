import type { HTMLAttributes } from 'preact';
import type { Listeners, SpineElementMap, SpineTag, UnambiguousProps } from './props.js';

type Tags = {
  [Tag in SpineTag]: UnambiguousProps<Tag, HTMLAttributes<SpineElementMap[Tag]>> & Listeners<Tag, 'on'>;
};

declare module 'preact' {
  namespace JSX {
    interface IntrinsicElements extends Tags {}
  }
}
