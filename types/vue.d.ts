import type { HTMLAttributes, PublicProps } from 'vue';
import type { CamelListeners, Props, SpineElementMap, SpineTag } from './props.js';

/** Vue's checker knows an element as it knows a component: by the `$props` of its instances. */
type Tags = {
  [Tag in SpineTag]: new () => SpineElementMap[Tag] & {
    $props: Props<Tag, HTMLAttributes & PublicProps> & CamelListeners;
  };
};

declare module 'vue' {
  interface GlobalComponents extends Tags {}
}
