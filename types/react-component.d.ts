import type { ForwardRefExoticComponent, HTMLAttributes, RefAttributes } from 'react';
import type { CamelListeners, Props, SpineElementMap, SpineTag } from './props.js';

/** What `spine-stage/react` makes of a tag. */
export type Component<Tag extends SpineTag> = ForwardRefExoticComponent<
  Props<Tag, HTMLAttributes<SpineElementMap[Tag]>> & CamelListeners & RefAttributes<SpineElementMap[Tag]>
>;
