import type { HTMLAttributes } from 'svelte/elements';
import type { Listeners, Props, SpineElementMap, SpineTag } from './props.js';

type Tags = {
  [Tag in SpineTag]: Props<Tag, HTMLAttributes<SpineElementMap[Tag]>> & Listeners<Tag, 'on' | 'on:'>;
};

declare module 'svelte/elements' {
  interface SvelteHTMLElements extends Tags {}
}
