import type { JSX } from '@solidjs/web';
import type {
  Attributes,
  Inherited,
  PrefixedProperties,
  SpineElementMap,
  SpineEventMap,
  SpineTag,
} from './props.js';

/** It knows a listener by the capital after `on`. */
type Listeners = {
  [Name in keyof SpineEventMap as `on${Capitalize<Name>}`]?: (event: SpineEventMap[Name]) => void;
};

/** Solid 2 writes attributes, as text. A property, with its typed value, takes `prop:`. */
type Tags = {
  [Tag in SpineTag]: Attributes<Tag> &
    PrefixedProperties<Tag> &
    Listeners &
    Inherited<Tag, JSX.HTMLAttributes<SpineElementMap[Tag]>>;
};

declare module '@solidjs/web' {
  namespace JSX {
    interface IntrinsicElements extends Tags {}
  }
}
