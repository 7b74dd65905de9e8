import type { HTMLAttributes } from 'svelte/elements';
import type { Listeners, SpineElementMap, SpineTag, UnambiguousProps } from './props.js';

type Tags = {
  [Tag in SpineTag]: UnambiguousProps<Tag, HTMLAttributes<SpineElementMap[Tag]>> &
    Listeners<Tag, 'on' | 'on:'>;
};

declare module 'svelte/elements' {
  interface SvelteHTMLElements extends Tags {}
}
